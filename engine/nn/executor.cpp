#include "engine/nn/executor.h"

#include <algorithm>
#include <cstdlib>

#include "engine/device/module.h"

namespace ty::nn {
namespace {

/// By default oneDNN's idle threads spin for milliseconds, which on busy cores makes training ten times as slow. It is
/// set as the library loads, while there is no other thread.
[[maybe_unused]] const int kShortSpin = ::setenv("GOMP_SPINCOUNT", "3000", 0);

}  // namespace

kernels::Type compute_type(const Device& device, bool wants_bf16) {
  const bool older = device.compute_capability > 0 && device.compute_capability < 80;
  return device.is_gpu() && !older && wants_bf16 ? kernels::Type::bf16 : kernels::Type::f32;
}

EngineOptions engine_options(const Net& net, kernels::Type type, const Device& device, bool deterministic) {
  int64_t largest = 0;
  for (const Value& value : net.values) largest = std::max(largest, count_of(value.shape));
  // cuDNN's quick fp32 algorithms work on transposed copies, of the filter and of a slice of the batch.
  int64_t copied_bytes = largest * 2;
  for (const Parameter& parameter : net.parameters) {
    if (parameter.layout == Layout::channels_last) copied_bytes = std::max(copied_bytes, count_of(parameter.shape) * 8);
  }
  const int64_t stream_mib = type == kernels::Type::f32 ? std::clamp<int64_t>(copied_bytes >> 20, 16, 512)
                                                        : std::clamp<int64_t>(largest >> 20, 16, 128);
  return {device, deterministic, (2 * stream_mib) << 20};
}

std::unique_ptr<Engine> open_engine(const EngineOptions& options) {
  return load_module<EngineModule>(options.device.is_gpu() ? "nn-cuda" : "nn-cpu").make_engine(options);
}

Executor::Executor(Engine& engine, const ParameterLayout& layout, kernels::Type type, int64_t arena_bytes,
                   int64_t most_batches)
    : engine_(engine),
      layout_(layout),
      type_(type),
      most_batches_(most_batches),
      arena_(engine.allocate("activations", arena_bytes)),
      state_(engine.allocate_array<kernels::StepState>("clock", 1)),
      batches_(engine.allocate_array<kernels::BatchInfo>("schedule", most_batches)) {}

WeightArrays Executor::allocate_weights(const std::string& name) const {
  return {engine_.allocate_array<float>(name, layout_.size()),
          type_ == kernels::Type::bf16 ? engine_.allocate_array<kernels::Bf16>(name + " in bf16", layout_.size())
                                       : nullptr};
}

std::unique_ptr<Sequence> Executor::prepare_rounding(const WeightArrays& weights) const {
  return engine_.prepare(
      {kernels::Copy{static_cast<uint32_t>(layout_.size()), {weights.full}, {{weights.halves, kernels::Type::bf16}}}});
}

void Executor::upload(const WeightArrays& to, std::span<const float> plain) const {
  const std::vector<float> values = layout_.to_device(plain);
  engine_.upload(to.full, std::as_bytes(std::span(values)));
  const std::unique_ptr<Sequence> rounding = to.halves != nullptr ? prepare_rounding(to) : nullptr;
  if (rounding) rounding->run();
  engine_.finish();
}

std::vector<float> Executor::download(const float* from) const {
  std::vector<float> values(layout_.size());
  engine_.download(std::as_writable_bytes(std::span(values)), from);
  return layout_.to_plain(values);
}

Program Executor::compile(const ProgramSpec& spec, const WeightArrays& weights,
                          const kernels::Gradients& gradients) const {
  return nn::compile(spec, {state_, batches_, weights.full, weights.halves, gradients}, arena_);
}

kernels::StepState Executor::run(const Net& net, BatchSource& source, std::span<const kernels::BatchInfo> batches,
                                 const std::function<void(size_t)>& launch) const {
  const kernels::StepState start;
  engine_.upload(state_, std::as_bytes(std::span(&start, 1)));
  engine_.upload(batches_, std::as_bytes(batches));
  for (size_t batch = 0; batch < batches.size(); ++batch) {
    source.stage(batch);
    launch(batch);
  }
  kernels::StepState end;
  engine_.download(std::as_writable_bytes(std::span(&end, 1)), state_);
  if (end.faulty_layer == 0) return end;
  const Layer& layer = net.layers.at(end.faulty_layer - 1);
  throw InputError(
      {net.file, layer.line},
      TY_TEXT(
          "The layer \"{0}\" was given the label or index {1}, which is outside its range. Give it more outputs, or correct the data."),
      layer.name, static_cast<double>(end.faulty_value));
}

}  // namespace ty::nn
