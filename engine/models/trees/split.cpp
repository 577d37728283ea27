#include "engine/models/trees/split.h"

#include <algorithm>

#include "engine/core/random.h"

namespace ty::trees {
namespace {

constexpr uint32_t kSampleDraw = 0x7267;

bool same_group(const Targets& targets, uint32_t one, uint32_t other) {
  return !targets.groups.empty() && targets.groups[one] == targets.groups[other];
}

void check_split(const TreeSettings& settings, const Targets& targets, const TableSplit& split) {
  const auto weighs = [&](uint32_t row) { return targets.weight(row) > 0; };
  if (std::ranges::none_of(split.train, weighs)) {
    throw InputError(
        TY_TEXT("Every row with a weight above 0 was held out. Give more rows a weight, or set holdout to 0."));
  }
  for (int number = 0; number < settings.folds(); ++number) {
    if (std::ranges::none_of(split.of_fold(number, true), weighs)) {
      throw InputError(TY_TEXT("This table has too few rows or groups that count for {0} folds. Set folds lower."),
                       settings.folds());
    }
  }
  const auto are_together = [&](uint32_t one, uint32_t other) { return same_group(targets, one, other); };
  if (!targets.groups.empty() && std::ranges::adjacent_find(split.train, are_together) == split.train.end()) {
    throw InputError(
        TY_TEXT(
            "No two rows have the same \"{0}\", so there is nothing to rank. Choose another group column or objective."),
        settings.group());
  }
}

}  // namespace

RowList labelled_rows(const Targets& targets) {
  RowList rows;
  rows.reserve(targets.labels.size());
  for (uint32_t row = 0; row < targets.labels.size(); ++row) {
    if (!std::isnan(targets.labels[row])) rows.push_back(row);
  }
  if (!targets.groups.empty()) std::ranges::stable_sort(rows, {}, [&](uint32_t row) { return targets.groups[row]; });
  return rows;
}

TableSplit split_rows(const TreeSettings& settings, const Table& table, const Targets& targets, uint64_t seed) {
  const SplitRule rule{.holdout = settings.holdout(),
                       .folds = settings.folds(),
                       .seed = seed,
                       .group = settings.split_by_group(),
                       .time = settings.split_by_time(),
                       .keeps_copies_together = settings.keep_copies_together(),
                       .labels = {settings.label()}};
  TableSplit split = targets.groups.empty() ? split_table(table, targets.labels, has_classes(settings), rule)
                                            : split_at_random(labelled_rows(targets), targets.groups, {}, rule);
  check_split(settings, targets, split);
  return split;
}

RowList sample_rows(std::span<const uint32_t> rows, size_t count, uint64_t seed) {
  RowList sample(std::min(count, rows.size()));
  for (size_t at = 0; at < sample.size(); ++at) {
    const size_t first = at * rows.size() / sample.size(), end = (at + 1) * rows.size() / sample.size();
    const RandomWords words = RandomStream(seed, kSampleDraw, at).next();
    sample[at] = rows[first + index_below(words.a, words.b, static_cast<uint32_t>(end - first))];
  }
  return sample;
}

std::vector<std::span<const uint32_t>> cut_rows(std::span<const uint32_t> rows, const Targets& targets, size_t parts) {
  std::vector<std::span<const uint32_t>> runs;
  for (; !rows.empty(); --parts) {
    size_t end = (rows.size() + parts - 1) / parts;
    while (end < rows.size() && same_group(targets, rows[end], rows[end - 1])) ++end;
    runs.push_back(rows.first(end));
    rows = rows.subspan(end);
  }
  return runs;
}

}  // namespace ty::trees
