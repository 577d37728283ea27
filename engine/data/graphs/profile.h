#pragma once

#include "engine/data/dataset.h"
#include "engine/data/graphs/edges.h"

namespace ty::data {

/// What can be counted only before repeats are added up.
struct WrittenEdges {
  int64_t self_loops = 0;
  /// Entries of the out-going rows: an undirected edge of a directed graph makes two.
  int64_t out_entries = 0;
};

WrittenEdges count_written(const ParsedGraph& parsed);

/// The counts, their warnings and the degree distribution.
DatasetProfile profile_graph(const Graph& graph, const WrittenEdges& written);

/// Takes how many nodes have each degree. High degrees share a point, which has their mean count.
Distribution degree_distribution(const std::vector<int64_t>& nodes_of_degree);

}  // namespace ty::data
