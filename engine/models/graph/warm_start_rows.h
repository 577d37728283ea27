#pragma once

#include "engine/family/warm_start.h"
#include "engine/models/graph/backend.h"

namespace ty::graph {

/// Copies a warm start's vectors into the tables. It keeps its own copy of frozen rows, since merging replicas of a
/// table, or rounding it, could change their last bits.
class WarmStartRows {
 public:
  explicit WarmStartRows(int64_t dim) : dim_(dim) {}

  void begin(const WarmStart& start, const Names& names, Tables& tables, std::vector<Text>& notices);
  void restore(const State& state, Tables& tables);
  /// Puts the frozen rows back among vertex vectors that were read from the tables.
  void overlay(std::span<float> values, int64_t first_row) const;
  /// Adds nothing if no row is frozen.
  void add_to(State& state) const;

 private:
  int64_t dim_;
  std::vector<uint32_t> frozen_;  ///< Ascending.
  std::vector<float> values_;
};

}  // namespace ty::graph
