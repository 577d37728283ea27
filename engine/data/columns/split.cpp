#include "engine/data/columns/split.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "engine/core/random.h"
#include "engine/data/columns/shared_rows.h"

namespace ty {
namespace {

enum : uint32_t { kHoldoutDraw = 0x7265, kFoldDraw };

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

/// Holds out the rows or groups that begin last, and never parts those of one moment.
TableSplit split_by_time(const RowList& rows, std::span<const uint32_t> groups, std::span<const float> classes,
                         const TableColumn& time, SplitRule rule) {
  const auto unit_of = [&](uint32_t row) { return groups.empty() ? row : groups[row]; };
  std::vector<double> starts(time.numbers.size(), INFINITY);
  // A row without a time is trained on.
  for (const uint32_t row : rows)
    starts[unit_of(row)] = std::min<double>(starts[unit_of(row)], time.missing(row) ? -INFINITY : time.exact(row));
  std::vector<double> moments(rows.size());
  std::ranges::transform(rows, moments.begin(), [&](uint32_t row) { return starts[unit_of(row)]; });
  const auto last_trained = moments.end() - 1 - static_cast<ptrdiff_t>(rule.holdout * static_cast<double>(rows.size()));
  std::ranges::nth_element(moments, last_trained);
  RowList earlier, later;
  for (const uint32_t row : rows) (starts[unit_of(row)] > *last_trained ? later : earlier).push_back(row);
  rule.holdout = 0;
  TableSplit split = split_at_random(earlier, groups, classes, rule);
  split.held_out = std::move(later);
  return split;
}

bool loses_a_class(const TableSplit& split, std::span<const float> classes) {
  std::set<float> trained, held_out;
  for (const uint32_t row : split.train) trained.insert(classes[row]);
  for (const uint32_t row : split.held_out) held_out.insert(classes[row]);
  return held_out.size() == 1 || !std::ranges::includes(trained, held_out);
}

void sort_rows(TableSplit& split, size_t table_rows) {
  std::vector<uint8_t> fold_of_row(split.folds.empty() ? 0 : table_rows);
  for (size_t at = 0; at < split.folds.size(); ++at) fold_of_row[split.train[at]] = split.folds[at];
  std::ranges::sort(split.train);
  std::ranges::sort(split.held_out);
  for (size_t at = 0; at < split.folds.size(); ++at) split.folds[at] = fold_of_row[split.train[at]];
}

/// Returns the groups, or none unless some have several rows.
std::vector<uint32_t> repeating_groups(const Table& table, const std::string& name) {
  if (name.empty()) return {};
  std::vector<uint32_t> groups = groups_of(*find_column(table, name));
  return std::ranges::max(groups) + size_t{1} < groups.size() ? groups : std::vector<uint32_t>();
}

/// Splits at random, and keeps copies together where the rule asks for that and the table bears it.
TableSplit split_with_copies(const Table& table, const RowList& rows, std::span<const float> classes,
                             const SplitRule& rule) {
  // With fewer distinct rows, the columns follow from each other, and new data will have the same rows again.
  constexpr int64_t kFewestDistinct = 50;
  // Sorting more would delay every start. Their exact copies are still left out of validation and scores.
  constexpr size_t kMostRows = 1'000'000;
  const bool looks = rule.keeps_copies_together && (rule.holdout > 0 || rule.folds > 0) && rows.size() <= kMostRows;
  std::vector<uint32_t> groups = looks ? groups_of_copies(table, rows, rule.labels) : std::vector<uint32_t>();
  const auto distinct =
      groups.empty() ? 0 : std::ranges::count_if(rows, [&](uint32_t row) { return groups[row] == row; });
  if (distinct < kFewestDistinct) return split_at_random(rows, {}, classes, rule);

  RowList grouped = rows;
  std::ranges::stable_sort(grouped, {}, [&](uint32_t row) { return groups[row]; });
  TableSplit split = split_at_random(grouped, groups, classes, rule);
  if (rule.holdout > 0 && (split.held_out.empty() || (!classes.empty() && loses_a_class(split, classes))))
    return split_at_random(rows, {}, classes, rule);
  sort_rows(split, groups.size());
  split.notices.emplace_back(
      TY_TEXT(
          "{0} of the {1} rows repeat an earlier row, apart from the label. Each stays on that row's side of the split, so none is both trained on and scored."),
      std::ssize(rows) - distinct, rows.size());
  split.groups = std::move(groups);
  return split;
}

}  // namespace

RowList TableSplit::of_fold(int fold, bool inside) const {
  RowList rows;
  for (size_t at = 0; at < train.size(); ++at) {
    if ((folds[at] == fold) == inside) rows.push_back(train[at]);
  }
  return rows;
}

std::vector<uint32_t> groups_of(const TableColumn& column) {
  std::vector<uint32_t> groups(std::max(column.codes.size(), column.numbers.size()));
  std::unordered_map<double, uint32_t> numbers;
  uint32_t next = 0;
  for (int64_t row = 0; row < std::ssize(groups); ++row) {
    groups[row] =
        column.missing(row)
            ? next
            : numbers.try_emplace(column.codes.empty() ? column.exact(row) : column.codes[row], next).first->second;
    if (groups[row] == next) ++next;
  }
  return groups;
}

TableSplit split_at_random(const RowList& rows, std::span<const uint32_t> groups, std::span<const float> classes,
                           const SplitRule& rule) {
  TableSplit split;
  split.train.reserve(rows.size());
  std::vector<StratumSplitter> splitters;
  bool held = false;
  uint8_t fold = 0;
  for (size_t at = 0; at < rows.size(); ++at) {
    if (at == 0 || groups.empty() || groups[rows[at]] != groups[rows[at - 1]]) {
      const size_t stratum = classes.empty() ? 0 : static_cast<size_t>(classes[rows[at]]);
      while (splitters.size() <= stratum) splitters.emplace_back(rule.seed, splitters.size());
      held = splitters[stratum].holds_out(rule.holdout);
      if (!held && rule.folds > 0) fold = splitters[stratum].fold(rule.folds);
    }
    (held ? split.held_out : split.train).push_back(rows[at]);
    if (!held && rule.folds > 0) split.folds.push_back(fold);
  }
  return split;
}

TableSplit split_table(const Table& table, std::span<const float> labels, bool classes, const SplitRule& rule) {
  RowList rows;
  rows.reserve(labels.size());
  for (uint32_t row = 0; row < labels.size(); ++row) {
    if (!std::isnan(labels[row])) rows.push_back(row);
  }
  const std::span<const float> strata = classes ? labels : std::span<const float>();
  std::vector<uint32_t> groups = repeating_groups(table, rule.holdout > 0 || rule.folds > 0 ? rule.group : "");
  const bool by_time = !rule.time.empty() && rule.holdout > 0;
  if (groups.empty() && !by_time) return split_with_copies(table, rows, strata, rule);

  RowList grouped = rows;
  if (!groups.empty()) std::ranges::stable_sort(grouped, {}, [&](uint32_t row) { return groups[row]; });
  TableSplit split = by_time ? split_by_time(grouped, groups, strata, *find_column(table, rule.time), rule)
                             : split_at_random(grouped, groups, strata, rule);
  if (rule.holdout > 0 && (split.held_out.empty() || (classes && loses_a_class(split, labels)))) {
    split = split_with_copies(table, rows, strata, rule);
    split.notices.emplace_back(
        TY_TEXT(
            "A split by \"{0}\" would leave one side without a class or without rows, so the rows were held out at random. That may flatter the score."),
        by_time ? rule.time : rule.group);
    return split;
  }
  sort_rows(split, labels.size());
  if (!groups.empty()) {
    split.notices.emplace_back(
        TY_TEXT(
            "Whole groups of \"{0}\" are held out, so the score is that for new ones, and other columns are learned from in its place. If new data will have the same ones, set split_by_group to none."),
        rule.group);
  }
  if (by_time) {
    split.notices.emplace_back(
        TY_TEXT(
            "The latest rows by \"{0}\" are held out, so the score is that for later ones. If the rows are no series in time, set split_by_time to none."),
        rule.time);
  }
  split.groups = std::move(groups);
  return split;
}

}  // namespace ty
