#pragma once

#include "engine/family/lists.h"
#include "engine/models/graph/proposals/pair_score.h"

namespace ty::graph {

/// How many of the likeliest pairs were edges that had been hidden.
struct Precision {
  int64_t count = 0;
  double own = 0;
  /// Adamic-Adar's or, between two kinds of node, that of the product of the degrees.
  double baseline = 0;
  bool is_baseline_popularity = false;
  /// In a directed graph: Adamic-Adar's, if the reverses of edges come first.
  std::optional<double> with_reverses;
};

/// Scores and proposes the edges of a run's graph. Any thread may call it.
class LinkPredictor {
 public:
  /// Learns the score. `scored` are the vectors from before any refit, which have not seen the `held_out` edges.
  /// `vectors` must outlive it.
  LinkPredictor(Graph graph, bool directed, const Embedding& vectors, const Embedding& scored,
                std::span<const uint32_t> held_out, uint64_t seed, const Progress& progress);

  /// Says what the score is made of, if that is less than usual.
  std::vector<Text> notices() const;

  /// `pairs` is flat: source, target, source, target ...
  std::vector<float> score(std::span<const uint32_t> pairs, const Progress& progress) const;

  /// Writes source,target,score.
  std::vector<Text> write_list(const ListQuery& query, RowSink& rows, const Progress& progress) const;

  /// Measures the whole score against edges that the graph lacks. `edges` is flat.
  Precision precision_on(std::span<const uint32_t> edges, int64_t count, const Device& device,
                         const Progress& progress) const;
  /// Hides a tenth of the graph's own edges that the score has not learned from, and measures its first stage on them.
  Precision precision_within(int64_t count, const Progress& progress) const;

 private:
  struct Proposal {
    float score;
    Link link;
  };
  using Propose = std::function<void(Neighborhood& around, size_t place, std::vector<Proposal>& found)>;

  static std::vector<Proposal> best_pairs(const LinkGraph& graph, std::span<const uint32_t> sources, int64_t count,
                                          const Propose& propose, const Progress& progress);
  static Precision judge(const LinkGraph& graph, std::span<const uint32_t> sources, std::span<const Proposal> proposals,
                         std::span<const Link> truth, const Progress& progress);
  std::vector<Proposal> propose(std::span<const uint32_t> sources, int64_t count, const Device& device,
                                const Progress& progress) const;

  Graph graph_;
  Embedding vectors_;
  uint64_t seed_;
  PairScore score_;
  LinkGraph whole_;
};

}  // namespace ty::graph
