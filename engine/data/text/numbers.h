#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ty::data {

/// Digits alone, as a number.
std::optional<uint64_t> whole_number(std::string_view text);

/// A number as programs write it: 1.5, +2, 1e-3, inf, nan.
std::optional<double> plain_number(std::string_view text);

/// What a spelling means in each convention. "1,5" has one meaning, "1,250" two, and "one" none.
struct Readings {
  std::optional<double> with_decimal_point;
  std::optional<double> with_decimal_comma;

  bool any() const { return with_decimal_point || with_decimal_comma; }
};

/// Also takes digits in groups of three: 1,234.5 and 1.234,5 and 1 234,5 and 1'234.5.
Readings read_number(std::string_view text);

inline bool is_number(std::string_view text) { return read_number(text).any(); }

}  // namespace ty::data
