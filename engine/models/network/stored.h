#pragma once

// A network's state. docs/internals/networks.md lists its tensors.

#include <array>

#include "engine/core/tensor.h"
#include "engine/models/network/input_statistics.h"

namespace ty::network {

// Each holds all parameters in the plain form.
inline constexpr const char* kWeightsTensor = "weights";
inline constexpr const char* kAverageTensor = "average";
inline constexpr const char* kBestTensor = "best";
inline constexpr std::array<const char*, 2> kHistoryTensors = {"history", "second_history"};
/// The lowest validation loss, how many validations came after it, and the run's length if it stopped short.
inline constexpr const char* kStoppingTensor = "stopping";
/// The accuracy at the lowest validation loss.
inline constexpr const char* kBestAccuracyTensor = "best_accuracy";

/// What a model must know of the data that it was trained on.
struct TrainedData {
  SampleFacts facts;
  std::vector<std::string> output_names;
  InputNormalization normalization;
  /// A table's encoding.
  std::optional<Tensor> table;

  /// The units of numbers to predict, unless they are a table's.
  TargetUnits own_units;
  Tones tones;

  TargetUnits units() const { return table ? target_units(*table) : own_units; }
};

State store_data(const TrainedData& data, int64_t step);
/// Both throw Error for a state of something else.
TrainedData recall_data(const State& state);
int64_t recall_step(const State& state);

}  // namespace ty::network
