#pragma once

// What a person looks at to tell whether a state is healthy, and how two states differ.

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
  std::vector<int64_t> histogram;  ///< Even bins from `min` to `max`.
};

struct TensorReport {
  TensorInfo info;
  std::optional<TensorStatistics> statistics;  ///< For floats, if there are any.
};

/// The numbers must be finite, as those of a loaded snapshot are.
std::vector<TensorReport> describe_tensors(const State& state, const Progress& progress = {});

struct TensorDistance {
  double largest = 0;            ///< Between two numbers in the same place.
  double relative = 0;           ///< The length of the difference, over that of the longer tensor.
  std::optional<double> cosine;  ///< Unless one is all zeros.
};

struct TensorChange {
  enum class Kind { same, changed, reshaped, only_first, only_second };

  std::string name;
  Kind kind = Kind::same;
  std::optional<TensorDistance> distance;  ///< For floats that changed.
};

/// Matches tensors by name.
std::vector<TensorChange> compare_tensors(const State& first, const State& second, const Progress& progress = {});

}  // namespace ty
