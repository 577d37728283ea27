#pragma once

// Parses one cell as a missing value, a number or a date.

#include <optional>
#include <string_view>

#include "engine/core/text.h"
#include "engine/data/text/numbers.h"

namespace ty::data {

/// Strips blanks and no-break spaces from both ends.
inline std::string_view unpadded(std::string_view cell) {
  const auto is_plain = [](char letter) { return static_cast<signed char>(letter) > ' '; };
  for (size_t before = 0; before != cell.size() && !cell.empty() && !(is_plain(cell[0]) && is_plain(cell.back()));) {
    before = cell.size();
    cell = trimmed(cell);
    if (cell.starts_with("\u00A0")) cell.remove_prefix(2);
    if (cell.ends_with("\u00A0")) cell.remove_suffix(2);
  }
  return cell;
}

/// Whether the cell counts as missing in a column of any type.
inline bool is_gap(std::string_view cell) { return cell.empty() || cell == "?"; }

/// Whether the cell counts as missing among numbers and dates, as NA, null and a dash do. Among categories, NA may be
/// Namibia.
bool is_missing_word(std::string_view cell);

struct Amount {
  Readings readings;
  /// The currency or percent sign beside the number, if any.
  std::string_view unit;
};

/// Parses a number as a spreadsheet shows it: 1,234.5, $12, 12 %, −3 or (3). A duration such as "1 days 12:00:00" is
/// days.
Amount read_amount(std::string_view cell);

/// Does what read_amount() does, and also takes forms that could be names instead: 12 kg, or a ledger's 12-. The unit
/// may then point into the cell.
Amount read_measure(std::string_view cell);

/// A date as days since 1970, read with the day first and with the month first. 2024-02-01 means the same both ways,
/// 01/02/2024 does not, and 31/12/2024 has only one reading.
struct DateReadings {
  std::optional<double> day_first;
  std::optional<double> month_first;
  /// Its year has two digits, and was taken for one from 1940 to 2039.
  bool lacks_century = false;

  bool any() const { return day_first || month_first; }
};

/// Parses a date, a time of day with its zone, or both.
DateReadings read_date(std::string_view cell);

/// Spreadsheets count days from the end of 1899, so that this is 1970-01-01.
inline constexpr double kSerialOf1970 = 25569;

/// Parses a spreadsheet's serial number of a day from March 1900 to 9999, such as 45292.5, as days since 1970.
std::optional<double> read_serial_date(std::string_view cell);

/// Spells days since 1970 as 2024-12-31, followed by any time of day, to the millisecond.
std::string spelling_of_date(double days);

/// Whether the cell is a number or a date.
inline bool is_value(std::string_view cell) {
  return !is_missing_word(cell) && (read_amount(cell).readings.any() || read_date(cell).any());
}

inline bool is_word(std::string_view cell) { return !is_missing_word(cell) && !is_value(cell); }

}  // namespace ty::data
