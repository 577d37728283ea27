#include "engine/data/text/decimal_mark.h"

#include "engine/data/text/source.h"

namespace ty::data {

void DecimalMark::add(std::string_view cell, const Readings& readings) {
  const auto& [point, comma] = readings;
  points += point && !comma ? 1 : 0;
  commas += comma && !point ? 1 : 0;
  has_comma = has_comma || (comma && cell.find(',') != std::string_view::npos);
  has_whole = has_whole || (point && point == comma);
  if (!readings.differ()) return;
  ends_in_zero = ends_in_zero || cell.ends_with('0');
  if (ambiguous.empty()) ambiguous = cell;
}

void DecimalMark::operator+=(const DecimalMark& other) {
  points += other.points;
  commas += other.commas;
  has_comma = has_comma || other.has_comma;
  // Each column may have a format of its own.
  if (other.has_whole && other.ends_in_zero) has_whole = ends_in_zero = true;
}

std::optional<bool> DecimalMark::is_comma(std::optional<char> separator) const {
  if ((points == 0) != (commas == 0)) return commas > 0;
  if (separator == ';' || has_comma || (has_whole && ends_in_zero)) return std::nullopt;
  return false;
}

Question unclear_decimal_mark(const Location& where, std::string_view cell, const std::string& column) {
  return {
      where,
      {TY_TEXT(
           "{0} in the column \"{1}\" may have decimals or thousands. Set the option decimal_comma to true or false."),
       excerpt(cell), column},
      {{TY_TEXT("Commas mark decimals"), "decimal_comma", "true"},
       {TY_TEXT("Points mark decimals"), "decimal_comma", "false"}}};
}

}  // namespace ty::data
