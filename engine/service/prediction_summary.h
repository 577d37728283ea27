#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/service/sample_table.h"

namespace ty {

/// What a table of predictions says of one sample.
struct PredictionSummary {
  struct Weight {
    std::string name;
    double value = 0;
  };

  SampleCell prediction;
  std::optional<double> confidence;
  /// The likeliest first.
  std::vector<Weight> probabilities;
  /// The SHAP values that are not 0, the largest first. A positive one speaks for the predicted class, or raises the
  /// predicted number.
  std::vector<Weight> reasons;
  Thumbnail picture;
};

/// Takes a table that PredictionService::predict() gave. It may block.
PredictionSummary summary_of(const SampleTable& predictions, int64_t row);

}  // namespace ty
