#pragma once

#include <array>
#include <future>

#include "engine/core/progress.h"
#include "engine/models/network/input_statistics.h"

namespace ty::network {

/// The device memory that the feeders of a run share. The constructor only allocates.
struct FeedArrays {
  FeedArrays(nn::Engine& on, const Recipe& from);

  /// Call it before a program is compiled.
  void set_normalization(const InputNormalization& normalization);

  nn::Engine& engine;
  const Recipe& recipe;
  kernels::Crop* crops;
  float* mean;
  float* scale;
  bool mean_by_pixel = false;
  /// It is null unless the run trains with class weights.
  float* class_weights = nullptr;
};

/// Gets one split's samples to the device: all at once, or `streamed` a batch at a time while the next is being
/// decoded.
class Feeder : public nn::BatchSource {
 public:
  /// It only allocates.
  Feeder(const FeedArrays& arrays, const InputPlan& input, int64_t rows, int target_width, int64_t batch_size,
         bool streamed);

  void load(std::shared_ptr<const SampleSet> samples, std::span<const float> targets, const Progress& progress);
  bool streamed() const { return streamed_; }
  /// Selects that many batches for training. The crops may go on for one more batch, which is then read ahead.
  void select_crops(std::vector<kernels::Crop> crops, size_t batches);

  void fill(nn::Lowering& layer) const override;
  void select(std::span<const uint32_t> rows) override;
  void stage(size_t batch) override;

 private:
  nn::Var emit_samples(nn::Lowering& layer) const;
  void read(std::span<const uint32_t> rows, std::span<std::byte> to) const;
  void start_reading(std::span<const kernels::Crop> batch);

  const FeedArrays& arrays_;
  nn::Engine& engine_;
  InputPlan input_;
  size_t batch_size_;
  bool streamed_;
  std::byte* samples_;
  float* targets_;
  int64_t target_count_;
  std::shared_ptr<const SampleSet> source_;
  std::vector<kernels::Crop> crops_;
  std::array<std::span<std::byte>, 2> staging_;
  int turn_ = 0;
  std::vector<uint32_t> reading_rows_;
  /// It comes last, so that the reading ends before what it uses is destroyed.
  std::future<void> reading_;
};

}  // namespace ty::network
