#include "engine/data/graphs/doubts.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "engine/data/text/numbers.h"
#include "engine/data/text/rows.h"

namespace ty::data {
namespace {

bool is_digits(std::string_view name) {
  return std::ranges::all_of(name, [](char letter) { return letter >= '0' && letter <= '9'; });
}

/// Equal for names that differ in letter case, in their spaces, or as 12 does from 12.0 and 1.2e1.
std::string look_of(std::string_view name) {
  if (is_digits(name)) return std::string(name);
  if (const auto number = plain_number(name); number && std::abs(*number) < 1e15 && *number == std::round(*number)) {
    return std::to_string(std::llround(*number));
  }
  std::string look = lower_case(name);
  for (size_t at = look.find("\u00A0"); at != std::string::npos; at = look.find("\u00A0", at)) look.erase(at, 2);
  std::erase(look, ' ');
  return look;
}

/// The offset of the first comment that would be an edge but for its first letter.
std::optional<size_t> find_edge_like_comment(const Source& part, char separator, size_t begin) {
  const std::string_view text = part.text;
  for (size_t at = text.find('#', begin); at != std::string_view::npos; at = text.find('#', at + 1)) {
    if (at > 0 && text[at - 1] != '\n' && text[at - 1] != '\r') continue;
    const std::string_view rest = text.substr(at + 1, text.find_first_of("\r\n", at) - at - 1);
    const bool is_word = !rest.empty() && static_cast<unsigned char>(rest[0]) >= 'A';
    if (is_word && rest.find(separator) != std::string_view::npos) return at;
  }
  return std::nullopt;
}

}  // namespace

void doubt_first_edge(ParsedGraph& graph) {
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

void doubt_odd_names(ParsedGraph& graph) {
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

void doubt_look_alikes(ParsedGraph& graph) {
  // Such slips come from typing and from spreadsheets, so the first nodes are enough.
  constexpr int64_t kMostCompared = 50'000;
  const Names names = graph.names.names();
  std::unordered_map<std::string, std::string_view> by_look;
  for (int64_t node = 0; node < std::min(names.size(), kMostCompared); ++node) {
    const auto [earlier, is_new] = by_look.try_emplace(look_of(names[node]), names[node]);
    if (is_new) continue;
    graph.warnings.emplace_back(
        TY_TEXT("\"{0}\" and \"{1}\" are different nodes. If they should be one, spell them the same."),
        excerpt(earlier->second), excerpt(names[node]));
    return;
  }
}

void doubt_comments(ParsedGraph& graph, std::span<const Source> parts, char separator) {
  const Names names = graph.names.names();
  const bool has_hashtags =
      std::ranges::any_of(names.offsets.first(names.size()), [&](uint64_t at) { return names.text[at] == '#'; });
  for (const Source& part : parts) {
    // Above the first row, such a line is most likely a commented header.
    RowReader rows(part, separator);
    const size_t begin = has_hashtags || !rows.next() ? 0 : rows.row_begin();
    const auto comment = find_edge_like_comment(part, separator, begin);
    if (!comment) continue;
    graph.warnings.emplace_back(
        TY_TEXT(
            "Rows that start with #, such as line {0} of {1}, were skipped as comments. If they are edges, put their first name in quotes."),
        part.at(*comment).line, part.file.filename());
    return;
  }
}

}  // namespace ty::data
