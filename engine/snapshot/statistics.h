#pragma once

// Computes the statistics that tell whether a state is healthy, and how two states differ.

#include <optional>
#include <string>
#include <vector>

#include "engine/snapshot/snapshot.h"

namespace ty {

inline constexpr int kHistogramBins = 40;

struct TensorStatistics {
  double min = 0;
  double max = 0;
  double mean = 0;
  double deviation = 0;
  int64_t zeros = 0;
  std::vector<int64_t> histogram;  ///< The bins have one width, and span `min` to `max`.
};

struct TensorReport {
  TensorInfo info;
  std::optional<TensorStatistics> statistics;  ///< It is present for a tensor of floats that is not empty.
};

/// The numbers must be finite, as those of a loaded snapshot are.
std::vector<TensorReport> describe_tensors(const State& state, const Progress& progress = {});

struct TensorDistance {
  double largest = 0;            ///< This is the largest difference between two numbers at the same index.
  double relative = 0;           ///< This is the L2 norm of the difference, over the larger of the two norms.
  std::optional<double> cosine;  ///< It is absent if either tensor is all zeros.
};

struct TensorChange {
  enum class Kind { same, changed, reshaped, only_first, only_second };

  std::string name;
  Kind kind = Kind::same;
  std::optional<TensorDistance> distance;  ///< It is present for a tensor of floats that changed.
};

/// Says how each tensor differs between two states. Tensors are matched by name.
std::vector<TensorChange> compare_tensors(const State& first, const State& second, const Progress& progress = {});

}  // namespace ty
