#pragma once

// Graphs to test on, and the shortest way to train them.

#include <string>
#include <vector>

#include "engine/family/family.h"
#include "engine/models/graph/family.h"
#include "tests/support/testing.h"

namespace ty::testing {

struct TestGraph {
  explicit TestGraph(std::string_view edge_list);

  const Graph& graph() const { return std::get<Graph>(contents); }
  /// With every setting resolved.
  RunSpec spec(std::string_view model, const std::vector<std::string>& assignments) const;
  std::unique_ptr<Trainer> trainer(const RunSpec& spec, const Device& device) const;

  Scratch folder;
  DatasetProfile profile;
  DatasetContents contents;
};

/// Node n is in group n % `groups`. It has `links` edges, four in five of them within its group.
std::string grouped_edges(int nodes, int groups, int links);
std::string group_labels(int nodes, int groups);

/// Directed and weighted, with hubs, self-loops and weights of 0. A third of the nodes are dead ends.
std::string awkward_edges(int nodes);

StepReport train_to_end(Trainer& trainer);

}  // namespace ty::testing
