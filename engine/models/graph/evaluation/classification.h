#pragma once

#include <cstdint>

#include "engine/data/dataset.h"
#include "engine/export/embedding.h"
#include "engine/export/row_writer.h"
#include "engine/family/estimate.h"

namespace ty::graph {

struct Classification {
  double micro_f1 = 0;
  double macro_f1 = 0;
  int64_t labelled_nodes = 0;  ///< The nodes that the file names.
  int64_t unknown_nodes = 0;   ///< Those among them that have no vector. They are left out.
  std::vector<Text> notices;
  /// Of the micro-F1, beside that of giving each node the commonest labels.
  Estimate estimate;
};

/// Throws InputError for a file that classify_nodes() would refuse for its form, so that no training goes before that.
void check_labels(const DataFile& labels, const Names& names);

/// Scores an embedding as the DeepWalk paper does. One-vs-rest logistic regression (C = 5) is fitted to the unit
/// vectors of a random `train_fraction` of the labelled nodes. Each other node is given its k likeliest labels, k being
/// how many it has. The scores are means over `repeats` splits, which follow from the seed and the file alone.
/// Throws InputError if the file has too few nodes or labels to learn from, or more than 10,000 labels.
Classification classify_nodes(const Embedding& embedding, const DataFile& labels, double train_fraction, int repeats,
                              uint64_t seed, const Progress& progress = {});

/// Fits the same classifier to all the labelled nodes, and writes name,prediction,confidence,label for the `asked`
/// rows. If nodes have several labels, each likely one is predicted, with a | between them. Returns notices.
std::vector<Text> write_labels(const Embedding& embedding, const DataFile& labels, std::span<const uint32_t> asked,
                               RowSink& rows, const Progress& progress);

}  // namespace ty::graph
