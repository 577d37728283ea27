#pragma once

#include "engine/family/own_samples.h"

namespace ty {

struct TableJoin {
  /// It has a row for each point, or UINT32_MAX.
  TablePart part;
  /// The column that names the points. It is empty if the rows were taken in their order.
  std::string key;
  /// It says how the rows were matched, and how many.
  Text summary;
};

/// Matches a table's rows with points, by the column that has most of their `names`, or of their `ids` if they have
/// those too. A picture may go by its file's name alone. Without such a column, a table with a row for each point is
/// taken in its order. Throws InputError, which names `file`.
TableJoin join_table(const Table& table, const fs::path& file, const Names& names, const Names& ids, bool are_files);

}  // namespace ty
