#include "engine/core/text.h"

#include <fmt/format.h>

#include <bit>

#include "engine/core/error.h"

namespace ty {
namespace {

/// Returns the length of the UTF-8 character that `text` begins with. It is 0 for a control character, and for an
/// invalid byte, which some terminals take for one.
size_t harmless_length(std::string_view text) {
  const auto byte = [&](size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0; };
  if (byte(0) < 0x80) return (byte(0) >= ' ' && byte(0) != 0x7F) || byte(0) == '\n' || byte(0) == '\t' ? 1 : 0;
  const size_t length = std::countl_one(static_cast<unsigned char>(text[0]));
  if (byte(0) < 0xC2 || length > 4 || (byte(0) == 0xC2 && byte(1) < 0xA0)) return 0;
  for (size_t at = 1; at < length; ++at) {
    if ((byte(at) & 0xC0) != 0x80) return 0;
  }
  return length;
}

template <class Spell>
std::string with_controls_spelled(std::string_view text, const Spell& spell) {
  std::string result;
  while (!text.empty()) {
    const size_t length = harmless_length(text);
    length > 0 ? result.append(text.substr(0, length)) : result.append(spell(static_cast<unsigned char>(text[0])));
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return result;
}

}  // namespace

Text Text::of(const std::exception& failure) {
  const auto* error = dynamic_cast<const Error*>(&failure);
  if (error == nullptr) return verbatim(failure.what());
  if (error->where().str().empty()) return error->text();
  return {TY_TEXT("{0}: {1}"), error->where().text(), error->text()};
}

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

std::string printable(std::string_view text) {
  return with_controls_spelled(text, [](unsigned char byte) { return fmt::format("\\x{:02x}", byte); });
}

std::string shell_word(std::string_view text) {
  std::string word;
  for (const char letter : text) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  const auto by_printf = [](unsigned char byte) { return fmt::format(R"sh('"$(printf '\{:03o}')"')sh", byte); };
  return "'" + with_controls_spelled(word, by_printf) + "'";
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
