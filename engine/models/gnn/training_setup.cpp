#include "engine/models/gnn/training_setup.h"

namespace ty::gnn {
namespace {

const GnnSettings& settings_of(const RunSpec& spec) { return spec.settings.as<GnnSettings>(); }

int64_t batch_size_of(const RunSpec& spec, const TrainingOutline& outline) {
  return Schedule(settings_of(spec), outline.train_nodes).batch_size;
}

nn::kernels::OptimizerRule adam_for(const RunSpec& spec, const Architecture& architecture) {
  // Smoothing adds up that many terms, so smaller weights give the same outputs. The decay makes up for that.
  const double decay = settings_of(spec).weight_decay() * (1 + architecture.smoothing_steps);
  return {.optimizer = nn::kernels::Optimizer::adam, .momentum = 0.9F, .weight_decay = static_cast<float>(decay)};
}

/// Makes the value in its place, since some of these cannot be moved.
template <class T, class... Arguments>
std::optional<T> made_if(bool wanted, Arguments&&... arguments) {
  if (!wanted) return std::nullopt;
  return std::optional<T>(std::in_place, std::forward<Arguments>(arguments)...);
}

}  // namespace

TrainingSetup::TrainingSetup(nn::Engine& engine, const RunSpec& spec, const Architecture& architecture,
                             const TrainingOutline& outline, nn::kernels::Type type)
    : seed_(spec.seed),
      type_(type),
      graph(engine, outline.graph, architecture, type, settings_of(spec).batch_size() == 0),
      sampler(made_if<NeighbourSampler>(settings_of(spec).batch_size() > 0, engine, graph, architecture,
                                        batch_size_of(spec, outline), settings_of(spec).neighbors())),
      train(engine, batch_size_of(spec, outline), graph.nodes(), !sampler),
      validation(made_if<LabelledNodes>(outline.validation_nodes > 0, engine, outline.validation_nodes, 0, false)),
      class_weights(trimmed(settings_of(spec).class_weights()).empty()
                        ? nullptr
                        : engine.allocate_array<float>("labels", architecture.outputs())),
      layers(architecture),
      layout(build_net(), false),
      validator(made_if<Inference>(validation.has_value(), architecture, graph,
                                   Inference::Options{.scored = validation ? &*validation : nullptr})),
      executor(engine, layout, type, arena_bytes(), kMostSteps),
      arrays(executor, {adam_for(spec, architecture)}) {}

nn::ProgramSpec TrainingSetup::training_spec() {
  return {.net = layers.builder.net(),
          .layout = layout,
          .source = layers,
          .work = nn::ProgramSpec::Work::train,
          .type = type_,
          .seed = seed_};
}

int64_t TrainingSetup::arena_bytes() {
  return std::max(nn::arena_bytes(training_spec()), validator ? nn::arena_bytes(validator->spec(layout, type_)) : 0);
}

const nn::Net& TrainingSetup::build_net() {
  const nn::Shape shape = {train.picker.rows.rows, 1};
  const nn::ValueId targets = layers.input("targets", shape, [this, shape](nn::Lowering& layer) {
    if (sampler) sampler->draw(layer);
    layer.soft_labels = {.labels = layer->outputs[0], .class_weights = class_weights};
    return layer.to.external(shape, nn::Layout::row_major, {train.targets});
  });
  layers.add_loss(sampler ? add_sampled_batch() : add_whole_graph(), targets, false);
  nn::Net& net = layers.builder.net();
  for (nn::Parameter& parameter : net.parameters) {
    if (parameter.shape.size() == 1) parameter.decay_factor = 0;
  }
  return net;
}

nn::ValueId TrainingSetup::add_whole_graph() {
  const Architecture& architecture = layers.architecture;
  const nn::Shape shape = {graph.nodes(), padded(architecture.inputs)};
  nn::ValueId sums = architecture.sparse
                         ? layers.propagate(0, layers.project(graph.sparse_features()), graph.propagation())
                         : layers.transform(0, {layers.input("aggregated features", shape, graph.aggregated_features()),
                                                layers.input("features", shape, graph.own_features())});
  // The products come first, so the last layer aggregates rows that are only as wide as the outputs.
  for (int layer = 1; layer < architecture.layers; ++layer)
    sums = layers.propagate(layer, layers.project(layer, layers.activate(layer - 1, sums)), graph.propagation());
  nn::ValueId outputs = sums;
  for (int step = 0; step < architecture.smoothing_steps; ++step)
    outputs = layers.builder.add("smoothing", nn::Aggregate{graph.propagation()}, {outputs, sums});
  return layers.builder.add("training nodes", nn::Aggregate{train.picker}, {outputs});
}

nn::ValueId TrainingSetup::add_sampled_batch() {
  const Architecture& architecture = layers.architecture;
  const int64_t width = padded(architecture.inputs);
  const auto leaves_of = [&](const char* name, nn::kernels::Array all) {
    return layers.input(name, {sampler->leaves().rows, width}, [=, this](nn::Lowering& layer) {
      return nn::multiply_sparse(
          layer.to, {sampler->leaves(), layer.to.external({graph.nodes(), width}, nn::Layout::row_major, all)});
    });
  };
  nn::ValueId sums = layers.transform(
      0, {leaves_of("aggregated features", graph.aggregated_features()), leaves_of("features", graph.own_features())});
  // The aggregations come first, so the products have only the parents' rows.
  for (int layer = 1; layer < architecture.layers; ++layer) {
    const nn::ValueId hidden = layers.activate(layer - 1, sums);
    const int hop = architecture.layers - 1 - layer;
    Paths paths = {layers.builder.add("neighbours", nn::Aggregate{sampler->aggregation(hop)}, {hidden})};
    if (architecture.self_path) paths.own = layers.builder.add("own", nn::Aggregate{sampler->own_rows(hop)}, {hidden});
    sums = layers.transform(layer, paths);
  }
  return sums;
}

}  // namespace ty::gnn
