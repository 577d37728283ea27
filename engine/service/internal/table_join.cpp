#include "engine/service/internal/table_join.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "engine/data/node_index.h"
#include "engine/data/text/source.h"

namespace ty {
namespace {

constexpr uint32_t kUnjoined = UINT32_MAX;

/// One way of spelling the points, which a table's column may share.
class PointKeys {
 public:
  explicit PointKeys(Names keys) : index_(keys) {}

  /// Returns the table's row for each point. Of several rows, the first counts.
  RowList join(const Table& table, const TableColumn& column) const {
    const Names& keys = index_.names();
    RowList rows(keys.size(), kUnjoined);
    const RowNames cells(table, column.profile.name);
    const std::optional<size_t> kind = index_.kind_under(column.profile.name);
    for (uint32_t row = 0; row < table.rows; ++row) {
      const std::optional<uint32_t> point = find(trimmed(cells(row)), kind);
      if (point && rows[*point] == kUnjoined) rows[*point] = row;
    }
    // Equal texts are one entry of the index, and share its row.
    for (int64_t point = 0; point < keys.size(); ++point) {
      if (rows[point] == kUnjoined) rows[point] = rows[*index_.find(keys[point])];
    }
    return rows;
  }

  /// Tries a few rows, which spares most columns a whole pass.
  bool may_join(const Table& table, const TableColumn& column) const {
    constexpr int64_t kTried = 2000;
    const RowNames cells(table, column.profile.name);
    const std::optional<size_t> kind = index_.kind_under(column.profile.name);
    const int64_t tried = std::min(kTried, table.rows);
    for (int64_t at = 0; at < tried; ++at) {
      if (find(trimmed(cells(at * table.rows / tried)), kind)) return true;
    }
    return false;
  }

 private:
  /// Under a heading that names neither kind of node, a plain name is of the second, as an item is.
  std::optional<uint32_t> find(std::string_view cell, std::optional<size_t> kind) const {
    return cell.empty() ? std::nullopt : index_.find_node(cell, kind.value_or(1));
  }

  NodeIndex index_;
};

/// Returns the last part of each path, and the whole path where several end alike.
OwnedNames file_names_of(const Names& paths) {
  const auto last_part = [&](int64_t row) { return paths[row].substr(paths[row].rfind('/') + 1); };
  std::unordered_map<std::string_view, int> counts;
  for (int64_t row = 0; row < paths.size(); ++row) ++counts[last_part(row)];
  OwnedNames names;
  for (int64_t row = 0; row < paths.size(); ++row) names.add(counts[last_part(row)] == 1 ? last_part(row) : paths[row]);
  return names;
}

}  // namespace

TableJoin join_table(const Table& table, const fs::path& file, const Names& names, const Names& ids, bool are_files) {
  const OwnedNames files = are_files ? file_names_of(names) : OwnedNames();
  TableJoin best{{table, {}}};
  int64_t most = 0;
  for (const Names& spelled : {names, ids, files.view()}) {
    if (spelled.size() == 0) continue;
    const PointKeys keys(spelled);
    for (const TableColumn& column : table.columns) {
      if (most == names.size()) break;
      if ((!is_coded(column.profile) && !column.profile.whole_numbers) || !keys.may_join(table, column)) continue;
      RowList rows = keys.join(table, column);
      const int64_t joined = names.size() - std::ranges::count(rows, kUnjoined);
      // Ages or years are bound to equal some names that are numbers.
      const bool may_be_chance =
          2 * joined < std::min(table.rows, names.size()) &&
          (table.rows == names.size() || (!is_coded(column.profile) && &column != table.columns.data()));
      if (joined <= most || may_be_chance) continue;
      most = joined;
      best.part.rows = std::move(rows);
      best.key = column.profile.name;
    }
  }
  if (most > 0) {
    best.summary = {TY_TEXT("The column \"{0}\" of {1} names {2} of the {3} points."), best.key, file.filename(), most,
                    names.size()};
  } else if (table.rows == names.size()) {
    best.part.rows.resize(table.rows);
    std::iota(best.part.rows.begin(), best.part.rows.end(), 0);
    best.summary = {TY_TEXT("No column of {0} names the points, so its rows are taken in their order."),
                    file.filename()};
  } else {
    throw InputError({file}, TY_TEXT("No column names the points. Add one with their names, such as \"{0}\"."),
                     data::excerpt(names[0]));
  }
  return best;
}

}  // namespace ty
