#pragma once

#include <concepts>
#include <exception>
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

/// A sentence for a person. The pattern and its arguments stay apart, so that the window can translate it. An argument
/// may be another sentence, or an exception.
struct Text {
  std::string pattern;
  std::vector<std::string> arguments;  ///< These are in English.
  /// Where an argument is itself a Text, it is kept here at the same index, so that it can be translated too. The
  /// entries of other arguments are empty or absent.
  std::vector<Text> sentences;

  Text() = default;
  template <class... Arguments>
  Text(Pattern marked, const Arguments&... values) : pattern(marked.source) {
    (add(values), ...);
  }

  /// Wraps words that must not be translated: a name, or another library's message.
  static Text verbatim(std::string_view words) { return {Pattern{"{0}"}, words}; }
  /// Returns an exception's message, with its file and line if it has them.
  static Text of(const std::exception& failure);

  bool empty() const { return pattern.empty(); }
  /// Returns the sentence in English.
  std::string str() const { return fill(pattern); }
  /// Puts the arguments into a translation of the pattern. Braces inside an argument stay as they are.
  std::string fill(std::string_view translation) const;

  bool operator==(const Text& other) const;

 private:
  void add(std::string_view value) { arguments.emplace_back(value); }
  void add(const char* value) { arguments.emplace_back(value); }
  void add(const std::string& value) { arguments.push_back(value); }
  void add(const std::filesystem::path& value) { arguments.push_back(value.string()); }
  void add(double value);
  void add(const Text& sentence);
  void add(const std::exception& failure) { add(of(failure)); }
  template <std::integral Integer>
  void add(Integer value) {
    arguments.push_back(std::to_string(value));
  }
};

/// These two convert a Text to and from a protobuf message that has the same three fields.
template <class Stored>
void store_text(const Text& text, Stored& stored) {
  stored.set_pattern(text.pattern);
  for (const std::string& argument : text.arguments) stored.add_arguments(argument);
  for (const Text& sentence : text.sentences) store_text(sentence, *stored.add_sentences());
}

template <class Stored>
Text load_text(const Stored& stored) {
  Text text = Pattern{stored.pattern()};
  text.arguments.assign(stored.arguments().begin(), stored.arguments().end());
  for (const Stored& sentence : stored.sentences()) text.sentences.push_back(load_text(sentence));
  return text;
}

/// Turns ASCII letters into lower case, and leaves other bytes unchanged.
std::string lower_case(std::string_view text);
/// Strips blanks, tabs and line ends from both ends.
std::string_view trimmed(std::string_view text);
/// Escapes each control character except the line break and the tab, as in \x1b, so that no terminal obeys it.
std::string printable(std::string_view text);
/// Quotes the text for a POSIX shell. Control characters become calls of printf.
std::string shell_word(std::string_view text);
/// Splits the text, trims each part, and drops the empty ones.
std::vector<std::string> split_at(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

}  // namespace ty
