#pragma once

#include "engine/models/gnn/device_graph.h"
#include "engine/nn/compiler/lowering.h"

namespace ty::gnn {

/// Draws a tree of neighbours under each node of a batch, on the device. A node that is drawn twice is computed twice.
/// That way all sizes are fixed, so one CUDA graph serves every batch, and each row has one parent, so the gradients
/// need no atomics. The first layer's aggregation is stored whole, which leaves one hop fewer than there are layers.
class NeighbourSampler {
 public:
  /// It only allocates.
  NeighbourSampler(nn::Engine& engine, const DeviceGraph& graph, const Architecture& architecture, int64_t batch_size,
                   int64_t neighbours);
  void upload() const;

  /// The batch's own nodes are to be put here.
  uint32_t* roots() const { return roots_; }
  /// Emits the kernels that draw all hops.
  void draw(nn::Lowering& layer) const;
  /// These two take the rows of a hop's children to those of its parents. Hop 0 has the batch's nodes as its parents.
  const nn::SparseMatrix& aggregation(int hop) const { return hops_[hop].aggregation; }
  const nn::SparseMatrix& own_rows(int hop) const { return hops_[hop].own_rows; }
  /// It picks the last hop's children out of all nodes.
  const nn::kernels::SparseRows& leaves() const { return hops_.back().children; }

 private:
  struct Hop {
    nn::kernels::SparseRows children;
    nn::SparseMatrix aggregation;
    nn::SparseMatrix own_rows;
  };

  nn::Engine& engine_;
  nn::kernels::SparseRows matrix_;
  bool own_first_;
  uint32_t branches_;
  uint32_t* roots_;
  std::vector<Hop> hops_;
};

}  // namespace ty::gnn
