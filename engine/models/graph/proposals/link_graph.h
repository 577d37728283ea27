#pragma once

#include <functional>
#include <vector>

#include "engine/data/graph.h"

namespace ty::graph {

struct Link {
  uint32_t source = 0;
  uint32_t target = 0;

  auto operator<=>(const Link&) const = default;
};

/// A graph's structure without weights and self-loops, and perhaps without some of its edges.
class LinkGraph {
 public:
  using EdgeTest = std::function<bool(uint32_t source, uint32_t target)>;

  /// `is_hidden` may be empty. For an undirected graph it must not depend on the order of the ends.
  LinkGraph(const Graph& graph, bool directed, const EdgeTest& is_hidden = {});

  int64_t nodes() const { return std::ssize(closure_); }
  bool directed() const { return directed_; }
  bool has_two_kinds() const { return !is_second_kind_.empty(); }
  /// These ignore the direction.
  std::span<const uint32_t> neighbors(uint32_t node) const { return both_ways_.of(node); }
  int64_t degree(uint32_t node) const { return std::ssize(neighbors(node)); }
  /// In an undirected graph they are the neighbours.
  std::span<const uint32_t> successors(uint32_t node) const { return (directed_ ? out_ : both_ways_).of(node); }
  int64_t in_degree(uint32_t node) const { return directed_ ? in_degrees_[node] : degree(node); }
  bool has_edge(uint32_t source, uint32_t target) const;
  bool are_neighbors(uint32_t one, uint32_t other) const;
  /// Estimates the share of the pairs of a node's neighbours that are neighbours themselves.
  float clustering(uint32_t node) const { return closure_[node]; }
  /// Paths through a hub say little and are very many, so they are not followed.
  bool is_hub(uint32_t node) const { return degree(node) > most_degree_; }

  /// Whether the pair could be a new edge: it is none yet, its nodes have some, and they are of the right kinds.
  bool is_open(uint32_t source, uint32_t target) const;
  /// Returns the one spelling of a pair: as it is if it has a direction, else by kind, else by number.
  Link canonical(uint32_t source, uint32_t target) const;
  /// These edges of the graph were left out, in their canonical spelling and ascending.
  const std::vector<Link>& hidden() const { return hidden_; }

 private:
  struct Rows {
    std::vector<uint64_t> offsets = {0};
    std::vector<uint32_t> targets;

    std::span<const uint32_t> of(uint32_t node) const {
      return std::span(targets).subspan(offsets[node], offsets[node + 1] - offsets[node]);
    }
  };

  void find_hubs();
  void estimate_clustering();

  bool directed_;
  Rows both_ways_;
  Rows out_;
  std::vector<uint32_t> in_degrees_;
  std::vector<bool> is_second_kind_;
  std::vector<float> closure_;
  int64_t most_degree_ = 0;
  std::vector<Link> hidden_;
};

}  // namespace ty::graph
