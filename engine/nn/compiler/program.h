#pragma once

// Compiles a net into the kernels of one batch.

#include "engine/nn/batch_source.h"
#include "engine/nn/kernels/kernel.h"
#include "engine/nn/parameters.h"

namespace ty::nn {

/// What a program reads and writes outside its arena. The addresses are null while it is only being measured.
struct Bindings {
  kernels::StepState* state = nullptr;
  const kernels::BatchInfo* batches = nullptr;
  float* weights = nullptr;
  kernels::Bf16* halves = nullptr;
  kernels::Gradients gradients = {};
};

/// Which samples of each batch a rank trains on.
struct BatchShare {
  int64_t first = 0;
  int64_t whole = 0;  ///< The batch of all ranks together.
  int ranks = 1;
};

struct ProgramSpec {
  /// To predict, only the layers that lead to the kept values run. To score, all do. To train, the gradients follow.
  enum class Work { predict, score, train };

  const Net& net;
  const ParameterLayout& layout;
  BatchSource& source;
  Work work;
  kernels::Type type = kernels::Type::f32;
  /// Real values that the program leaves behind, as row-major floats.
  std::vector<ValueId> kept;
  uint64_t seed = 0;
  float label_smoothing = 0;
  /// With several ranks, their gradients and their losses add up to those of the whole batch.
  BatchShare share;
};

/// Floats that must be summed over the ranks once `after` kernels have run, and before the next one does.
struct AllReducePoint {
  size_t after = 0;
  float* values = nullptr;
  int64_t count = 0;
};

struct Program {
  std::vector<Kernel> kernels;
  std::vector<const float*> kept;
  /// The names of the values whose sums are in StepState::totals, from the second total on.
  std::vector<std::string> totals;
  std::vector<AllReducePoint> loss_all_reduces;
  /// For each of the net's parameters, after how many kernels its gradient is complete.
  std::vector<size_t> gradients_done;
};

/// Both throw InputError for a net that cannot run.
int64_t arena_bytes(const ProgramSpec& spec);
Program compile(const ProgramSpec& spec, const Bindings& bindings, void* arena);

}  // namespace ty::nn
