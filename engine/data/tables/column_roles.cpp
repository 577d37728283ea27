#include "engine/data/tables/column_roles.h"

#include <algorithm>

#include "engine/data/splits.h"

namespace ty::data {
namespace {

/// A column called "index" may be a body mass index, but no person writes "Unnamed: 0".
bool is_written_index(const Headings& headings, size_t column) {
  if (column >= headings.names.size()) return false;
  const std::string word = simplified(headings.names[column]);
  return headings.names[column].empty()
             ? column == 0 && !headings.names[std::min<size_t>(1, headings.width - 1)].empty()
             : names_role(word, Role::index) && word != "index" && word != "idx";
}

}  // namespace

std::vector<Role> roles_in_table(const TableStream& stream) {
  const Headings headings = stream.headings();
  const ReadOptions& options = stream.options();
  std::vector<std::vector<std::string>> rows;
  const auto holds_splits = [&](size_t column) {
    if (rows.empty()) rows = stream.first_rows();
    return !rows.empty() &&
           std::ranges::all_of(rows, [&](const auto& row) { return split_named(row[column]) != SplitName::none; });
  };
  std::vector<Role> roles(headings.width);
  const auto add = [&](size_t column, Role role) {
    if (!options.role_columns.contains(role) && (role == Role::index || std::ranges::count(roles, role) == 0))
      roles[column] = role;
  };
  for (size_t column = 0; column < headings.names.size(); ++column) {
    if (is_written_index(headings, column)) add(column, Role::index);
    if (names_role(headings.names[column], Role::weight)) add(column, Role::weight);
    if (suggests_role(headings.names[column], Role::split) && holds_splits(column)) add(column, Role::split);
  }
  for (const auto& [role, option] : options.role_columns) {
    const std::optional<size_t> column = headings.find(role, options);
    if (!column) continue;
    if (options.role_columns.contains(roles[*column])) {
      throw InputError({headings.file},
                       TY_TEXT("The column \"{0}\" was given two roles. Take it out of one of the options."),
                       stream.names()[*column]);
    }
    roles[*column] = role;
  }
  return roles;
}

std::vector<Role> shown_roles(const TableStream& stream, std::vector<Role> roles) {
  for (const Role role : {Role::label, Role::id, Role::time, Role::text}) {
    const std::optional<size_t> column = stream.headings().find(role, stream.options());
    if (column && roles[*column] == Role::none) roles[*column] = role;
  }
  return roles;
}

}  // namespace ty::data
