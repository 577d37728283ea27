#include "engine/data/tables/column_lists.h"

#include <algorithm>

#include "engine/data/headings.h"
#include "engine/data/table.h"

namespace ty::data {

std::vector<bool> named_columns(const std::vector<std::string>& names, std::string_view list) {
  std::vector<bool> named(names.size());
  for (const size_t column : Headings{.names = names, .width = names.size()}.given_list(list)) named[column] = true;
  return named;
}

std::vector<std::string_view> given_types(const std::vector<std::string>& names, std::string_view numbers,
                                          std::string_view categories) {
  const std::vector<bool> is_listed_number = named_columns(names, numbers),
                          is_category = named_columns(names, categories);
  std::vector<std::string_view> types(names.size());
  for (size_t column = 0; column < names.size(); ++column) {
    if (is_listed_number[column] && is_category[column]) {
      throw InputError(
          TY_TEXT("The column \"{0}\" is in both of the options numbers and categories. Take it out of one."),
          names[column]);
    }
    if (is_listed_number[column]) types[column] = kNumberColumn;
    if (is_category[column]) types[column] = kCategoryColumn;
  }
  return types;
}

std::string list_of_type(const std::vector<std::string>& names, const std::vector<std::string_view>& types,
                         std::string_view type) {
  std::vector<std::string> listed;
  for (size_t column = 0; column < names.size(); ++column) {
    if (types[column] == type) listed.push_back(names[column]);
  }
  // As an option's whole value, "auto" would unset it.
  return lower_case(joined(listed)) == "auto" ? listed[0] + ',' : joined(listed);
}

}  // namespace ty::data
