#include "engine/data/text/numbers.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace ty::data {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::optional<double> with_decimal_mark(std::string_view text, char mark) {
  const std::array<std::string_view, 6> group_marks = {mark == ',' ? "." : ",", " ", "'", "’", "\u00A0", "\u202F"};
  const size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  const size_t digits = std::min(text.find_first_not_of(kDigits, sign), text.size()) - sign;
  std::string plain(text.substr(0, sign + digits));
  text.remove_prefix(plain.size());
  if (digits >= 1 && digits <= 3 && plain[sign] != '0') {
    for (const std::string_view group : group_marks) {
      while (text.starts_with(group) &&
             std::min(text.find_first_not_of(kDigits, group.size()), text.size()) == group.size() + 3) {
        plain += text.substr(group.size(), 3);
        text.remove_prefix(group.size() + 3);
      }
    }
  }
  if (text.starts_with(mark)) {
    plain += '.';
    text.remove_prefix(1);
  } else if (plain.size() > sign + digits && !text.empty()) {
    return std::nullopt;
  }
  if (text.find('.') != std::string_view::npos) return std::nullopt;
  return plain_number(plain.append(text));
}

}  // namespace

std::optional<uint64_t> whole_number(std::string_view text) {
  uint64_t value = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (failure != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<double> plain_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, failure] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (failure == std::errc::invalid_argument || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::string spelling_of_number(double number) {
  if (std::abs(number) < 1e18 && number == std::round(number)) return std::to_string(std::llround(number));
  std::array<char, 32> digits = {};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

Readings read_number(std::string_view text) { return {with_decimal_mark(text, '.'), with_decimal_mark(text, ',')}; }

}  // namespace ty::data
