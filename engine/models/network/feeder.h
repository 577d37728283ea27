#pragma once

#include <array>
#include <future>

#include "engine/core/progress.h"
#include "engine/models/network/engine.h"
#include "engine/models/network/program/program.h"
#include "engine/models/network/recipe.h"

namespace ty::network {

/// Gets one split's samples to the device: all at once, or a batch at a time while the next is being decoded.
class Feeder {
 public:
  /// Only allocates.
  Feeder(Engine& engine, const InputPlan& input, int64_t rows, int target_width, int64_t batch_size, bool streamed);

  void load(std::shared_ptr<const SampleSet> samples, std::span<const float> targets, const Progress& progress);
  void wire(Wiring& wiring) const;
  bool streamed() const { return streamed_; }
  /// Call it before each batch runs. `next` may be empty.
  void stage(std::span<const ops::Draw> batch, std::span<const ops::Draw> next);

 private:
  void read(std::span<const uint32_t> rows, std::span<std::byte> to) const;
  void start_reading(std::span<const ops::Draw> batch);

  Engine& engine_;
  InputPlan input_;
  bool streamed_;
  std::byte* samples_;
  float* targets_;
  int64_t target_count_;
  std::shared_ptr<const SampleSet> source_;
  std::array<std::span<std::byte>, 2> staging_;
  int turn_ = 0;
  std::vector<uint32_t> reading_rows_;
  /// Last, so that it ends before what it uses.
  std::future<void> reading_;
};

}  // namespace ty::network
