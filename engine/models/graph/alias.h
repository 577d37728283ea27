#pragma once

#include <span>
#include <vector>

#include "engine/models/graph/sampler.h"

namespace ty::graph {

/// Builds alias tables, keeping its scratch memory from one to the next.
class AliasBuilder {
 public:
  /// At least one weight must be positive. An index of weight 0 is never drawn.
  void build(std::span<const float> weights, std::span<AliasSlot> table);

 private:
  std::vector<double> heights_;
  std::vector<uint32_t> low_;
  std::vector<uint32_t> high_;
};

}  // namespace ty::graph
