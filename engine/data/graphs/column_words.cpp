#include "engine/data/graphs/column_words.h"

#include <array>
#include <utility>

#include "engine/core/text.h"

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

std::string simplified(std::string_view heading) {
  std::string word = lower_case(heading);
  std::erase_if(word, [](unsigned char letter) {
    return letter < 0x80 && !(letter >= 'a' && letter <= 'z') && !(letter >= '0' && letter <= '9');
  });
  return word;
}

ColumnWord column_word(std::string_view heading) {
  std::string word = simplified(heading.substr(0, heading.find_first_of("([")));
  if (const ColumnWord meaning = look_up(word); meaning != ColumnWord::unknown) return meaning;
  // FromNodeId, source_name, node_to and edge_weight mean what their cores do.
  for (const std::string_view suffix : {"id", "name", "node", "vertex", "user"}) {
    if (word.size() > suffix.size() + 1 && word.ends_with(suffix)) word.resize(word.size() - suffix.size());
  }
  for (const std::string_view prefix : {"node", "edge", "id"}) {
    if (word.size() > prefix.size() + 1 && word.starts_with(prefix)) word.erase(0, prefix.size());
  }
  return look_up(word);
}

}  // namespace ty::data
