#pragma once

// Reads files that refer to a graph's nodes by name. They are read as leniently as an edge list.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/data/dataset.h"
#include "engine/data/node_index.h"

namespace ty {

struct NodePair {
  std::string source;
  std::string target;
  int64_t line = 0;
  /// Whether the pair is an edge, if the file has a column of 1 and 0 that says so.
  std::optional<bool> linked;
  /// Each is absent if the graph has no such node.
  std::optional<uint32_t> source_node;
  std::optional<uint32_t> target_node;
};

struct NodePairs {
  std::vector<NodePair> rows;
  /// These say what was guessed or skipped.
  std::vector<Text> notices;
};

/// Reads the node pairs of a graph file in any format, in the file's order. `known` helps to tell a header from a pair;
/// names that it lacks are returned too. Columns that `training_options` name are taken if the header has them. With
/// two kinds of node, each column holds the kind that its heading names, else that of its place in the training data.
NodePairs read_node_pairs(const DataFile& file, const NodeIndex& known, const Settings& training_options = {});

/// Whether the format, the header or the options leave no doubt that the rows are pairs of nodes.
bool surely_holds_pairs(const DataFile& file, const Settings& training_options = {});

struct NodeLabel {
  /// A node that the graph has is spelled as the graph does.
  std::string node;
  std::string label;
};

struct NodeLabels {
  std::vector<NodeLabel> rows;
  std::vector<Text> notices;
};

/// Reads rows of "node label [label ...]", or of a node and a 1 or 0 for each label. A node may have several rows. The
/// options source and target give the columns of the node and of its label. With two kinds of node, plain names are
/// of the kind that their heading names, else of `kind`, else of the one that has them.
NodeLabels read_node_labels(const DataFile& file, const NodeIndex& known, std::optional<size_t> kind = {});

}  // namespace ty
