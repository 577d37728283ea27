#pragma once

#include "engine/core/progress.h"
#include "engine/models/graph/proposals/link_graph.h"

namespace ty::graph {

/// The short paths from one node to the others. One thread uses it, for one node after another.
class Neighborhood {
 public:
  /// Each sums over the common neighbours of the two nodes.
  struct Paths {
    float common = 0;
    /// These weigh a neighbour by one over its degree, over its logarithm, and over its root.
    float resource_allocation = 0;
    float adamic_adar = 0;
    float by_root = 0;
    /// This counts the paths that follow the arrows.
    float forward = 0;
  };

  /// The graph must outlive it.
  explicit Neighborhood(const LinkGraph& graph) : graph_(graph), paths_(graph.nodes()), far_(graph.nodes()) {}

  void visit(uint32_t source);
  const Paths& paths_to(uint32_t target) const { return paths_[target]; }

  /// Returns open targets that are likely, without repeats: some `breadth` by each of a few measures, and more for a
  /// node with many edges.
  std::vector<uint32_t> candidates(int64_t breadth);
  /// Returns the open targets with the highest Adamic-Adar index, in no order.
  std::vector<uint32_t> best_by_adamic_adar(int64_t count) const;

  static size_t feature_count(const LinkGraph& graph) { return graph.directed() ? 14 : 9; }
  /// Describes the pair as if it were no edge. In an undirected graph the order of its nodes does not matter.
  void write_features(uint32_t target, std::span<float> features) const;

 private:
  void add_far_candidates(int64_t count, std::vector<uint32_t>& targets);

  const LinkGraph& graph_;
  uint32_t source_ = 0;
  std::vector<Paths> paths_;
  /// The nodes that have any paths.
  std::vector<uint32_t> reached_;
  std::vector<float> far_;
};

/// Calls `use` on all cores, with the neighbourhood of each source and its place in the list.
void visit_sources(const LinkGraph& graph, std::span<const uint32_t> sources, const Progress& progress,
                   const std::function<void(Neighborhood&, size_t)>& use);

}  // namespace ty::graph
