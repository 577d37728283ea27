#include "engine/models/gnn/device_graph.h"

#include "engine/nn/compiler/emitter.h"
#include "engine/nn/sparse_rows.h"

namespace ty::gnn {

nn::EngineOptions engine_options(const Device& device) {
  return {.device = device, .deterministic = true, .workspace_bytes = int64_t{64} << 20};
}

HostGraph::HostGraph(const NodeGraph& given_graph, const Features& given_features, const Architecture& architecture)
    : graph(given_graph),
      features(given_features),
      propagation(propagation_matrix(graph.incoming(), graph.nodes(), architecture.convolution)),
      sparse_features(architecture.sparse ? features.as_sparse() : Csr()) {}

GraphOutline HostGraph::outline() const {
  return {.nodes = graph.nodes(),
          .entries = std::ssize(propagation.columns),
          .directed = graph.is_directed(),
          .feature_entries = std::ssize(sparse_features.columns)};
}

DeviceGraph::DeviceGraph(nn::Engine& engine, const GraphOutline& outline, const Architecture& architecture,
                         nn::kernels::Type type, bool with_transposes)
    : engine_(engine), architecture_(architecture), type_(type), with_transposes_(with_transposes) {
  const nn::SparseSize edges = {outline.nodes, outline.entries};
  propagation_.transposed = propagation_.rows = nn::allocate_sparse_rows(engine, "graph", edges);
  if (with_transposes && outline.directed) {
    propagation_.transposed = nn::allocate_sparse_rows(engine, "transposed graph", edges);
  } else if (with_transposes && architecture.convolution == Convolution::sage) {
    propagation_.transposed.weights = engine.allocate_array<float>("transposed graph", outline.entries);
  }
  if (!architecture.sparse) {
    const int64_t bytes = outline.nodes * padded(architecture.inputs) * nn::kernels::bytes_of_type(type);
    own_ = engine.allocate("features", bytes);
    aggregated_ = engine.allocate("aggregated features", bytes);
    return;
  }
  sparse_features_.rows = nn::allocate_sparse_rows(engine, "features", {outline.nodes, outline.feature_entries});
  if (!with_transposes) return;
  sparse_features_.transposed =
      nn::allocate_sparse_rows(engine, "transposed features", {architecture.inputs, outline.feature_entries});
}

nn::kernels::Array DeviceGraph::from(void* rows, int64_t first) const {
  const int64_t row_bytes = padded(architecture_.inputs) * nn::kernels::bytes_of_type(type_);
  return {nn::advanced(static_cast<std::byte*>(rows), first * row_bytes), type_};
}

void DeviceGraph::upload(const HostGraph& host) const {
  nn::upload_sparse_rows(engine_, propagation_.rows, host.propagation.view());
  if (with_transposes_ && host.graph.is_directed()) {
    nn::upload_sparse_rows(engine_, propagation_.transposed, transposed(host.propagation.view(), nodes()).view());
  } else if (with_transposes_ && architecture_.convolution == Convolution::sage) {
    const std::vector<float> weights = transposed_mean_weights(host.graph.incoming());
    engine_.upload(propagation_.transposed.weights, std::as_bytes(std::span(weights)));
    engine_.finish();
  }
  if (!architecture_.sparse) return upload_dense(host.features);
  nn::upload_sparse_rows(engine_, sparse_features_.rows, host.sparse_features.view());
  if (!with_transposes_) return;
  nn::upload_sparse_rows(engine_, sparse_features_.transposed,
                         transposed(host.sparse_features.view(), architecture_.inputs).view());
}

void DeviceGraph::upload_dense(const Features& features) const {
  constexpr int64_t kNumbersAtOnce = 1 << 22;
  const int64_t width = padded(architecture_.inputs);
  const int64_t rows_at_once = std::max<int64_t>(kNumbersAtOnce / width, 1);
  std::vector<float> values;
  std::vector<nn::kernels::Bf16> halves;
  for (int64_t first = 0; first < nodes(); first += rows_at_once) {
    const int64_t count = std::min(rows_at_once, nodes() - first);
    values.assign(count * width, 0);
    features.write_dense(first, count, width, values.data());
    halves.resize(type_ == nn::kernels::Type::bf16 ? values.size() : 0);
    for (size_t at = 0; at < halves.size(); ++at) nn::kernels::narrow(values[at], halves[at]);
    engine_.upload(own_features(first).data,
                   halves.empty() ? std::as_bytes(std::span(values)) : std::as_bytes(std::span(halves)));
    engine_.finish();
  }
  // It runs once, so a hub's row is not worth the memory for sums of blocks.
  nn::kernels::SparseRows whole_rows = propagation_.rows;
  whole_rows.blocks = 0;
  const std::unique_ptr<nn::Sequence> aggregation =
      engine_.prepare({nn::kernels::SparseProduct{.rows = whole_rows.rows,
                                                  .channels = static_cast<uint32_t>(width),
                                                  .type = type_,
                                                  .matrix = whole_rows,
                                                  .x = own_,
                                                  .to = {aggregated_features()}}});
  aggregation->run();
  engine_.finish();
}

}  // namespace ty::gnn
