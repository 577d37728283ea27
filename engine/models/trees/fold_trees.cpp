#include "engine/models/trees/fold_trees.h"

#include <algorithm>

#include "engine/core/random.h"
#include "engine/models/trees/learner.h"

namespace ty::trees {

FoldTrees::FoldTrees(const RunSpec& spec, const Layout& layout, const Features& features, const Targets& targets,
                     std::span<const uint32_t> groups, int rounds, const Progress& progress)
    : seed_(spec.seed) {
  // With many rows, more of them would change the guesses little, and cost much.
  constexpr size_t kManyRows = 50'000, kMostRows = 200'000;
  const RowList labelled = labelled_rows(targets);
  boosters_.resize(rounds == 0 ? 0 : labelled.size() > kManyRows ? 3 : 5);
  for (size_t fold = 0; fold < boosters_.size(); ++fold) {
    const RowList rows = sample_rows(rows_of(fold, false, labelled, groups), kMostRows, seed_);
    const auto differs = [&](uint32_t row) { return targets.labels[row] != targets.labels[rows[0]]; };
    if (std::ranges::none_of(rows, differs)) continue;
    Learner learner(spec, {.progress = progress}, feature_kinds(layout), layout.label().categories_size(),
                    {features, targets, rows}, {features, targets, {}}, {});
    for (int round = 0; round < rounds; ++round) {
      progress.report(TY_TEXT("Cross-validating"),
                      (static_cast<double>(fold) + 1.0 * round / rounds) / static_cast<double>(boosters_.size()));
      learner.boost(round);
    }
    const std::string trees = learner.trees();
    boosters_[fold].emplace().load(std::as_bytes(std::span(trees)));
  }
}

void FoldTrees::for_each(const RowList& rows, std::span<const uint32_t> groups,
                         const std::function<void(const Booster&, const RowList&)>& visit) const {
  for (size_t fold = 0; fold < boosters_.size(); ++fold) {
    if (boosters_[fold]) visit(*boosters_[fold], rows_of(fold, true, rows, groups));
  }
}

RowList FoldTrees::rows_of(size_t fold, bool inside, const RowList& rows, std::span<const uint32_t> groups) const {
  constexpr uint32_t kFoldDraw = 0x666F;
  RowList chosen;
  std::ranges::copy_if(rows, std::back_inserter(chosen), [&](uint32_t row) {
    const uint32_t drawn = RandomStream(seed_, kFoldDraw, groups.empty() ? row : groups[row]).next().a;
    return (drawn % boosters_.size() == fold) == inside;
  });
  return chosen;
}

}  // namespace ty::trees
