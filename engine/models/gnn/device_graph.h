#pragma once

#include "engine/models/gnn/features.h"
#include "engine/models/gnn/recipe.h"
#include "engine/nn/engine.h"

namespace ty::gnn {

/// The sizes that decide what a graph takes on a device.
struct GraphOutline {
  int64_t nodes = 0;
  /// Those of the propagation matrix.
  int64_t entries = 0;
  bool directed = false;
  /// Those of sparse features.
  int64_t feature_entries = 0;
};

/// A graph's matrices in main memory, on their way to a device. The graph and the features must outlive it.
struct HostGraph {
  HostGraph(const NodeGraph& given_graph, const Features& given_features, const Architecture& architecture);
  GraphOutline outline() const;

  const NodeGraph& graph;
  const Features& features;
  Csr propagation;
  Csr sparse_features;
};

/// The propagation matrix and the features on a device. Dense features never change, so their aggregation, which is
/// the first layer's, is done once here.
class DeviceGraph {
 public:
  /// It only allocates. The transposed matrices are for gradients through the whole graph.
  DeviceGraph(nn::Engine& engine, const GraphOutline& outline, const Architecture& architecture, nn::kernels::Type type,
              bool with_transposes);
  void upload(const HostGraph& host) const;

  int64_t nodes() const { return propagation_.rows.rows; }
  const nn::SparseMatrix& propagation() const { return propagation_; }
  const nn::SparseMatrix& sparse_features() const { return sparse_features_; }
  /// These two return the dense rows from that node on.
  nn::kernels::Array own_features(int64_t first = 0) const { return from(own_, first); }
  nn::kernels::Array aggregated_features(int64_t first = 0) const { return from(aggregated_, first); }

 private:
  nn::kernels::Array from(void* rows, int64_t first) const;
  void upload_dense(const Features& features) const;

  nn::Engine& engine_;
  Architecture architecture_;
  nn::kernels::Type type_;
  bool with_transposes_;
  nn::SparseMatrix propagation_;
  nn::SparseMatrix sparse_features_;
  void* own_ = nullptr;
  void* aggregated_ = nullptr;
};

/// The workspace is for the products of the weights' gradients, which sum over all nodes in parts.
nn::EngineOptions engine_options(const Device& device);

}  // namespace ty::gnn
