#pragma once

// Skip-gram with shared negatives, one term at a time and in double precision. It uses none of the engine's formulas.

#include <span>
#include <vector>

#include "engine/models/graph/tile.h"

namespace ty::testing {

struct ReferenceModel {
  /// All tiles see the same old rows, as those of one round on a GPU do.
  void train(int64_t first_number, std::span<const graph::Tile> tiles);

  graph::UpdateRule rule;
  std::vector<float> frequency;
  std::vector<double> vertex;
  std::vector<double> context;
  uint64_t pairs = 0;
  double loss = 0;
};

/// The positions of a tile that are on the same walk as `position`, at most `window` steps from it.
std::vector<int> neighbours_on_walk(const graph::Tile& tile, int position, int window);

}  // namespace ty::testing
