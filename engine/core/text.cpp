#include "engine/core/text.h"

#include <fmt/format.h>

namespace ty {

void Text::add(double value) { arguments.push_back(fmt::format("{:g}", value)); }

void Text::add(const Text& sentence) {
  sentences.resize(arguments.size());
  sentences.push_back(sentence);
  arguments.push_back(sentence.str());
}

bool Text::operator==(const Text& other) const { return pattern == other.pattern && arguments == other.arguments; }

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

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

std::vector<std::string> split_at(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    if (!trimmed(part).empty()) parts.emplace_back(trimmed(part));
  }
  return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  return fmt::format("{}", fmt::join(parts, separator));
}

}  // namespace ty
