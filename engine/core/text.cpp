#include "engine/core/text.h"

#include <fmt/format.h>

namespace ty {

std::string Text::argument(double value) { return fmt::format("{:g}", value); }

std::string Text::fill(std::string_view translation) const {
  std::string result;
  for (size_t at = 0; at < translation.size(); ++at) {
    const bool slot = translation[at] == '{' && at + 2 < translation.size() && translation[at + 2] == '}';
    const size_t index = slot ? static_cast<size_t>(translation[at + 1] - '0') : arguments.size();
    if (index < arguments.size()) {
      result += arguments[index];
      at += 2;
    } else {
      result += translation[at];
    }
  }
  return result;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return result;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  return fmt::format("{}", fmt::join(parts, separator));
}

}  // namespace ty
