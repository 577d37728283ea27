#pragma once

#include <functional>

#include "engine/hub/json.h"

namespace ty::hub {

/// The "normalizer" of a tokenizer.json.
class Normalizer {
 public:
  using Step = std::function<std::string(std::string_view)>;

  explicit Normalizer(const Json& part);

  std::string normalize(std::string_view text) const;

 private:
  std::vector<Step> steps_;
};

}  // namespace ty::hub
