#pragma once

// Link prediction. A pair's score is the cosine of its two exported vectors, so anyone can reproduce it.

#include <span>

#include "engine/data/node_files.h"
#include "engine/family/family.h"

namespace ty::graph {

/// `edges` and `non_edges` each hold at least one pair of rows, flattened.
double link_auc(const Embedding& embedding, std::span<const uint32_t> edges, std::span<const uint32_t> non_edges);

/// Ranks the edges of `file` against its pairs marked 0 or, if it has none, against other pairings of their nodes.
Evaluation evaluate_links(const Embedding& embedding, const DataFile& file, const Settings& training_options,
                          uint64_t seed);

/// Writes "source,target,prediction". A pair with an unknown node keeps its row, with an empty prediction.
ExportResult predict_links(const Embedding& embedding, const DataFile& file, const Settings& training_options,
                           const fs::path& to, const ExportOptions& options, const Progress& progress);

}  // namespace ty::graph
