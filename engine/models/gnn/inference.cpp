#include "engine/models/gnn/inference.h"

#include "engine/core/memory_claim.h"
#include "engine/nn/compiler/lowering.h"
#include "engine/nn/sparse_rows.h"

namespace ty::gnn {
namespace {

using Stored = Inference::Stored;

/// Copies a chunk into its rows of a stored array. The first chunk makes that array in the arena.
struct StoreRows {
  Stored* into;
  int64_t first;

  void infer(nn::LayerDraft& layer) const { layer.add_output_like_input(); }
  void lower(nn::Lowering& layer) const {
    nn::Emitter& to = layer.to;
    const nn::Var rows = layer.input();
    const nn::kernels::Type type = to.type(rows);
    if (first == 0) into->var = to.make(into->shape, type);
    into->array = to[into->var];
    const int64_t offset = first * into->shape[1] * nn::kernels::bytes_of_type(type);
    // With nothing to apply, this kernel is the copy that moves the widest words.
    to.emit(nn::kernels::ApplyChannels{.rows = static_cast<uint32_t>(to.shape(rows)[0]),
                                       .channels = static_cast<uint32_t>(into->shape[1]),
                                       .type = type,
                                       .x = to[rows].data,
                                       .y = nn::advanced(static_cast<std::byte*>(into->array.data), offset)});
    layer.set_output(rows);
  }
};

/// Does what nn::Aggregate does, with stored arrays as its inputs.
struct AggregateStored {
  nn::kernels::SparseRows matrix;
  const Stored* x;
  const Stored* addend = nullptr;
  bool bias = false;

  void infer(nn::LayerDraft& layer) const {
    if (bias) layer.add_parameter({"bias", {x->shape[1]}});
    layer.add_output(nn::Shape{matrix.rows, x->shape[1]});
  }
  void lower(nn::Lowering& layer) const {
    layer.set_output(nn::multiply_sparse(layer.to, {.matrix = matrix,
                                                    .x = x->var,
                                                    .addend = addend != nullptr ? addend->var : nn::kNone,
                                                    .bias = layer.parameter(0)}));
  }
};

}  // namespace

LabelledNodes::LabelledNodes(nn::Engine& engine, int64_t count, int64_t graph_nodes, bool with_transpose)
    : targets(engine.allocate_array<float>("labels", count)) {
  const auto allocate = [&](int64_t rows) {
    return nn::allocate_sparse_rows(engine, "labels",
                                    {.rows = rows, .entries = count, .weighted = false, .long_rows = false});
  };
  picker.rows = allocate(count);
  if (with_transpose) picker.transposed = allocate(graph_nodes);
}

void LabelledNodes::upload(nn::Engine& engine, const RowList& nodes, std::span<const float> labels) const {
  engine.upload(targets, std::as_bytes(labels));
  const Csr picked = selection(nodes);
  nn::upload_sparse_rows(engine, picker.rows, picked.view());
  if (picker.transposed.rows > 0)
    nn::upload_sparse_rows(engine, picker.transposed, transposed(picked.view(), picker.transposed.rows).view());
}

Inference::Inference(const Architecture& architecture, const DeviceGraph& graph, const Options& options)
    : graph_(graph),
      layers_(architecture),
      result_width_(options.result == Result::vectors ? architecture.dim : architecture.outputs()) {
  const LabelledNodes* scored = options.scored;
  const nn::ValueId targets = layers_.input("targets", {scored != nullptr ? scored->picker.rows.rows : 1, 1},
                                            nn::kernels::Array{scored != nullptr ? scored->targets : nullptr});
  const auto for_chunks = [&](const auto& add) {
    for (int64_t first = 0; first < graph.nodes(); first += options.chunk_nodes)
      add(first, std::min(options.chunk_nodes, graph.nodes() - first));
  };
  StoredPaths projected = architecture.sparse ? make_paths(0) : StoredPaths();
  if (architecture.sparse) {
    for_chunks([&](int64_t first, int64_t count) {
      store(layers_.project({graph.sparse_features().rows.window(first, count)}), first, projected);
    });
  }
  const int last = architecture.layers - (options.result == Result::vectors ? 2 : 1);
  result_ = make_stored(last);
  for (int layer = 0; layer <= last; ++layer) {
    const StoredPaths next = layer < last ? make_paths(layer + 1) : StoredPaths();
    for_chunks([&](int64_t first, int64_t count) {
      nn::ValueId rows = sums_of(layer, projected, first, count);
      if (layer + 1 < architecture.layers) rows = layers_.activate(layer, rows);
      layer == last ? store(rows, first, result_) : store(layers_.project(layer + 1, rows), first, next);
    });
    projected = next;
  }
  const Stored* unsmoothed = result_;
  for (int step = 0; options.result == Result::outputs && step < architecture.smoothing_steps; ++step) {
    const Stored* before = std::exchange(result_, make_stored(last));
    for_chunks([&](int64_t first, int64_t count) {
      const AggregateStored op{graph.propagation().rows.window(first, count), before, unsmoothed};
      store(layers_.builder.add("smoothing", op, {}), first, result_);
    });
  }
  if (scored != nullptr)
    layers_.add_loss(layers_.builder.add("scored", AggregateStored{scored->picker.rows, result_}, {}), targets, true);
  layers_.builder.net().set_training(false);
}

Stored* Inference::make_stored(int layer) {
  return &stored_.emplace_back(Stored{{graph_.nodes(), layers_.architecture.width_of(layer)}});
}

Inference::StoredPaths Inference::make_paths(int layer) {
  return {make_stored(layer), layers_.architecture.self_path ? make_stored(layer) : nullptr};
}

void Inference::store(nn::ValueId rows, int64_t first, Stored* into) {
  layers_.builder.add("store", StoreRows{into, first}, {rows});
}

void Inference::store(const Paths& rows, int64_t first, const StoredPaths& into) {
  store(rows.neighbours, first, into.neighbours);
  if (into.own != nullptr) store(rows.own, first, into.own);
}

nn::ValueId Inference::sums_of(int layer, const StoredPaths& projected, int64_t first, int64_t count) {
  if (projected.neighbours == nullptr) {
    const nn::Shape shape = {count, padded(layers_.architecture.inputs)};
    return layers_.transform(0, {layers_.input("aggregated features", shape, graph_.aggregated_features(first)),
                                 layers_.input("features", shape, graph_.own_features(first))});
  }
  const AggregateStored op{.matrix = graph_.propagation().rows.window(first, count),
                           .x = projected.neighbours,
                           .addend = projected.own,
                           .bias = layers_.has_bias(layer)};
  return layers_.builder.add(Layers::name_of(layer), op, {});
}

nn::ProgramSpec Inference::spec(const nn::ParameterLayout& layout, nn::kernels::Type type) {
  return {.net = net(), .layout = layout, .source = layers_, .work = nn::ProgramSpec::Work::score, .type = type};
}

nn::kernels::StepState Inference::run(const nn::Executor& executor, nn::Sequence& program) {
  const nn::kernels::BatchInfo batch{.rows = static_cast<uint32_t>(net().batch_size())};
  return executor.run(net(), layers_, {&batch, 1}, [&](size_t /*batch*/) { program.run(); });
}

std::vector<float> Inference::download(nn::Engine& engine) const {
  constexpr int64_t kRowsAtOnce = 1 << 14;
  const int64_t nodes = result_->shape[0], stride = result_->shape[1];
  const int64_t row_bytes = stride * nn::kernels::bytes_of_type(result_->array.type);
  require_memory(4 * static_cast<double>(nodes * result_width_));
  std::vector<float> values(nodes * result_width_), piece(std::min(nodes, kRowsAtOnce) * stride);
  const nn::kernels::Array copied = {piece.data(), result_->array.type};
  for (int64_t first = 0; first < nodes; first += kRowsAtOnce) {
    const int64_t count = std::min(kRowsAtOnce, nodes - first);
    engine.download(std::as_writable_bytes(std::span(piece)).first(count * row_bytes),
                    static_cast<const std::byte*>(result_->array.data) + first * row_bytes);
    for (int64_t row = 0; row < count; ++row) {
      for (int64_t at = 0; at < result_width_; ++at)
        values[(first + row) * result_width_ + at] = copied[row * stride + at];
    }
  }
  return values;
}

std::vector<float> run_network(const HostGraph& graph, const Architecture& architecture, const State& weights,
                               const std::string& prefix, const Inference::Options& options, const Device& device,
                               nn::kernels::Type type) {
  const std::unique_ptr<nn::Engine> engine = nn::open_engine(engine_options(device));
  const DeviceGraph on_device(*engine, graph.outline(), architecture, type, false);
  Inference inference(architecture, on_device, options);
  const nn::ParameterLayout layout(inference.net(), false);
  const nn::ProgramSpec spec = inference.spec(layout, type);
  const nn::Executor executor(*engine, layout, type, nn::arena_bytes(spec), 1);
  const nn::WeightArrays arrays = executor.allocate_weights("weights");
  if (!device.is_gpu()) require_memory(static_cast<double>(engine->held_bytes()));
  on_device.upload(graph);
  executor.upload(arrays, weights_in(weights, prefix, layout));
  const std::unique_ptr<nn::Sequence> program = engine->prepare(executor.compile(spec, arrays).kernels);
  inference.run(executor, *program);
  return inference.download(*engine);
}

}  // namespace ty::gnn
