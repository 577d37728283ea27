#pragma once

#include <deque>

#include "engine/models/gnn/device_graph.h"
#include "engine/models/gnn/layers.h"
#include "engine/nn/executor.h"

namespace ty::gnn {

/// Some nodes with their labels, on a device.
struct LabelledNodes {
  /// It only allocates.
  LabelledNodes(nn::Engine& engine, int64_t count, int64_t graph_nodes, bool with_transpose);
  void upload(nn::Engine& engine, const RowList& nodes, std::span<const float> labels) const;

  /// It picks their rows out of all.
  nn::SparseMatrix picker;
  float* targets;
};

/// The net that runs a model over the whole graph, with every neighbour. It goes layer by layer, and through each
/// layer in chunks of nodes. So all it holds for every node is one layer's products and the next one's.
class Inference {
 public:
  enum class Result { outputs, vectors };
  struct Options {
    Result result = Result::outputs;
    /// If it is given, the net ends in the loss and the accuracy on these nodes.
    const LabelledNodes* scored = nullptr;
    int64_t chunk_nodes = 1 << 16;
  };
  /// An array with a row for each node, which may be too large for a value of a net.
  struct Stored {
    nn::Shape shape;
    /// These two are those of the program that was compiled last.
    nn::Var var = nn::kNone;
    nn::kernels::Array array;
  };

  Inference(const Architecture& architecture, const DeviceGraph& graph, const Options& options);

  const nn::Net& net() { return layers_.builder.net(); }
  /// The layout may be that of the training net.
  nn::ProgramSpec spec(const nn::ParameterLayout& layout, nn::kernels::Type type);
  /// Runs the compiled program. Its totals from the second on are the sums of the loss and the accuracy.
  nn::kernels::StepState run(const nn::Executor& executor, nn::Sequence& program);
  /// Returns a row for each node, without padding. The net must have run, and score nothing.
  std::vector<float> download(nn::Engine& engine) const;

 private:
  struct StoredPaths {
    Stored* neighbours = nullptr;
    Stored* own = nullptr;
  };

  Stored* make_stored(int layer);
  StoredPaths make_paths(int layer);
  void store(nn::ValueId rows, int64_t first, Stored* into);
  void store(const Paths& rows, int64_t first, const StoredPaths& into);
  nn::ValueId sums_of(int layer, const StoredPaths& projected, int64_t first, int64_t count);

  const DeviceGraph& graph_;
  Layers layers_;
  std::deque<Stored> stored_;
  Stored* result_ = nullptr;
  int64_t result_width_;
};

/// Returns each node's outputs or its vector, which are the last hidden layer's values. `prefix` picks the weights.
std::vector<float> run_network(const HostGraph& graph, const Architecture& architecture, const State& weights,
                               const std::string& prefix, const Inference::Options& options, const Device& device,
                               nn::kernels::Type type);

}  // namespace ty::gnn
