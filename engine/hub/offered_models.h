#pragma once

// The short list of pretrained models that the forms offer. Any other can be named.

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/text.h"

namespace ty::hub {

enum class Modality { text, pictures };

struct OfferedModel {
  std::string name;  ///< It is OWNER/NAME on the hub.
  std::string commit;
  int64_t weight_bytes = 0;
  std::string license;  ///< It is an SPDX identifier.
  Text summary;         ///< It says when to choose this one.
};

/// The first is the default.
const std::vector<OfferedModel>& offered_models(Modality modality);
/// Returns null unless `name`, with or without its owner, is on one of the lists.
const OfferedModel* find_offered_model(std::string_view name);

}  // namespace ty::hub
