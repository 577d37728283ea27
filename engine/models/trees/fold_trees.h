#pragma once

#include "engine/models/trees/split.h"
#include "engine/models/trees/xgboost/booster.h"

namespace ty::trees {

/// The trees of a cross-validation with a run's settings, grown on the CPU. Rows of one group are in one fold.
class FoldTrees {
 public:
  /// `groups` is by row, and may be empty. With 0 rounds, nothing is grown.
  FoldTrees(const RunSpec& spec, const Layout& layout, const Features& features, const Targets& targets,
            std::span<const uint32_t> groups, int rounds, const Progress& progress);

  /// Gives each fold's trees those of the rows that they have not learned from.
  void for_each(const RowList& rows, std::span<const uint32_t> groups,
                const std::function<void(const Booster&, const RowList&)>& visit) const;

 private:
  RowList rows_of(size_t fold, bool inside, const RowList& rows, std::span<const uint32_t> groups) const;

  uint64_t seed_;
  /// A fold has none if the other rows all have one label.
  std::vector<std::optional<Booster>> boosters_;
};

}  // namespace ty::trees
