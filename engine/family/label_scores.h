#pragma once

// Compares predicted labels with what one constant guess achieves on the same samples.

#include <optional>
#include <span>
#include <vector>

#include "engine/family/results.h"
#include "engine/family/verdict.h"

namespace ty {

/// What a model gave for one sample, or for one of its outputs.
struct Outcome {
  float truth = 0;
  float guess = 0;
  float weight = 1;
  /// The sample's row, or its group if the rows of a group are alike.
  uint32_t unit = 0;
  uint32_t output = 0;
};

/// These set the result's score. Truths and guesses are classes, and an "auc" among the metrics is what is judged. A
/// class of the result's report that is being missed gets a notice.
void judge_classes(std::vector<Outcome> outcomes, ScoredSplit split, int64_t rows, Evaluation& result);
/// It also adds the metric "r2". The baseline guesses `trained_mean`, or else the mean of the truths.
void judge_numbers(std::vector<Outcome> outcomes, std::optional<double> trained_mean, ScoredSplit split, int64_t rows,
                   Evaluation& result);

/// Returns the mean label of those rows, or nothing if there are none.
std::optional<double> mean_label(std::span<const float> labels, std::span<const uint32_t> rows);

}  // namespace ty
