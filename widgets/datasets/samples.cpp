#include "widgets/datasets/samples.h"

#include <QCoreApplication>
#include <array>
#include <set>

#include "engine/core/random.h"

namespace ty::ui {
namespace {

constexpr uint64_t kSampleSeed = 7;
constexpr float kShareWithinGroup = 0.85F;

/// A different pronounceable name for every number.
std::string made_up_name(uint32_t number) {
  constexpr std::array kSyllables{"ba", "del", "fen", "go",  "hal", "ki",  "lun", "mor",
                                  "ne", "pol", "ra",  "sor", "tu",  "vin", "wes", "zo"};
  std::string name;
  for (size_t rest = number + kSyllables.size(); rest > 0; rest /= kSyllables.size())
    name += kSyllables[rest % kSyllables.size()];
  name[0] += 'A' - 'a';
  return name;
}

/// Node n is in group n % groups. Squaring the draw favours a group's first members, which become its hubs.
uint32_t draw_neighbour(const Sample& sample, uint32_t node, const RandomWords& words) {
  const uint32_t group = unit_float(words.a) < kShareWithinGroup ? node % sample.groups : words.b % sample.groups;
  const uint32_t members = sample.nodes / sample.groups;
  const double draw = unit_float(words.c);
  return static_cast<uint32_t>(draw * draw * members) * sample.groups + group;
}

std::string edge_rows(const Sample& sample, const Progress& progress) {
  std::string rows = "source,target\n";
  std::set<std::pair<uint32_t, uint32_t>> edges;
  for (uint32_t node = 0; node < sample.nodes; ++node) {
    if (node % 1024 == 0) progress.report(TY_TEXT("Generating the sample"), static_cast<double>(node) / sample.nodes);
    RandomStream random(kSampleSeed, 0, node);
    for (uint32_t made = 0; made < sample.edges_a_node;) {
      const uint32_t other = draw_neighbour(sample, node, random.next());
      if (other == node || !edges.insert(std::minmax(node, other)).second) continue;
      rows += made_up_name(node) + ',' + made_up_name(other) + '\n';
      ++made;
    }
  }
  return rows;
}

std::string label_rows(const Sample& sample) {
  std::string rows = "node,label\n";
  for (uint32_t node = 0; node < sample.nodes; ++node) {
    rows += made_up_name(node) + ",group-" + std::to_string(node % sample.groups + 1) + '\n';
  }
  return rows;
}

}  // namespace

std::vector<Sample> samples() {
  return {
      {"villages", QCoreApplication::translate("Samples", "Villages"),
       QCoreApplication::translate("Samples",
                                   "600 villages in 6 valleys, and the paths between them. Trains in seconds."),
       600, 6, 6},
      {"towns", QCoreApplication::translate("Samples", "Towns"),
       QCoreApplication::translate("Samples", "50,000 towns in 25 regions, with half a million roads. Worth a GPU."),
       50'000, 25, 10},
  };
}

SampleFiles write_sample(const Sample& sample, const fs::path& folder, const Progress& progress) {
  SampleFiles files{folder / (sample.name + ".csv"), folder / (sample.name + "-labels.csv")};
  FileSystem::real().create_folders(folder);
  if (!fs::exists(files.edges)) write_file(files.edges, edge_rows(sample, progress));
  if (!fs::exists(files.labels)) write_file(files.labels, label_rows(sample));
  return files;
}

}  // namespace ty::ui
