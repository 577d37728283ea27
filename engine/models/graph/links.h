#pragma once

// Scores a run on edges. Its link AUC ranks pairs by the cosine of their exported vectors, so anyone can reproduce it.

#include <span>

#include "engine/data/node_files.h"
#include "engine/family/family.h"
#include "engine/family/verdict.h"
#include "engine/models/graph/holdout.h"
#include "engine/models/graph/proposals/proposals.h"

namespace ty::graph {

MetricInfo link_auc_metric();

/// `edges` and `non_edges` each hold at least one pair of rows, flattened.
double link_auc(const Embedding& embedding, std::span<const uint32_t> edges, std::span<const uint32_t> non_edges);
/// Gives the same with its interval and verdict.
Evaluation score_links(const Embedding& embedding, std::span<const uint32_t> edges, std::span<const uint32_t> non_edges,
                       ScoredSplit split);

/// What a run knows of its own edges.
struct OwnEdges {
  /// It is null if the run's data is gone.
  const Graph* graph = nullptr;
  /// These edges of the graph were never trained on.
  std::span<const uint32_t> held_out;
  Settings options;
  uint64_t seed = 0;
};

/// Ranks the edges of `file` against its pairs marked 0 or, if it has none, against other pairings of their nodes.
/// Edges that were trained on are left out, unless the split is `training`.
Evaluation evaluate_links(const Embedding& embedding, const DataFile& file, const OwnEdges& own, ScoredSplit split);

/// Returns the edges of `file` whose nodes are both known.
Pairs known_edges(const Names& names, const DataFile& file, const Settings& training_options);

/// Writes "source,target,prediction,cosine". A pair with an unknown node keeps its row, with empty cells. `predictor`
/// is asked once the file is read, and if it gives null, the prediction is the cosine.
ExportResult predict_links(const Embedding& embedding, const std::function<const LinkPredictor*()>& predictor,
                           const DataFile& file, const Settings& training_options, const fs::path& to,
                           const ExportOptions& options, const Progress& progress);

}  // namespace ty::graph
