#pragma once

// Handles the import options that list columns, by names or numbers from 1 between commas.

#include <string>
#include <string_view>
#include <vector>

namespace ty::data {

/// Marks the columns in a list of names, or of numbers from 1, between commas. Throws InputError for an unknown one.
std::vector<bool> named_columns(const std::vector<std::string>& names, std::string_view list);

/// Returns for each column kNumberColumn or kCategoryColumn if a list has it, else an empty text. Throws InputError.
std::vector<std::string_view> given_types(const std::vector<std::string>& names, std::string_view numbers,
                                          std::string_view categories);

/// Spells the list of the columns that have that type.
std::string list_of_type(const std::vector<std::string>& names, const std::vector<std::string_view>& types,
                         std::string_view type);

}  // namespace ty::data
