#include "engine/data/text/cells.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <string>

namespace ty::data {
namespace {

bool eat(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

/// Takes from `fewest` to `most` digits off the front and returns their value, or -1 if there are too few.
int eat_digits(std::string_view& text, size_t fewest, size_t most) {
  const size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
  if (count < fewest || count > most) return -1;
  const auto number = static_cast<int>(*whole_number(text.substr(0, count)));
  text.remove_prefix(count);
  return number;
}

/// Returns the time as a fraction of the day, in UTC if a zone is given.
std::optional<double> time_of_day(std::string_view text, int most_hours = 24) {
  if (text.empty()) return 0;
  if (!eat(text, "T") && !eat(text, ", ") && !eat(text, " ")) return std::nullopt;
  int hour = eat_digits(text, 1, 3);
  int minute = eat(text, ":") ? eat_digits(text, 2, 2) : -1;
  const int second = eat(text, ":") ? eat_digits(text, 2, 2) : 0;
  double fraction = 0;
  if (eat(text, ".") || eat(text, ",")) {
    const size_t before = text.size();
    fraction = std::max(eat_digits(text, 1, 9), 0);
    fraction /= std::pow(10.0, static_cast<double>(before - text.size()));
  }
  if (hour < 0 || hour > most_hours || minute < 0 || minute > 59 || second < 0 || second > 60) return std::nullopt;
  text = unpadded(text);
  if (const std::string rest = lower_case(text); rest == "am" || rest == "pm") {
    hour = hour % 12 + (rest == "pm" ? 12 : 0);
  } else if (const int east = eat(text, "+") ? 1 : -1; east > 0 || eat(text, "-")) {
    int zone = eat_digits(text, 2, 4);
    if (rest.size() != 5) zone = zone * 100 + (eat(text, ":") ? eat_digits(text, 2, 2) : 0);
    if (zone < 0 || !text.empty()) return std::nullopt;
    minute -= east * (zone / 100 * 60 + zone % 100);
  } else if (!rest.empty() && rest != "z" && rest != "utc") {
    return std::nullopt;
  }
  return (hour * 3600 + minute * 60 + second + fraction) / 86400.0;
}

std::optional<double> days_since_1970(int year, int month, int day, std::optional<double> time) {
  if (year < 0 || month < 1 || day < 1 || !time) return std::nullopt;
  const auto date = std::chrono::year(year) / month / day;
  if (!date.ok()) return std::nullopt;
  return std::chrono::sys_days(date).time_since_epoch().count() + *time;
}

/// Takes a year of four digits or two off the front, or returns -1.
int eat_year(std::string_view& text, DateReadings& date) {
  constexpr int kFirstYearOfLastCentury = 40;
  if (const int year = eat_digits(text, 4, 4); year >= 0) return year;
  const int year = eat_digits(text, 2, 2);
  date.lacks_century = true;
  return year < 0 ? year : year + (year < kFirstYearOfLastCentury ? 2000 : 1900);
}

/// Takes a month's English name, or its first three letters, off the front. Returns its number from 1, or -1.
int eat_month(std::string_view& text) {
  constexpr std::array<std::string_view, 12> kMonths = {"january",   "february", "march",    "april",
                                                        "may",       "june",     "july",     "august",
                                                        "september", "october",  "november", "december"};
  const std::string word = lower_case(text.substr(0, text.find_first_of(" -.")));
  const auto month = std::ranges::find_if(kMonths, [&](std::string_view name) { return name.starts_with(word); });
  if (word.size() < 3 || month == kMonths.end()) return -1;
  text.remove_prefix(word.size());
  eat(text, ".");
  return static_cast<int>(month - kMonths.begin()) + 1;
}

/// Parses 31 December 2024, 31-Dec-2024 or Dec 31, 2024.
DateReadings date_in_words(std::string_view text) {
  DateReadings date;
  const auto eat_gap = [&] { return eat(text, ", ") || eat(text, " ") || eat(text, "-"); };
  int month = eat_month(text);
  const int day = month < 0 || eat_gap() ? eat_digits(text, 1, 2) : -1;
  if (month < 0 && eat_gap()) month = eat_month(text);
  const int year = eat_gap() ? eat_year(text, date) : -1;
  date.day_first = date.month_first = days_since_1970(year, month, day, time_of_day(text));
  return date;
}

/// Parses a duration as pandas and Python spell it, into days: "2 days 01:30:00", "-1 days +23:00:00", "1 day,
/// 2:00:00".
std::optional<double> duration_in_days(std::string_view text) {
  const size_t unit = text.find(" day");
  if (unit == std::string_view::npos) return std::nullopt;
  const std::optional<double> days = plain_number(text.substr(0, unit));
  text.remove_prefix(std::min(text.find_first_not_of("s, +", unit + 4), text.size()));
  const std::optional<double> time = days ? time_of_day(' ' + std::string(text)) : std::nullopt;
  return time ? std::optional(*days + *time) : std::nullopt;
}

}  // namespace

bool is_missing_word(std::string_view cell) {
  constexpr std::array<std::string_view, 15> kWords = {"na",   "n/a", "#n/a", "<na>", "nan", "-nan", "nat", "null",
                                                       "none", "\\n", "-",    "--",   "–",   "—",    "."};
  return is_gap(cell) || (cell.size() <= 4 && std::ranges::count(kWords, lower_case(cell)) > 0);
}

Amount read_amount(std::string_view cell) {
  constexpr std::array<std::string_view, 5> kUnits = {"$", "€", "£", "¥", "%"};
  if (cell.find('.') == std::string_view::npos) {
    if (const std::optional<double> plain = plain_number(cell)) return {{plain, plain}};
  }
  if (const std::optional<double> days = duration_in_days(cell)) return {{days, days}};
  Amount amount;
  const bool bracketed = cell.starts_with('(') && cell.ends_with(')');
  if (bracketed) cell = cell.substr(1, cell.size() - 2);
  const bool negative = bracketed || eat(cell, "−") || eat(cell, "-");
  for (const std::string_view unit : kUnits) {
    if (!eat(cell, unit)) {
      if (!cell.ends_with(unit)) continue;
      cell.remove_suffix(unit.size());
    }
    amount.unit = unit;
    break;
  }
  cell = unpadded(cell);
  if (negative && cell.starts_with('-')) return {};
  amount.readings = read_number(cell);
  for (std::optional<double>* reading : {&amount.readings.with_decimal_point, &amount.readings.with_decimal_comma}) {
    if (negative && *reading) *reading = -**reading;
  }
  return amount;
}

Amount read_measure(std::string_view cell) {
  Amount amount = read_amount(cell);
  if (amount.readings.any()) return amount;
  const size_t digits_end = cell.find_last_of("0123456789") + 1;
  const std::string_view rest = unpadded(cell.substr(digits_end));
  if (rest == "-") return read_amount('-' + std::string(cell.substr(0, digits_end)));
  amount = read_amount(cell.substr(0, digits_end));
  return amount.unit.empty() ? Amount{amount.readings, rest} : Amount();
}

DateReadings read_date(std::string_view cell) {
  if (const DateReadings date = date_in_words(cell); date.any()) return date;
  const size_t first_mark = cell.find_first_not_of("0123456789");
  if (first_mark <= 3 && cell[first_mark] == ':') {
    // A time alone counts from the start of 1970. It may be a duration, and longer than a day.
    const std::optional<double> time = time_of_day(' ' + std::string(cell), 999);
    return {time, time};
  }
  if (first_mark > 4 || std::string_view("-/.").find(cell[first_mark]) == std::string_view::npos) return {};
  const std::string_view mark = cell.substr(first_mark, 1);
  const bool year_first = first_mark == 4;
  // Versions and chapters look like dates with short years, but have no leading zeros: 1.2.10.
  const bool is_padded = first_mark == 2 && cell.substr(3).find(mark) == 2;
  DateReadings date;
  const int first = eat_digits(cell, 1, year_first ? 4 : 2);
  const int second = eat(cell, mark) ? eat_digits(cell, 1, 2) : -1;
  const int third = !eat(cell, mark) ? -1 : year_first ? eat_digits(cell, 1, 2) : eat_year(cell, date);
  if (date.lacks_century && mark != "/" && !is_padded) return {};
  const std::optional<double> time = time_of_day(cell);
  date.day_first =
      year_first ? days_since_1970(first, second, third, time) : days_since_1970(third, second, first, time);
  // Nobody puts the month first between full stops.
  date.month_first = year_first || mark == "." ? date.day_first : days_since_1970(third, first, second, time);
  return date;
}

std::optional<double> read_serial_date(std::string_view cell) {
  // Excel takes 1900 for a leap year, so its earlier serials are a day off.
  constexpr double kFirst = 61, kEnd = 2958466;
  const Readings readings = read_number(cell);
  for (const std::optional<double> serial : {readings.with_decimal_point, readings.with_decimal_comma}) {
    if (serial >= kFirst && serial < kEnd) return *serial - kSerialOf1970;
  }
  return std::nullopt;
}

std::string spelling_of_date(double days) {
  using namespace std::chrono;
  const sys_time<milliseconds> moment(milliseconds(std::llround(days * 86'400'000)));
  const year_month_day date = floor<std::chrono::days>(moment);
  const hh_mm_ss time(moment - sys_days(date));
  std::string text = fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                                 static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  if (time.to_duration().count() != 0)
    text += fmt::format(" {:02}:{:02}:{:02}", time.hours().count(), time.minutes().count(), time.seconds().count());
  return time.subseconds().count() == 0 ? text : text + fmt::format(".{:03}", time.subseconds().count());
}

}  // namespace ty::data
