#pragma once

#include "engine/models/gnn/inference.h"
#include "engine/models/gnn/neighbour_sampler.h"
#include "engine/nn/training.h"

namespace ty::gnn {

struct TrainingOutline {
  GraphOutline graph;
  int64_t train_nodes = 0;
  int64_t validation_nodes = 0;
};

/// All that training holds on a device, and its nets. The constructor only allocates, so a plan makes one on an engine
/// that counts.
class TrainingSetup {
 public:
  /// The most steps of one call to the executor.
  static constexpr int64_t kMostSteps = 64;

  TrainingSetup(nn::Engine& engine, const RunSpec& spec, const Architecture& architecture,
                const TrainingOutline& outline, nn::kernels::Type type);

  nn::ProgramSpec training_spec();

 private:
  const nn::Net& build_net();
  nn::ValueId add_whole_graph();
  nn::ValueId add_sampled_batch();
  int64_t arena_bytes();

  uint64_t seed_;
  nn::kernels::Type type_;

 public:
  const DeviceGraph graph;
  /// With sampled batches, `train` has room for one batch's labels.
  const std::optional<NeighbourSampler> sampler;
  const LabelledNodes train;
  const std::optional<LabelledNodes> validation;
  /// It is null unless the settings weigh the classes.
  float* const class_weights;
  Layers layers;
  const nn::ParameterLayout layout;
  /// It is there if there are nodes to validate on.
  std::optional<Inference> validator;
  const nn::Executor executor;
  const nn::TrainingArrays arrays;
};

}  // namespace ty::gnn
