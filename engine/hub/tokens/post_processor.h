#pragma once

#include "engine/hub/json.h"

namespace ty::hub {

/// The ids around a single text.
struct SpecialTokens {
  std::vector<int32_t> before;
  std::vector<int32_t> after;
};

/// Reads the "post_processor" of a tokenizer.json.
SpecialTokens read_post_processor(const Json& part);

}  // namespace ty::hub
