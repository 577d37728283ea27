#include "engine/data/graphs/column_words.h"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/text.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

constexpr std::array<std::pair<ColumnWord, std::string_view>, 9> kWords = {{
    {ColumnWord::source, " source src from quelle "},
    {ColumnWord::target, " target tgt trg dst dest destination to ziel "},
    {ColumnWord::likely_source, " start origin head parent sender follower citing caller subject u i von "},
    {ColumnWord::likely_target,
     " end sink tail child receiver recipient followee followed cited callee object v j nach "},
    {ColumnWord::node,
     " node vertex name user item person friend neighbor neighbour author coauthor paper page link product customer"
     " movie actor gene protein word context member group left right first second "},
    {ColumnWord::weight, " weight weights wt gewicht "},
    {ColumnWord::likely_weight, " w value count strength score combinedscore rating frequency freq similarity "},
    {ColumnWord::row_number, " id index idx row rowid unnamed0 no nr edge edgeid "},
    {ColumnWord::attribute, " time timestamp ts date datetime year type label kind class category relation key sign "},
}};

ColumnWord look_up(const std::string& word) {
  for (const auto& [meaning, words] : kWords) {
    if (words.find(' ' + word + ' ') != std::string_view::npos) return meaning;
  }
  return ColumnWord::unknown;
}

}  // namespace

ColumnWord column_word(std::string_view heading) {
  std::string word = simplified(heading.substr(0, heading.find_first_of("([")));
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

}  // namespace ty::data
