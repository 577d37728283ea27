#pragma once

// The score of a pair of nodes is the chance that it is among a tenth of the edges that was hidden.
//
// It is learned in two stages. The first hides tenths of the edges, and learns to find them again from the structure
// that is left. The vectors have been trained on those edges, so they cannot take part. The second learns what their
// cosine adds from the edges that the run held out.

#include <array>

#include "engine/export/embedding.h"
#include "engine/models/graph/proposals/neighborhood.h"

namespace ty::graph {

float cosine(const Embedding& embedding, int64_t source, int64_t target);

/// Returns the test of whether an edge is in that tenth of them, from 0 to 9. Nothing learns from the first.
LinkGraph::EdgeTest in_tenth(int tenth, bool directed, uint64_t seed);

/// Returns the nodes that have edges, or a random share of them that has about `most_edges` in all.
std::vector<uint32_t> some_sources(const LinkGraph& graph, int64_t most_edges, uint64_t seed);

class PairScore {
 public:
  /// Learns the first stage. In a graph with too few edges for that, the score only ranks by the short paths.
  PairScore(const Graph& graph, bool directed, uint64_t seed, const Progress& progress);

  /// Learns the second, unless there are too few `held_out` edges. `vectors` have never been trained on them.
  void weigh_cosine(const Graph& graph, const Embedding& vectors, std::span<const uint32_t> held_out,
                    const Progress& progress);

  bool is_learned() const { return !coefficients_.empty(); }
  bool uses_cosine() const { return stage_two_.has_value(); }

  /// Returns the first stage's logit.
  float by_structure(const Neighborhood& around, uint32_t target) const;
  float probability(float by_structure, float cosine) const;

 private:
  /// Writes 1, the standardised features, and the product of each two.
  void expand(std::span<const float> features, std::span<float> terms) const;
  float logit(std::span<const float> features) const;

  bool directed_;
  uint64_t seed_;
  size_t features_ = 0;
  /// For each feature: its mean, one over its deviation, and the least and the most that were learned from.
  std::vector<std::array<float, 4>> scales_;
  std::vector<float> coefficients_;
  /// Those of 1, the first stage's logit, and the cosine.
  std::optional<std::array<float, 3>> stage_two_;
};

}  // namespace ty::graph
