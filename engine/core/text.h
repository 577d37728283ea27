#pragma once

#include <concepts>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// Marks a string literal for translation. `{0}`, `{1}` ... stand for arguments.
#define TY_TEXT(literal) (::ty::Pattern{literal})

namespace ty {

struct Pattern {
  std::string_view source;
};

/// A sentence for a person. The pattern and its arguments stay apart, so that the window can translate it.
struct Text {
  std::string pattern;
  std::vector<std::string> arguments;

  Text() = default;
  template <class... Arguments>
  Text(Pattern marked, const Arguments&... values) : pattern(marked.source), arguments{argument(values)...} {}

  /// Words that must not be translated: a name, or another library's message.
  static Text verbatim(std::string_view words) { return {Pattern{"{0}"}, words}; }

  bool empty() const { return pattern.empty(); }
  /// In English.
  std::string str() const { return fill(pattern); }
  /// Puts the arguments into a translation of the pattern. Braces inside an argument stay as they are.
  std::string fill(std::string_view translation) const;

  bool operator==(const Text&) const = default;

 private:
  static std::string argument(std::string_view value) { return std::string(value); }
  static std::string argument(const char* value) { return value; }
  static std::string argument(const std::string& value) { return value; }
  static std::string argument(const std::filesystem::path& value) { return value.string(); }
  static std::string argument(double value);
  template <std::integral Integer>
  static std::string argument(Integer value) {
    return std::to_string(value);
  }
};

/// ASCII letters in lower case; other bytes unchanged.
std::string lower_case(std::string_view text);
/// Without blanks, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

}  // namespace ty
