#pragma once

// Which samples make each batch, and how each is cut. All of it follows from the seed and the batch's number.

#include "engine/models/network/ops/feed.h"
#include "engine/models/network/recipe.h"

namespace ty::network {

/// Rows of the data's training split, each list ascending.
struct Split {
  std::vector<uint32_t> train;
  std::vector<uint32_t> held_out;
};

Split split_rows(const Recipe& recipe);

/// 0, 1, 2 ...
std::vector<uint32_t> all_rows(int64_t count);

/// The middle of a sample, as it is scored.
ops::Draw centred(const InputPlan& input, uint32_t row);

/// As in Caffe, the epochs run into each other, so every batch is full.
class TrainingDraws {
 public:
  TrainingDraws(const Recipe& recipe, std::vector<uint32_t> rows);

  void append(uint64_t batch, std::vector<ops::Draw>& draws);
  /// The share of the next sample in each, or 0 without mixup.
  float mix(uint64_t batch) const;

 private:
  uint32_t row_at(uint64_t position);
  ops::Draw draw(uint64_t position);

  const Recipe& recipe_;
  std::vector<uint32_t> rows_;
  std::vector<uint32_t> shuffled_;
  uint64_t shuffled_epoch_ = UINT64_MAX;
};

}  // namespace ty::network
