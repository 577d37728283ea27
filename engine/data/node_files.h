#pragma once

// Files that speak of a graph's nodes by name. They are read as leniently as an edge list.

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/names.h"

namespace ty {

struct NodePair {
  std::string source;
  std::string target;
  int64_t line = 0;
};

/// The first two columns of each row (or those that a header calls source and target), in the file's order.
/// `known` helps to tell a header from a pair. Names that it lacks are returned too.
std::vector<NodePair> read_node_pairs(const fs::path& file, const NameIndex& known);

struct NodeLabel {
  std::string node;
  std::string label;
};

/// Rows of "node label [label ...]". A node may have several rows.
std::vector<NodeLabel> read_node_labels(const fs::path& file, const NameIndex& known);

}  // namespace ty
