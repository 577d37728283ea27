#pragma once

// Which samples make each batch, and how each is cropped. All of it follows from the seed and the batch's number.

#include "engine/core/shuffle.h"
#include "engine/models/network/recipe.h"
#include "engine/nn/kernels/samples.h"

namespace ty::network {

std::vector<uint32_t> all_rows(int64_t count);

/// Returns the crop at the middle of a sample, which is what is scored.
kernels::Crop centred(const InputPlan& input, uint32_t row);

/// As in Caffe, the epochs run into each other, so every batch is full.
class Sampler {
 public:
  Sampler(const Recipe& recipe, std::vector<uint32_t> rows);

  void append(uint64_t batch, std::vector<kernels::Crop>& crops);
  /// Returns the share of the next sample that mixup blends into each, or 0.
  float mix(uint64_t batch) const;

 private:
  uint32_t row_at(uint64_t position);
  kernels::Crop crop_at(uint64_t position);

  const Recipe& recipe_;
  std::vector<uint32_t> rows_;
  std::vector<uint32_t> shuffled_;
  uint64_t shuffled_epoch_ = UINT64_MAX;
};

}  // namespace ty::network
