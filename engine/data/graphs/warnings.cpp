#include "engine/data/graphs/warnings.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "engine/data/text/folding.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/rows.h"

namespace ty::data {
namespace {

bool is_digits(std::string_view name) {
  return std::ranges::all_of(name, [](char letter) { return letter >= '0' && letter <= '9'; });
}

/// Returns a key that is equal for names that fold alike, or differ only in their spaces, by a full stop, or as 12 does
/// from 12.0 and 1.2e1.
std::string comparison_key(std::string_view name) {
  if (is_digits(name)) return std::string(name);
  if (const auto number = plain_number(name); number && std::abs(*number) < 1e15 && *number == std::round(*number)) {
    return std::to_string(std::llround(*number));
  }
  std::string look = folded(name);
  std::erase(look, ' ');
  if (look.ends_with('.')) look.pop_back();
  return look;
}

/// Returns the offset of the first comment line that would be an edge without its comment mark.
size_t find_edge_like_comment(std::string_view text, std::string_view mark, char separator, size_t begin) {
  for (size_t at = text.find(mark, begin); at != std::string_view::npos; at = text.find(mark, at + 1)) {
    if (at > 0 && text[at - 1] != '\n' && text[at - 1] != '\r') continue;
    const std::string_view rest = text.substr(at, text.find_first_of("\r\n", at) - at).substr(mark.size());
    const bool is_word = !rest.empty() && (static_cast<unsigned char>(rest[0]) >= 'A' || is_digits(rest.substr(0, 1)));
    if (is_word && rest.find(separator) != std::string_view::npos) return at;
  }
  return std::string_view::npos;
}

}  // namespace

void warn_of_undetected_header(ParsedGraph& graph) {
  const Names names = graph.names.names();
  if (names.size() < 4 || is_number(names[0]) || is_number(names[1])) return;
  int64_t mentions = 0;
  for (const EdgeBlock& block : graph.blocks) {
    mentions += std::ranges::count_if(block.edges, [](Edge edge) { return edge.source < 2 || edge.target < 2; });
    if (mentions > 1) return;
  }
  graph.warnings.emplace_back(
      TY_TEXT(
          "The first row was read as an edge, but \"{0}\" and \"{1}\" occur nowhere else. If it is a header, set the header option to true."),
      excerpt(names[0]), excerpt(names[1]));
}

void warn_of_odd_names(ParsedGraph& graph) {
  const Names names = graph.names.names();
  std::vector<std::string_view> words;
  for (int64_t node = 0; node < names.size() && std::ssize(words) * 4 <= names.size(); ++node) {
    const std::string_view name = names[node];
    if (is_digits(name)) continue;
    if (!plain_number(name) || lower_case(name) == "nan") words.push_back(name);
  }
  constexpr size_t kFewWords = 3;
  if (!words.empty() && words.size() <= kFewWords && std::ssize(words) * 4 <= names.size()) {
    graph.warnings.emplace_back(
        TY_TEXT(
            "Nearly all nodes are numbers, but one is \"{0}\". If that is a heading, a total or a missing value, remove its rows."),
        excerpt(words[0]));
  }
}

std::optional<std::pair<std::string, std::string>> find_look_alikes(const Names& names) {
  // Such mistakes come from typing and from spreadsheets, whose files are small, so the first names are enough.
  constexpr int64_t kMostCompared = 50'000;
  std::unordered_map<std::string, std::string_view> by_look;
  for (int64_t at = 0; at < std::min(names.size(), kMostCompared); ++at) {
    const auto [earlier, is_new] = by_look.try_emplace(comparison_key(names[at]), names[at]);
    if (!is_new) return std::pair(excerpt(earlier->second), excerpt(names[at]));
  }
  return std::nullopt;
}

void warn_of_look_alikes(ParsedGraph& graph) {
  if (const auto twins = find_look_alikes(graph.names.names())) {
    graph.warnings.emplace_back(
        TY_TEXT("\"{0}\" and \"{1}\" are different nodes. If they should be one, spell them the same."), twins->first,
        twins->second);
  }
}

bool warn_of_skipped_comments_in(const Source& part, char separator, bool has_hashtags, std::vector<Text>& warnings) {
  // Above the first row, such a line is most likely a commented header.
  RowReader rows(part, separator);
  const size_t begin = has_hashtags || !rows.next() ? 0 : rows.row_begin();
  for (const std::string_view mark : {"#", "%", "//"}) {
    const size_t comment = find_edge_like_comment(part.text, mark, separator, begin);
    if (comment == std::string_view::npos) continue;
    warnings.emplace_back(
        TY_TEXT(
            "Rows that start with {0}, such as line {1} of {2}, were skipped as comments. If they are data, put their first name in quotes."),
        mark, part.at(comment).line, part.file.filename());
    return true;
  }
  return false;
}

void warn_of_skipped_comments(ParsedGraph& graph, std::span<const Source> parts, char separator) {
  const Names names = graph.names.names();
  const bool has_hashtags =
      std::ranges::any_of(names.offsets.first(names.size()), [&](uint64_t at) { return names.text[at] == '#'; });
  for (const Source& part : parts) {
    if (warn_of_skipped_comments_in(part, separator, has_hashtags, graph.warnings)) return;
  }
}

}  // namespace ty::data
