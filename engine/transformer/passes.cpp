#include "engine/transformer/passes.h"

#include <bit>

namespace ty::transformer {
namespace {

/// The host waits for the device after this many launches.
constexpr int64_t kLaunchesAtOnce = 16;

int64_t largest_inputs(const std::vector<PassRecipe>& recipes) {
  int64_t bytes = 0;
  for (const PassRecipe& recipe : recipes)
    bytes = std::max(bytes, StagedSource::bytes_of(recipe.make_net(recipe.most_tokens)));
  return bytes;
}

/// A GPU pads by 3% on average, since each size costs it a CUDA graph. The CPU pads by less.
int64_t padded_size(int64_t tokens, bool on_gpu) {
  const auto power = static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(tokens)));
  const int64_t step = on_gpu ? std::max<int64_t>(128, power / 16) : std::max<int64_t>(8, power / 64);
  return std::max<int64_t>(1, (tokens + step - 1) / step) * step;
}

}  // namespace

Passes::Passes(nn::Engine& engine, const nn::Net& whole, const ComputeOptions& compute, uint64_t seed,
               std::vector<PassRecipe> recipes)
    : on_gpu_(compute.device.is_gpu()),
      type_(compute.type()),
      seed_(seed),
      recipes_(std::move(recipes)),
      layout_(whole, false),
      source_(engine, largest_inputs(recipes_), on_gpu_ ? kLaunchesAtOnce : 1),
      arena_bytes_(largest_arena()),
      executor_(engine, layout_, type_, arena_bytes_, kLaunchesAtOnce) {}

nn::ProgramSpec Passes::spec_of(const nn::Net& net, const PassRecipe& recipe) {
  nn::ProgramSpec spec{.net = net,
                       .layout = layout_,
                       .source = source_,
                       .work = recipe.work,
                       .type = type_,
                       .seed = seed_,
                       .label_smoothing = recipe.label_smoothing};
  for (const auto& [name, value] : net.outputs) spec.kept.push_back(value);
  return spec;
}

int64_t Passes::largest_arena() {
  int64_t bytes = 0;
  for (const PassRecipe& recipe : recipes_)
    bytes = std::max(bytes, nn::arena_bytes(spec_of(recipe.make_net(recipe.most_tokens), recipe)));
  return bytes;
}

void Passes::bind(const nn::WeightArrays& weights, const nn::kernels::Gradients& gradients) {
  weights_ = weights;
  gradients_ = gradients;
}

const Pass& Passes::pass(size_t recipe, int64_t tokens) {
  const PassRecipe& wanted = recipes_[recipe];
  if (tokens > wanted.most_tokens) throw std::logic_error("A pass has more tokens than its recipe allows");
  const int64_t size = std::min(padded_size(tokens, on_gpu_), wanted.most_tokens);
  if (const auto found = passes_.find({recipe, size}); found != passes_.end()) return found->second;
  nn::Net net = wanted.make_net(size);
  const nn::ProgramSpec spec = spec_of(net, wanted);
  // Fewer tokens can pack into a larger arena.
  if (nn::arena_bytes(spec) > arena_bytes_) return pass(recipe, size + 1);
  nn::Program program = executor_.compile(spec, weights_, gradients_);
  if (wanted.finish) wanted.finish(program);
  std::unique_ptr<nn::Sequence> sequence = executor_.engine().prepare(std::move(program.kernels));
  return passes_[{recipe, size}] = {std::move(net), std::move(program.kept), std::move(sequence)};
}

std::span<float> Passes::result_staging(size_t floats) {
  if (results_.size() < floats * sizeof(float))
    results_ = executor_.engine().allocate_staging(static_cast<int64_t>(floats * sizeof(float)));
  return {reinterpret_cast<float*>(results_.data()), floats};
}

double Passes::run(std::span<const Launch> launches) {
  double loss = 0;
  while (!launches.empty()) {
    std::vector<nn::kernels::BatchInfo> batches;
    for (const Launch& launch : launches.first(std::min<size_t>(launches.size(), kLaunchesAtOnce)))
      batches.push_back(launch.batch);
    loss += executor_.run({}, source_, batches, [&](size_t at) { launches[at].queue(); }).totals[0];
    launches = launches.subspan(batches.size());
  }
  return loss;
}

}  // namespace ty::transformer
