#pragma once

#include <array>
#include <string_view>

namespace ty {

/// What a column is for, in any kind of data.
enum class Role { none, index, id, name, label, path, text, time, weight, split };

/// The roles' names, in that order. The import option that gives one is NAME_column.
inline constexpr std::array<std::string_view, 10> kRoleNames = {"",     "index", "id",   "name",   "label",
                                                                "path", "text",  "time", "weight", "split"};

}  // namespace ty
