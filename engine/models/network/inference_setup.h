#pragma once

#include "engine/models/network/feeder.h"
#include "engine/nn/forward_pass.h"

namespace ty::network {

/// Everything that running a test net holds on a device. Each sample is read once, so all are streamed. Constructing
/// it only allocates, so a plan builds one on a CountingEngine.
struct InferenceSetup {
  /// `labelled_rows` counts the samples if the losses are to run, and is 0 otherwise. The recipe and the net must
  /// outlive it.
  InferenceSetup(nn::Engine& engine, const Recipe& recipe, const Device& device, const CaffeNet& net,
                 const SampleFacts& samples, std::vector<ValueId> kept, int64_t labelled_rows = 0);

  /// Takes the weights in their plain form. The pass runs on whichever samples the feeder has loaded.
  nn::ForwardPass start(std::span<const float> plain, const InputNormalization& normalization);

  nn::ParameterLayout layout;
  FeedArrays feed_arrays;
  Feeder feeder;
  nn::ProgramSpec spec;
  nn::Executor executor;
  nn::WeightArrays weights;
};

}  // namespace ty::network
