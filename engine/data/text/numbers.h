#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ty::data {

/// Parses a text that holds only digits.
std::optional<uint64_t> whole_number(std::string_view text);

/// Parses a number as programs write it: 1.5, +2, 1e-3, inf, nan.
std::optional<double> plain_number(std::string_view text);

/// A text's value with a decimal point and with a decimal comma. "1,5" has one of them, "1,250" both, and "one" none.
struct Readings {
  std::optional<double> with_decimal_point;
  std::optional<double> with_decimal_comma;

  bool any() const { return with_decimal_point || with_decimal_comma; }
  bool differ() const {
    return with_decimal_point && with_decimal_comma && with_decimal_point != with_decimal_comma &&
           !std::isnan(*with_decimal_point);
  }
};

/// Parses a number, whose digits may also be in groups of three: 1,234.5 and 1.234,5 and 1 234,5 and 1'234.5.
Readings read_number(std::string_view text);

/// Spells a number with the fewest digits that read back as it, and a whole one without an exponent.
std::string spelling_of_number(double number);

inline bool is_whole_number(std::string_view text) { return whole_number(text).has_value(); }
inline bool is_number(std::string_view text) { return read_number(text).any(); }

}  // namespace ty::data
