#pragma once

// Fits a linear layer to fixed features: logistic or ridge regression, by L-BFGS on the CPU.

#include "engine/core/progress.h"
#include "engine/data/samples.h"

namespace ty::network::vision {

/// A head's weights are a row for each output, and then the biases, as a net's Linear layer has them.
struct HeadShape {
  TargetKind targets = TargetKind::one_class;
  int64_t outputs = 0;
  int64_t width = 0;

  int64_t size() const { return outputs * (width + 1); }
  /// Writes a score for each output.
  void apply(std::span<const float> weights, std::span<const float> features, std::span<float> scores) const;
  /// Returns a sample's loss as the net's own layer does, and replaces the scores by its gradient.
  double loss(std::span<float> scores, std::span<const float> sample_targets) const;
};

struct HeadExample {
  std::span<const float> features;
  std::span<const float> targets;
  float weight = 1;
  /// Copies of a picture have the same, and are never on both sides of a fold.
  uint64_t hash = 0;
};

/// Returns the weight of an example with these targets. `class_weights` may be empty.
inline float weight_of(std::span<const float> targets, std::span<const float> class_weights) {
  return class_weights.empty() ? 1 : class_weights[static_cast<size_t>(targets[0])];
}

double mean_loss(const HeadShape& shape, std::span<const float> head, std::span<const HeadExample> examples);

/// It serves where there is too little data to choose one.
inline constexpr double kUsualPenalty = 0.03;

/// Minimises the sum of the losses, plus penalty / 2 times that of the squared weights. The penalty is for features
/// that are centred, and scaled to a mean squared length of 1. A `rough` fit stops after a few iterations. `progress`
/// is only asked whether to stop.
std::vector<float> fit_head(const HeadShape& shape, std::span<const HeadExample> examples, double penalty, bool rough,
                            const Progress& progress = {});

/// Returns the penalty with the lowest loss in cross-validation. The examples must be in a random order.
double choose_penalty(const HeadShape& shape, std::span<const HeadExample> examples, const Progress& progress = {});

/// Returns a rough estimate of the time that choosing and fitting take on one core.
double fitting_seconds(const HeadShape& shape, int64_t examples);

}  // namespace ty::network::vision
