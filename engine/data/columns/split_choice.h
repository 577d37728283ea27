#pragma once

// How a table is split by default. The profile alone settles it, so a plan agrees with its run.

#include <optional>
#include <string>

#include "engine/data/columns/roles.h"

namespace ty {

/// Returns the share of a table's labelled rows to hold out. It is 0 if they are too few to spare enough for a score.
double usual_holdout(int64_t labelled_rows);
/// Returns 0 unless the table is so small that the rows held out cannot tell runs apart.
int folds_for_sweep(int64_t rows);

/// The columns that a table is split by. Each is a name, or empty for none.
struct SplitColumns {
  std::string group;
  std::string time;
};

/// Spells the columns that are given as the table does, and chooses the others from those that are not `taken` by
/// another role. "none" stands for none. Throws InputError.
SplitColumns choose_split_columns(const DatasetProfile& table, const std::vector<size_t>& taken,
                                  const std::optional<std::string>& group, const std::optional<std::string>& time);

}  // namespace ty
