#include "engine/models/trees/split.h"

#include <algorithm>

#include "engine/core/random.h"

namespace ty::trees {
namespace {

enum : uint32_t { kHoldoutDraw = 0x7265, kFoldDraw, kSampleDraw };

/// Assigns the members of one stratum (the rows of one class, or all groups) to splits, in the order of the table.
class StratumSplitter {
 public:
  StratumSplitter(uint64_t seed, uint64_t stratum) : seed_(seed), stratum_(stratum << 32) {}

  /// Holds out one member of each 1 / share in a row. The first is always trained on, so that every class is.
  bool holds_out(double share) {
    const int64_t place = seen_++ - 1;
    if (place < 0 || share == 0) return false;
    if (place == end_) {
      end_ = std::max(place + 1, static_cast<int64_t>(static_cast<double>(++stretches_) / share));
      chosen_ =
          place + draw(kHoldoutDraw, stretches_, static_cast<uint32_t>(std::min<int64_t>(end_ - place, UINT32_MAX)));
    }
    return place == chosen_;
  }

  /// Assigns a fold. Each `folds` members in a row get each fold once.
  uint8_t fold(uint32_t folds) {
    const int64_t place = assigned_++;
    return static_cast<uint8_t>((place + draw(kFoldDraw, place / folds, folds)) % folds);
  }

 private:
  uint32_t draw(uint32_t purpose, int64_t number, uint32_t count) const {
    const RandomWords words = RandomStream(seed_, purpose, stratum_ + number).next();
    return index_below(words.a, words.b, count);
  }

  uint64_t seed_;
  uint64_t stratum_;
  int64_t seen_ = 0, stretches_ = 0, end_ = 0, chosen_ = 0, assigned_ = 0;
};

bool same_group(const Targets& targets, uint32_t one, uint32_t other) {
  return !targets.groups.empty() && targets.groups[one] == targets.groups[other];
}

void check_split(const TreeSettings& settings, const Targets& targets, const Split& split) {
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
  if (std::ranges::none_of(split.held_out, weighs) && settings.patience() > 0 && settings.holdout() > 0 &&
      settings.folds() == 0) {
    throw InputError(TY_TEXT(
        "This table has too few rows or groups to hold any out for early stopping. Raise holdout, or set patience to 0."));
  }
  const auto run_collective = [&](uint32_t one, uint32_t other) { return same_group(targets, one, other); };
  if (!targets.groups.empty() && std::ranges::adjacent_find(split.train, run_collective) == split.train.end()) {
    throw InputError(
        TY_TEXT(
            "No two rows have the same \"{0}\", so there is nothing to rank. Choose another group column or objective."),
        settings.group());
  }
}

}  // namespace

RowList Split::of_fold(int fold, bool inside) const {
  RowList rows;
  for (size_t at = 0; at < train.size(); ++at) {
    if ((folds[at] == fold) == inside) rows.push_back(train[at]);
  }
  return rows;
}

RowList labelled_rows(const Targets& targets) {
  RowList rows;
  rows.reserve(targets.labels.size());
  for (uint32_t row = 0; row < targets.labels.size(); ++row) {
    if (!std::isnan(targets.labels[row])) rows.push_back(row);
  }
  if (!targets.groups.empty()) std::ranges::stable_sort(rows, {}, [&](uint32_t row) { return targets.groups[row]; });
  return rows;
}

Split split_rows(const TreeSettings& settings, const Targets& targets, uint64_t seed) {
  const RowList rows = labelled_rows(targets);
  Split split;
  split.train.reserve(rows.size());
  std::vector<StratumSplitter> splitters;
  bool held = false;
  uint8_t fold = 0;
  for (size_t at = 0; at < rows.size(); ++at) {
    if (at == 0 || !same_group(targets, rows[at], rows[at - 1])) {
      const size_t stratum = has_classes(settings) ? static_cast<size_t>(targets.labels[rows[at]]) : 0;
      while (splitters.size() <= stratum) splitters.emplace_back(seed, splitters.size());
      held = splitters[stratum].holds_out(settings.holdout());
      if (!held && settings.folds() > 0) fold = splitters[stratum].fold(settings.folds());
    }
    (held ? split.held_out : split.train).push_back(rows[at]);
    if (!held && settings.folds() > 0) split.folds.push_back(fold);
  }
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
