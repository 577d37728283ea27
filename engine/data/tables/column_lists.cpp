#include "engine/data/tables/column_lists.h"

#include <algorithm>

#include "engine/data/table.h"
#include "engine/data/text/folding.h"
#include "engine/data/text/numbers.h"

namespace ty::data {

std::vector<bool> named_columns(const std::vector<std::string>& names, std::string_view list) {
  std::vector<bool> named(names.size());
  while (!(list = trimmed(list)).empty()) {
    // A name may hold commas, so the longest wins.
    size_t found = names.size(), length = list.size();
    for (; length != std::string_view::npos && length > 0; length = list.rfind(',', length - 1)) {
      const std::string_view name = trimmed(list.substr(0, length));
      found = find_name(names, name);
      if (found == names.size()) found = std::min<size_t>(whole_number(name).value_or(0) - 1, names.size());
      if (found < names.size()) break;
    }
    if (found == names.size()) {
      throw InputError(TY_TEXT("There is no column \"{0}\". Give a number from 1 to {1}, or one of: {2}."),
                       list.substr(0, list.find(',')), names.size(), joined(names));
    }
    named[found] = true;
    list.remove_prefix(std::min(length + 1, list.size()));
  }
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
