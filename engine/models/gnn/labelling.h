// What the nodes' labels are, and which of them train, validate and score. Nothing but the score itself follows from
// the labels of the rows that are marked for the test, so those may be empty.
#pragma once

#include "engine/family/verdict.h"
#include "engine/models/gnn/columns.h"
#include "engine/models/gnn/node_graph.h"

namespace ty::gnn {

/// With fewer, chance would choose the best weights.
inline constexpr int64_t kFewestValidated = 30;

/// What a network's outputs stand for: classes, or one standardised number.
struct Target {
  std::vector<std::string> classes;
  float mean = 0;
  float deviation = 1;

  static Target from_state(const State& state);
  void add_to(State& state) const;
  int64_t outputs() const { return classes.empty() ? 1 : std::ssize(classes); }
  /// Returns each row's class or number, or NaN. Classes that it lacks are appended to `all_classes`, which begins as
  /// a copy of its own. Throws InputError.
  std::vector<float> labels_in(const TableColumn& column, std::vector<std::string>& all_classes) const;
};

struct Labelling {
  /// Throws InputError if there is nothing to learn.
  Labelling(const GnnSettings& settings, uint64_t seed, const NodeGraph& graph);

  /// Returns the nodes' labels as the loss takes them.
  std::vector<float> targets_of(std::span<const uint32_t> nodes) const;
  /// Whether the labels that training may see are known to differ often along the edges.
  bool neighbours_differ(const NodeGraph& graph) const;

  Target target;
  /// The target's classes, and then those that only other nodes have.
  std::vector<std::string> all_classes;
  /// Each node's class or number, or NaN.
  std::vector<float> labels;
  RowList train;
  RowList validation;
  ScoredSplit validation_split = ScoredSplit::validation;
  /// No choice is made on these nodes.
  RowList test;
  ScoredSplit test_split = ScoredSplit::test;
  std::vector<Text> notices;
};

}  // namespace ty::gnn
