#pragma once

#include "engine/models/network/feeder.h"
#include "engine/nn/training.h"

namespace ty::network {

/// Everything that training holds on a device. Constructing it only allocates, so a plan builds one on a
/// CountingEngine.
struct TrainingSetup {
  TrainingSetup(nn::Engine& engine, const Recipe& from, const Device& device);

  nn::ProgramSpec training();
  nn::ProgramSpec validation();

  const Recipe& recipe;
  kernels::Type type;
  nn::ParameterLayout layout;
  FeedArrays feed_arrays;
  Feeder feeder;
  /// It is null unless the data has a validation split, and this rank validates.
  std::unique_ptr<Feeder> validation_feeder;
  nn::Executor executor;
  nn::TrainingArrays arrays;
};

/// Returns the bytes of a TrainingSetup, with what its engine holds itself.
int64_t training_bytes(const Recipe& recipe, const Device& device);

}  // namespace ty::network
