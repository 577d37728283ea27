#include "engine/data/graphs/column_words.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "engine/core/text.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

constexpr std::array<std::pair<ColumnWord, std::string_view>, 8> kWords = {{
    {ColumnWord::source, " source src from quelle "},
    {ColumnWord::target, " target tgt trg dst dest destination to ziel "},
    {ColumnWord::likely_source, " start origin head parent sender follower citing caller subject u i von "},
    {ColumnWord::likely_target,
     " end sink tail child receiver recipient followee followed cited callee object v j nach "},
    {ColumnWord::node,
     " node vertex name user item person friend neighbor neighbour author coauthor paper page link product customer"
     " movie film actor gene protein word context member group left right first second "},
    {ColumnWord::likely_weight, " w value count strength score combinedscore rating frequency freq similarity "},
    {ColumnWord::row_number, " id edge edgeid "},
    {ColumnWord::attribute, " year type label kind class category relation key sign "},
}};

/// These words say which end or what sort of value a column holds, and not what its nodes are.
constexpr std::string_view kEndWords =
    " id ids name names idx index no nr num number key code token node nodes vertex neighbor neighbour neighbors"
    " source src from quelle target tgt trg dst dest destination to ziel start origin head parent sender citing caller"
    " subject von end sink tail child receiver recipient cited callee object nach left right first second home away"
    " in out other col column var a b c f i j n s t u v x y ";
constexpr std::string_view kPeople =
    " user uid usr customer cust client buyer shopper visitor reviewer reader viewer listener member person people"
    " friend follower followee followed following follow contact nutzer benutzer kunde ";
constexpr std::string_view kItems =
    " item iid product prod movie film book isbn asin sku article song track artist album game anime video business"
    " recipe show title artikel produkt ";

ColumnWord look_up(const std::string& word) {
  for (const auto& [meaning, words] : kWords) {
    if (is_one_of(word, words)) return meaning;
  }
  if (suggests_role(word, Role::weight)) return ColumnWord::weight;
  if (suggests_role(word, Role::index)) return ColumnWord::row_number;
  return suggests_role(word, Role::time) ? ColumnWord::attribute : ColumnWord::unknown;
}

/// Returns the words that say what a column's nodes are: "user" for from_customer_id, and none for FromNodeId.
std::set<std::string> nouns_of(std::string_view heading) {
  std::set<std::string> nouns;
  for (std::string word : words_of_heading(heading)) {
    const auto is_listed = [&] {
      return is_one_of(word, kEndWords) || is_one_of(word, kPeople) || is_one_of(word, kItems);
    };
    for (const std::string_view suffix : {"s", "id", "name", "node"}) {
      if (!is_listed() && word.size() > suffix.size() && word.ends_with(suffix))
        word.resize(word.size() - suffix.size());
    }
    if (word.starts_with("coauthor")) word = "author";
    if (is_one_of(word, " cite citation reference ")) word = "paper";
    if (word == "link" || word == "context") word = word == "link" ? "page" : "word";
    if (!is_one_of(word, kEndWords)) nouns.insert(is_one_of(word, kPeople) ? "user" : word);
  }
  return nouns;
}

bool has_item(const std::set<std::string>& nouns) {
  return std::ranges::any_of(nouns, [](const std::string& noun) { return is_one_of(noun, kItems); });
}

}  // namespace

ColumnWord column_word(std::string_view heading) {
  // A unit or a type may follow: "weight (kg)", "rating:float".
  std::string word = simplified(heading.substr(0, std::min(heading.find_first_of("(["), heading.find(':', 1))));
  if (const ColumnWord meaning = look_up(word); meaning != ColumnWord::unknown) return meaning;
  // Common suffixes and prefixes are stripped, so that FromNodeId, source_name and edge_weight are recognised.
  for (const std::string_view suffix : {"id", "name", "node", "vertex", "user"}) {
    if (word.size() > suffix.size() + 1 && word.ends_with(suffix)) word.resize(word.size() - suffix.size());
  }
  for (const std::string_view prefix : {"node", "edge", "id"}) {
    if (word.size() > prefix.size() + 1 && word.starts_with(prefix)) word.erase(0, prefix.size());
  }
  if (const ColumnWord meaning = look_up(word); meaning != ColumnWord::unknown) return meaning;
  const size_t gap = heading.find('_');
  const ColumnWord start =
      gap == std::string_view::npos ? ColumnWord::unknown : look_up(simplified(heading.substr(0, gap)));
  if (start == ColumnWord::source) return ColumnWord::likely_source;
  return start == ColumnWord::target ? ColumnWord::likely_target : ColumnWord::unknown;
}

std::optional<std::string> stem_of_pair(std::string_view first_heading, std::string_view second_heading) {
  const std::string first = simplified(first_heading);
  const std::string second = simplified(second_heading);
  if (first.size() < 3 || first.size() != second.size()) return std::nullopt;
  std::string stem = first.substr(0, first.size() - 1);
  const std::string endings = {first.back(), second.back()};
  if (!second.starts_with(stem) || is_number(stem) || (endings != "12" && endings != "ab")) return std::nullopt;
  return stem;
}

EndKinds kinds_of_ends(std::string_view first_heading, std::string_view second_heading) {
  const std::set<std::string> first = nouns_of(first_heading);
  const std::set<std::string> second = nouns_of(second_heading);
  const auto is_user = [](const std::set<std::string>& nouns) { return nouns.contains("user") && !has_item(nouns); };
  const auto is_item = [](const std::set<std::string>& nouns) { return !nouns.contains("user") && has_item(nouns); };
  if ((is_user(first) && is_item(second)) || (is_item(first) && is_user(second))) return EndKinds::two;
  // These two letters often stand for user and item.
  if (simplified(first_heading) == "u" && simplified(second_heading) == "i") return EndKinds::unclear;
  const bool alike = std::ranges::includes(first, second) || std::ranges::includes(second, first) ||
                     stem_of_pair(first_heading, second_heading);
  return alike ? EndKinds::one : EndKinds::unclear;
}

Pairing pairing_of(std::string_view from, std::string_view to) {
  using enum ColumnWord;
  const std::pair words(column_word(from), column_word(to));
  if (words == std::pair(source, target)) return Pairing::named;
  if (words == std::pair(source, likely_target)) return Pairing::source_named;
  if (words == std::pair(likely_source, target)) return Pairing::target_named;
  if (stem_of_pair(from, to)) return Pairing::numbered;
  if (words == std::pair(node, node)) return Pairing::nodes;
  if (kinds_of_ends(from, to) == EndKinds::two) return Pairing::two_kinds;
  return words == std::pair(likely_source, likely_target) ? Pairing::likely : Pairing::none;
}

bool name_one_kind(std::string_view first_heading, std::string_view second_heading) {
  const std::set<std::string> first = nouns_of(first_heading);
  const std::set<std::string> second = nouns_of(second_heading);
  return !first.empty() && (first == second || (has_item(first) && has_item(second)));
}

}  // namespace ty::data
