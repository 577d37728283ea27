#pragma once

// A network's state. docs/networks.md lists its tensors.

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

/// What a model must know of the data that it was trained on.
struct DataMemory {
  SampleFacts facts;
  std::vector<std::string> output_names;
  Normaliser normaliser;
  /// The encoding, for a table.
  std::optional<Tensor> table;

  /// Of numbers to predict that are not a table's.
  TargetUnits own_units;

  TargetUnits units() const { return table ? target_units(*table) : own_units; }
};

State store_data(const DataMemory& data, int64_t step);
/// Both throw Error for a state of something else.
DataMemory recall_data(const State& state);
int64_t recall_step(const State& state);

/// Null if it has none.
const Tensor* optional_tensor(const State& state, std::string_view name);

}  // namespace ty::network
