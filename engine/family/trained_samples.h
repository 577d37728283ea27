#pragma once

// Keeps what a model was trained on out of its scores.

#include <span>
#include <vector>

#include "engine/data/samples.h"
#include "engine/data/table.h"
#include "engine/family/model.h"
#include "engine/family/verdict.h"

namespace ty {

/// The rows that a model is scored on.
struct ScoredRows {
  std::vector<uint32_t> rows;
  ScoredSplit split = ScoredSplit::holdout;
  /// The mean label in training, if that is known and is one number.
  std::optional<double> trained_mean;
};

/// These leave out the rows of `scored` that are copies of those `trained` on, with a notice. If no other is left, or
/// `scored` is a file that holds the run's own data, all rows stay and their split becomes `training`.
void leave_out_trained(const Table& own, std::span<const uint32_t> trained, const Table& scored, ScoredRows& rows,
                       std::vector<Text>& notices);
void leave_out_trained(const SampleSet& own, std::span<const uint32_t> trained, const SampleSet& scored,
                       ScoredRows& rows, std::vector<Text>& notices);

/// Loads the run's data to compare other data with. If that is gone, it adds a notice and returns nothing.
std::optional<DatasetContents> data_to_compare(const ModelContext& context, std::vector<Text>& notices,
                                               const Progress& progress);

/// Adds the notice that counts what was left out, if anything was.
void note_left_out(size_t trained, size_t all, std::vector<Text>& notices);
/// Does the same for what the vectors of a warm start may have been trained on.
void note_known_to_start(size_t known, size_t all, std::vector<Text>& notices);
/// Returns whether so many rows of our own split give a score, and adds a notice if they do not.
bool are_enough_to_score(int64_t held_out, std::vector<Text>& notices);

}  // namespace ty
