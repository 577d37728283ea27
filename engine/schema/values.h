#pragma once

// Parses values as people type them, the same in every locale. Blanks around a value do not matter.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "engine/schema/settings.h"

namespace ty {

/// Accepts true, yes, on or 1, and their opposites, in any letter case.
std::optional<bool> parse_boolean(std::string_view text);
/// Returns nothing for NaN and infinity.
std::optional<double> parse_real(std::string_view text);
/// Also accepts integers that are written like "1e3" and "5.0".
std::optional<int64_t> parse_integer(std::string_view text);

/// Returns the spelling in which keys and choices are compared: lower case, with '_' for '-'.
std::string canonical_name(std::string_view name);

/// A choice is held as its index in Field::choices.
using SettingValue = std::variant<int64_t, double, bool, std::string>;

/// Throws InputError for a value of the wrong type or out of the field's range.
SettingValue parse_setting(const Field& field, std::string_view text);

/// Returns the known key with the least edit distance from `key`. `fields` must not be empty.
const std::string& nearest_key(const std::vector<Field>& fields, std::string_view key);

}  // namespace ty
