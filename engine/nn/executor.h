#pragma once

// A net on a device. Training steps and forward passes are built on it.

#include <functional>

#include "engine/nn/compiler/program.h"
#include "engine/nn/engine.h"

namespace ty::nn {

/// Returns bf16 if it is wanted and the device is a GPU that has it, and otherwise fp32.
kernels::Type compute_type(const Device& device, bool wants_bf16);
/// The workspace follows from the net's largest arrays.
EngineOptions engine_options(const Net& net, kernels::Type type, const Device& device, bool deterministic);
/// Loads the device's module.
std::unique_ptr<Engine> open_engine(const EngineOptions& options);

/// A copy of all parameters in the device's order. `halves` is there only where the net computes in bf16.
struct WeightArrays {
  float* full = nullptr;
  kernels::Bf16* halves = nullptr;
};

/// Holds the arena and the step state. Its programs share them, so only one runs at a time.
class Executor {
 public:
  /// It only allocates. The engine and the layout must outlive it.
  Executor(Engine& engine, const ParameterLayout& layout, kernels::Type type, int64_t arena_bytes,
           int64_t most_batches);

  Engine& engine() const { return engine_; }
  const ParameterLayout& layout() const { return layout_; }
  kernels::StepState* state() const { return state_; }
  /// How many batches one call of run() may have.
  int64_t most_batches() const { return most_batches_; }

  WeightArrays allocate_weights(const std::string& name) const;
  /// Both take or give the parameters in their plain form.
  void upload(const WeightArrays& to, std::span<const float> plain) const;
  std::vector<float> download(const float* from) const;
  /// Returns the kernel that rounds `full` into `halves`, ready to run.
  std::unique_ptr<Sequence> prepare_rounding(const WeightArrays& weights) const;

  Program compile(const ProgramSpec& spec, const WeightArrays& weights, const kernels::Gradients& gradients = {}) const;
  /// Stages each of the batches that the source has selected, and calls `launch` with its index. Returns the state when
  /// all are done. Throws InputError if a layer of `net` met an index outside its range.
  kernels::StepState run(const Net& net, BatchSource& source, std::span<const kernels::BatchInfo> batches,
                         const std::function<void(size_t batch)>& launch) const;

 private:
  Engine& engine_;
  const ParameterLayout& layout_;
  kernels::Type type_;
  int64_t most_batches_;
  void* arena_;
  kernels::StepState* state_;
  kernels::BatchInfo* batches_;
};

}  // namespace ty::nn
