#include "tests/engine/graph/graphs.h"

#include <random>

namespace ty::testing {

TestGraph::TestGraph(std::string_view edge_list)
    : profile(import_dataset(folder.write("edges.txt", edge_list), "", import_options(), folder / "cache")),
      contents(load_dataset(folder / "cache")) {}

RunSpec TestGraph::spec(std::string_view model, const std::vector<std::string>& assignments) const {
  RunSpec result{.model = std::string(model), .settings = graph::family().settings(model)};
  for (const std::string& assignment : assignments) result.settings.assign(assignment);
  graph::family().resolve(result, profile);
  return result;
}

std::unique_ptr<Trainer> TestGraph::trainer(const RunSpec& spec, const Device& device) const {
  return graph::family().make_trainer(spec, contents, {.device = device, .data = {.inputs = RunInputs(spec)}});
}

std::string grouped_edges(int nodes, int groups, int links) {
  std::mt19937 random(1);
  std::string text;
  for (int node = 0; node < nodes; ++node) {
    for (int link = 0; link < links; ++link) {
      const auto other = random() % 5 == 0 ? random() % nodes : random() % (nodes / groups) * groups + node % groups;
      text += std::to_string(node) + " " + std::to_string(other) + "\n";
    }
  }
  return text;
}

std::string group_labels(int nodes, int groups) {
  std::string text;
  for (int node = 0; node < nodes; ++node) text += std::to_string(node) + " g" + std::to_string(node % groups) + "\n";
  return text;
}

std::string awkward_edges(int nodes) {
  std::mt19937 random(2);
  std::string text;
  for (int node = 0; node < nodes; ++node) {
    for (int link = 0; node % 3 != 0 && link < 5; ++link) {
      const auto other = link == 0 ? random() % 3 : random() % nodes;
      text += std::to_string(node) + " " + std::to_string(other) + " " + std::to_string(random() % 4) + "\n";
    }
    if (node % 3 == 1) text += std::to_string(node) + " " + std::to_string(node) + " 1\n";
  }
  return text;
}

StepReport train_to_end(Trainer& trainer) { return trainer.advance(trainer.total_steps()); }

}  // namespace ty::testing
