#pragma once

#include "engine/family/family.h"
#include "engine/models/gnn/recipe.h"

namespace ty::gnn {

/// What a graph's profile says that a run will find.
struct ExpectedData {
  int64_t nodes = 0;
  int64_t train_nodes = 0;
  int64_t validation_nodes = 0;
  /// It is 0 for a regression.
  int64_t classes = 0;
  int64_t inputs = 0;
  /// The inputs of all nodes that are not 0, at most.
  int64_t feature_entries = 0;
  /// Those of all texts.
  int64_t words = 0;
  /// Whether the features include texts, a bag of words or the nodes' names.
  bool has_words = false;
  /// About how long a node's vector of features is.
  double feature_length = 1;
  /// Whether the table has no features.
  bool by_name = false;
};

/// The settings of the label and the texts must be resolved.
ExpectedData expected_data(const RunSpec& spec, const DatasetProfile& graph);
/// Returns how many numbers the largest array of a training step has.
double largest_value(const RunSpec& spec, const ExpectedData& data);
Needs gnn_needs(const RunSpec& spec, const DatasetProfile& graph, const Device& device);

}  // namespace ty::gnn
