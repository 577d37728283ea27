#pragma once

// Which of a table's rows are trained on, and which are held out.

#include <string>
#include <vector>

#include "engine/data/columns/roles.h"

namespace ty {

using RowList = std::vector<uint32_t>;

/// Everything that decides a table's split, besides the table. So every model is scored on the same rows.
struct SplitRule {
  double holdout = 0;
  int folds = 0;
  uint64_t seed = 0;
  /// The column whose equal values stay on one side, or none.
  std::string group;
  /// The column whose latest values are held out, or none.
  std::string time;
  /// In a random split, rows that are equal but for the columns `labels` stay on one side.
  bool keeps_copies_together = false;
  std::vector<std::string> labels;
};

struct TableSplit {
  /// Both lists are ascending.
  RowList train;
  RowList held_out;
  /// For cross-validation, the fold of each row in `train`.
  std::vector<uint8_t> folds;
  /// The group of each of the table's rows. It is empty unless groups or copies were kept together.
  std::vector<uint32_t> groups;
  /// These say how the rows were chosen, unless that was at random.
  std::vector<Text> notices;

  RowList of_fold(int fold, bool inside) const;
};

/// Splits the rows whose label is not NaN. If the labels are `classes`, each gives the same share, and a split by
/// groups or by time gives way to a random one where it would lose a class.
TableSplit split_table(const Table& table, std::span<const float> labels, bool classes, const SplitRule& rule);

/// Splits `rows`, in which those of a group stand together, and keeps their order. `groups` and `classes` are by row,
/// and may be empty.
TableSplit split_at_random(const RowList& rows, std::span<const uint32_t> groups, std::span<const float> classes,
                           const SplitRule& rule);

/// Numbers the column's values in the order in which they first occur. Each missing one has a number of its own.
std::vector<uint32_t> groups_of(const TableColumn& column);

}  // namespace ty
