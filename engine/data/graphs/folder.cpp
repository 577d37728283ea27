#include "engine/data/graphs/folder.h"

#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/data/images/file_names.h"
#include "engine/data/tables/partitions.h"
#include "engine/data/text/source.h"

namespace ty::data {
namespace {

using Paths = std::vector<fs::path>;
using Phrases = std::initializer_list<std::string_view>;

/// Whether one of the phrases is in the file's name, in which a blank stands for each end and for all but letters.
bool name_has(const fs::path& file, Phrases phrases) {
  std::string name = ' ' + lower_case(file.filename().string()) + ' ';
  std::ranges::replace_if(name, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
  return std::ranges::any_of(phrases, [&](std::string_view phrase) { return name.find(phrase) != std::string::npos; });
}

bool holds_labels(const fs::path& file) {
  return name_has(file, {"label ", "labels ", " group edges "}) ||
         (!name_has(file, {"edge"}) &&
          name_has(file, {" communit", " cmty ", " target ", " classes ", " categories "}));
}

bool is_named_for_edges(const fs::path& file) {
  return name_has(file,
                  {"edges ", "edgelist ", " edge list ", " edge index ", " edge csv ", "triples ", " ratings "}) &&
         !name_has(file, {" num "}) && !holds_labels(file);
}

bool describes_nodes(const fs::path& file) {
  return !is_named_for_edges(file) && !name_has(file, {"pairs", "graph ", "adj", "interactions"}) &&
         name_has(file, {" nodes ", " node ", " nodelist ", " vertices ", " groups ", "features ", " feat ",
                         " attributes ", " content ", " users ", " items ", " movies ", " user list ", " item list ",
                         " entity ", " entities ", " relation id ", " dict ", " indicator "});
}

/// Takes out the files that pass the test, unless that would leave none.
Paths set_aside(Paths& files, const std::function<bool(const fs::path&)>& test) {
  Paths kept;
  Paths aside;
  for (const fs::path& file : files) (test(file) ? aside : kept).push_back(file);
  if (kept.empty()) return {};
  files = kept;
  return aside;
}

std::string names_of(const Paths& files) {
  constexpr size_t kMostNamed = 10;
  std::vector<std::string> names;
  for (const fs::path& file : std::span(files).first(std::min(files.size(), kMostNamed)))
    names.push_back(file.filename());
  return joined(names);
}

}  // namespace

fs::path set_aside_node_files(Paths& files, std::vector<Text>& warnings) {
  const auto is_unmarked = [](const fs::path& file) {
    return split_in_name(file) == SplitName::none && !holds_negatives(file);
  };
  const bool has_named_edges =
      std::ranges::any_of(files, [&](const fs::path& file) { return is_named_for_edges(file) && is_unmarked(file); });
  // OpenKE has its triples again as numbers, and its test triples once more with their types.
  const bool has_plain_train =
      std::ranges::any_of(files, [](const fs::path& file) { return name_has(file, {" train txt ", " train tsv "}); });
  Paths aside = set_aside(files, [&](const fs::path& file) {
    return holds_labels(file) || describes_nodes(file) ||
           (has_named_edges && !is_named_for_edges(file) && is_unmarked(file)) || name_has(file, {" id all "}) ||
           (has_plain_train && file.filename().string().find("2id") != std::string::npos);
  });
  fs::path labels;
  if (std::ranges::count_if(aside, holds_labels) == 1) labels = *std::ranges::find_if(aside, holds_labels);
  if (has_array_name(labels)) labels.clear();
  std::erase(aside, labels);
  if (!aside.empty())
    warnings.emplace_back(TY_TEXT("By their names, these files hold no edges or triples to train on: {0}."),
                          names_of(aside));
  return labels;
}

bool holds_negatives(const fs::path& file) {
  return name_has(file, {"neg ", " negs ", "negative", " false ", " non edges ", " nonedges "});
}

GraphFiles graph_files(const fs::path& source, const Settings& options, std::vector<Text>& warnings) {
  Paths files = list_parts(source);
  const fs::path labels = set_aside_node_files(files, warnings);
  if (const Paths negatives = set_aside(files, holds_negatives); !negatives.empty())
    warnings.emplace_back(TY_TEXT("By their names, these files hold negative examples, and are left out: {0}."),
                          names_of(negatives));
  Paths held_out = splits_beside(source);
  // One file without a split in its name is the one to train on, as edges.txt is beside test_edges.txt.
  if (std::ranges::count(files, SplitName::train, split_in_name) == 0 &&
      std::ranges::count(files, SplitName::none, split_in_name) == 1)
    held_out = set_aside(files, [](const fs::path& file) { return split_in_name(file) != SplitName::none; });
  GraphFiles found{files_of_splits(source, files, options, warnings), labels};
  found.train = with_partitions(found.train);
  for (const fs::path& file : held_out) {
    const bool is_test = split_in_name(file) == SplitName::test;
    if (!given_option(options, is_test ? "test" : "validation"))
      std::ranges::copy(list_parts(file), std::back_inserter(is_test ? found.test : found.validation));
  }
  return found;
}

ScoringFiles scoring_files(const GraphFiles& files) {
  const Paths& edges = files.test.empty() ? files.validation : files.test;
  return {files.labels, edges.size() == 1 ? edges[0] : fs::path()};
}

ScoringFiles scoring_files(const fs::path& source) {
  try {
    std::vector<Text> ignored;
    return scoring_files(graph_files(source, {}, ignored));
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace ty::data
