#pragma once

// A batch of packed texts has any number of tokens, and a program has fixed shapes. So a net is compiled for a few
// sizes, as they occur, and a batch is padded to the next. All the programs share one arena.

#include "engine/nn/executor.h"
#include "engine/transformer/staged_source.h"

namespace ty::transformer {

struct ComputeOptions {
  Device device;
  /// It takes effect only on a GPU that has bf16.
  bool bf16 = true;
  bool deterministic = false;

  nn::kernels::Type type() const { return nn::compute_type(device, bf16); }
  nn::EngineOptions engine() const { return {device, deterministic, int64_t{64} << 20}; }
};

/// One use of a net. Its programs keep the net's outputs, in the order of their names.
struct PassRecipe {
  std::function<nn::Net(int64_t tokens)> make_net;
  nn::ProgramSpec::Work work = nn::ProgramSpec::Work::predict;
  int64_t most_tokens = 1;
  /// It may append kernels.
  std::function<void(nn::Program&)> finish;
  float label_smoothing = 0;
};

struct Pass {
  nn::Net net;
  std::vector<const float*> kept;
  std::unique_ptr<nn::Sequence> sequence;
};

/// What the host does to queue one program: it writes the inputs into the source, sends them, and runs the program.
struct Launch {
  nn::kernels::BatchInfo batch;
  std::function<void()> queue;
};

class Passes {
 public:
  /// It only allocates. `whole` has every parameter that the recipes' nets have. The engine must outlive it.
  Passes(nn::Engine& engine, const nn::Net& whole, const ComputeOptions& compute, uint64_t seed,
         std::vector<PassRecipe> recipes);

  const nn::Executor& executor() const { return executor_; }
  const StagedSource& source() const { return source_; }
  bool on_gpu() const { return on_gpu_; }
  int64_t most_tokens(size_t recipe) const { return recipes_[recipe].most_tokens; }

  /// Names the arrays that all programs use. Call it before the first pass().
  void bind(const nn::WeightArrays& weights, const nn::kernels::Gradients& gradients = {});
  /// Returns a recipe's program for at least that many tokens, which lasts as long as this does.
  const Pass& pass(size_t recipe, int64_t tokens);
  /// Waits for the launches, and returns the sum of their losses, each times its samples. The caller has checked every
  /// index among their inputs.
  double run(std::span<const Launch> launches);
  /// Returns staging memory for results. It is allocated when it is first asked for, and then used again.
  std::span<float> result_staging(size_t floats);

 private:
  nn::ProgramSpec spec_of(const nn::Net& net, const PassRecipe& recipe);
  int64_t largest_arena();

  bool on_gpu_;
  nn::kernels::Type type_;
  uint64_t seed_;
  std::vector<PassRecipe> recipes_;
  nn::ParameterLayout layout_;
  StagedSource source_;
  int64_t arena_bytes_;
  nn::Executor executor_;
  nn::WeightArrays weights_;
  nn::kernels::Gradients gradients_ = {};
  std::span<std::byte> results_;
  std::map<std::pair<size_t, int64_t>, Pass> passes_;
};

}  // namespace ty::transformer
