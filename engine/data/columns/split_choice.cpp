#include "engine/data/columns/split_choice.h"

#include <algorithm>
#include <array>

#include "engine/data/headings.h"
#include "engine/data/sizes.h"

namespace ty {
namespace {

constexpr int64_t kFewestGroups = 20;
constexpr int64_t kFewestMoments = 20;

bool has_any_of(const std::string& heading, std::string_view words) {
  const std::string plain = data::simplified(heading);
  return std::ranges::any_of(split_at(words, ' '),
                             [&](const std::string& word) { return plain.find(word) != std::string::npos; });
}

bool names_members(const std::string& heading) {
  constexpr std::string_view kMembers =
      "subject patient participant person speaker user customer client student household animal device session site proband kunde";
  const std::string plain = data::simplified(heading);
  return data::names_role(heading, Role::id) ||
         std::ranges::any_of(split_at(kMembers, ' '), [&](const std::string& word) {
           return plain.starts_with(word) &&
                  std::ranges::count(std::array{"", "id", "no", "nr", "nbr", "num", "number", "code", "name"},
                                     plain.substr(word.size())) > 0;
         });
}

bool may_hold_groups(const ColumnProfile& column) {
  return (column.role == Role::id || (column.role == Role::none && names_members(column.name))) &&
         column.type != kDateColumn && (is_coded(column) || column.whole_numbers) && column.distinct >= kFewestGroups;
}

bool is_counted(const ColumnProfile& column) { return is_coded(column) || column.distinct < kMostDistinctCounted; }

bool is_series(const ColumnProfile& column, int64_t rows) {
  const bool is_named = column.role == Role::time || data::names_role(column.name, Role::time);
  // Times of day and durations lie within the first weeks of 1970.
  const bool holds_times = column.type == kDateColumn ? column.histogram.low < 0 || column.histogram.high > 42
                                                      : column.type == kNumberColumn && (is_named || column.sorted);
  if (!holds_times || column.distinct < kFewestMoments || 10 * column.missing > rows) return false;
  if (column.role == Role::time) return true;
  // These dates describe a row's subject, and do not say when the row came about.
  if (has_any_of(
          column.name,
          "birth born dob geburt gebor sign join regist since hire enrol member subscri account found built expir seit eintritt anmeld"))
    return false;
  return column.sorted || is_named || has_any_of(column.name, "date time day week month datum zeit");
}

std::string given_column(const std::string& name, Columns columns) {
  if (trimmed(name).empty() ||
      (lower_case(name) == "none" && std::ranges::count(columns, name, &ColumnProfile::name) == 0))
    return {};
  const std::vector<size_t> found = find_columns(name, columns);
  if (found.size() != 1)
    throw InputError(TY_TEXT("A table is split by one column, and \"{0}\" names {1}."), name, found.size());
  return columns[found[0]].name;
}

}  // namespace

double usual_holdout(int64_t labelled_rows) {
  constexpr double kUsualShare = 0.2, kMostRows = 200'000;
  // Each class rounds its share down, and ten rows should be left.
  constexpr double kFewestRows = 12;
  const auto rows = static_cast<double>(labelled_rows);
  if (rows < 3 * kFewestRows) return 0;
  return rows * kUsualShare < kFewestRows ? std::ceil(100 * kFewestRows / rows) / 100
                                          : std::min(kUsualShare, kMostRows / rows);
}

int folds_for_sweep(int64_t rows) {
  constexpr int64_t kFewestRows = 50, kMostRows = 2000;
  return rows >= kFewestRows && rows <= kMostRows ? 5 : 0;
}

SplitColumns choose_split_columns(const DatasetProfile& table, const std::vector<size_t>& taken,
                                  const std::optional<std::string>& group, const std::optional<std::string>& time) {
  const Columns columns = table.columns;
  const auto sizes = table.sizes<TableSizes>();
  SplitColumns chosen{given_column(group.value_or(""), columns), given_column(time.value_or(""), columns)};
  if (!chosen.time.empty() && is_coded(*std::ranges::find(columns, chosen.time, &ColumnProfile::name)))
    throw InputError(
        TY_TEXT(
            "The column \"{0}\" holds neither dates nor numbers, so it cannot order the rows in time. Choose another."),
        chosen.time);
  // One that is given overrules both.
  if (!chosen.group.empty() || !chosen.time.empty()) return chosen;
  const auto first = [&](const auto& fits) {
    for (size_t index = sizes.numbered_rows ? 1 : 0; index < columns.size(); ++index) {
      if (std::ranges::count(taken, index) == 0 && fits(columns[index])) return columns[index].name;
    }
    return std::string();
  };
  if (!group) {
    chosen.group = first([&](const ColumnProfile& column) {
      return may_hold_groups(column) && is_counted(column) &&
             11 * column.distinct <= 10 * (sizes.rows - column.missing);
    });
    if (!chosen.group.empty()) return chosen;
    // Whether so many ids repeat is seen when the table is split.
    chosen.group = first([&](const ColumnProfile& column) {
      return may_hold_groups(column) && !is_counted(column) && !identifies_rows(column, sizes.rows);
    });
  }
  if (!time && chosen.group.empty())
    chosen.time = first([&](const ColumnProfile& column) { return is_series(column, sizes.rows); });
  if (!group && chosen.group.empty() && chosen.time.empty())
    chosen.group =
        first([](const ColumnProfile& column) { return column.names_series && column.distinct >= kFewestGroups; });
  return chosen;
}

}  // namespace ty
