// The matrix by which a layer mixes each node's neighbours.
#pragma once

#include "engine/models/gnn/csr.h"

namespace ty::gnn {

enum class Convolution {
  /// Kipf and Welling's: each node gets a self-loop, and an edge is divided by the roots of both its ends' degrees.
  gcn,
  /// Hamilton, Ying and Leskovec's: the mean of the neighbours. The node itself has other weights.
  sage
};

/// `incoming` has the sources of each node's edges, and lacks the rows of the last nodes if those have none. Edge
/// weights count relative to their mean, so that their unit does not decide what a self-loop is worth. In a GCN's
/// matrix, each row begins with its own node.
Csr propagation_matrix(const Adjacency& incoming, int64_t nodes, Convolution convolution);
/// For an undirected graph, the transpose of GraphSAGE's matrix has the same columns, with these weights.
std::vector<float> transposed_mean_weights(const Adjacency& both_ways);

}  // namespace ty::gnn
