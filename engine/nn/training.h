#pragma once

#include <array>

#include "engine/device/link.h"
#include "engine/nn/executor.h"

namespace ty::nn {

struct TrainingOptions {
  kernels::OptimizerRule optimizer;
  /// A longer gradient is scaled down to this norm, unless it is 0.
  float clip_norm = 0;
  /// How many batches' gradients a step accumulates.
  int batches_per_step = 1;
  bool averages_weights = false;
};

/// What training keeps on a device for each parameter. The constructor allocates it, zeroed.
struct TrainingArrays {
  TrainingArrays(const Executor& executor, const TrainingOptions& given);

  TrainingOptions options;
  WeightArrays weights;
  /// It is null unless the weights are averaged.
  WeightArrays average;
  kernels::Gradients gradients = {};
  /// The optimiser's state. Only some have the second array.
  std::array<float*, 2> history = {};
};

/// Returns the kernels that clip the gradients, step the optimiser, and clear the gradients again.
std::vector<Kernel> update_kernels(const TrainingArrays& arrays, uint32_t size, kernels::StepState* state);

/// A range of the gradients that the ranks sum in one all-reduce.
struct Bucket {
  size_t after = 0;  ///< This many of a batch's kernels complete it, and all buckets before it.
  int64_t offset = 0;
  int64_t count = 0;
};

/// The buckets go from the last parameter to the first, as the backward pass does, and each has about `floats`. Frozen
/// parameters are left out. `done` is Program::gradients_done.
std::vector<Bucket> find_buckets(const ParameterLayout& layout, std::span<const size_t> done, int64_t floats = 2 << 20);

/// One step of the optimiser: the gradients of its batches, their sum over the ranks, and the update.
class TrainingStep {
 public:
  /// `link` is null for a rank that is alone. It and the executor's engine must outlive this.
  TrainingStep(const Executor& executor, const ProgramSpec& spec, const TrainingArrays& arrays, Link* link = nullptr);

  /// Queues one batch. The `last` of a step sums each bucket while the backward pass goes on, and then updates.
  void run(bool last);

 private:
  /// Some kernels, and the all-reduce that follows them.
  struct Segment {
    std::unique_ptr<Sequence> kernels;
    std::span<float> summed;
    bool of_loss = false;
  };

  Link* link_;
  std::vector<Segment> segments_;
  /// It is null where the update is a part of the only segment.
  std::unique_ptr<Sequence> update_;
};

}  // namespace ty::nn
