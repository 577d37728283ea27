#pragma once

#include "engine/data/question.h"
#include "engine/data/text/numbers.h"

namespace ty::data {

/// Tells from the numbers of a column, or of several, whether 1.250 has decimals or thousands.
struct DecimalMark {
  void add(std::string_view cell, const Readings& readings);
  /// Takes in the numbers of another column.
  void operator+=(const DecimalMark& other);

  /// Decides by the numbers that can be read in only one way, if they agree. Failing that it is a point, except in a
  /// file with semicolons, beside commas, and for 1.250 beside 3, which no program that writes decimals would mix.
  std::optional<bool> is_comma(std::optional<char> separator) const;

  /// These count the numbers that can be read only with that mark.
  int64_t points = 0, commas = 0;
  /// This is the first number that the two marks read differently.
  std::string ambiguous;
  bool has_comma = false, has_whole = false, ends_in_zero = false;
};

Question unclear_decimal_mark(const Location& where, std::string_view cell, const std::string& column);

}  // namespace ty::data
