#include "engine/models/network/machine.h"

#include <algorithm>
#include <cstdlib>

#include "engine/device/module.h"

namespace ty::network {

namespace {

/// By default oneDNN's idle threads spin for milliseconds, which on busy cores makes training ten times as slow. It is
/// set as the library loads, while there is no other thread.
[[maybe_unused]] const int kShortSpin = ::setenv("GOMP_SPINCOUNT", "3000", 0);

}  // namespace

ops::Type type_on(const Recipe& recipe, const Device& device) {
  const bool older = device.compute_capability > 0 && device.compute_capability < 80;
  return device.is_gpu() && !older && recipe.settings.precision() == NetSettings::BF16 ? ops::Type::bf16
                                                                                       : ops::Type::f32;
}

EngineOptions engine_options(const Recipe& recipe, const Device& device) {
  int64_t largest = 0;
  for (const Blob& blob : recipe.train.blobs) largest = std::max(largest, count_of(blob.shape));
  // cuDNN's quick fp32 algorithms work on transposed copies, of the filter and of a slice of the batch.
  int64_t copied_bytes = largest * 2;
  for (const Parameter& parameter : recipe.train.parameters) {
    if (parameter.shape.size() == 4) copied_bytes = std::max(copied_bytes, count_of(parameter.shape) * 8);
  }
  const int64_t lane_mib = type_on(recipe, device) == ops::Type::f32 ? std::clamp<int64_t>(copied_bytes >> 20, 16, 512)
                                                                     : std::clamp<int64_t>(largest >> 20, 16, 128);
  return {device, recipe.settings.deterministic(), (2 * lane_mib) << 20};
}

std::unique_ptr<Engine> open_engine(const Recipe& recipe, const Device& device) {
  return load_module<EngineModule>(device.is_gpu() ? "network-cuda" : "network-cpu")
      .make_engine(engine_options(recipe, device));
}

bool streams(const Recipe& recipe, int64_t rows) {
  return rows * recipe.input.sample_bytes() > recipe.settings.resident_mib() << 20;
}

Machine::Machine(Engine& engine, const Recipe& recipe, ops::Type type, int64_t arena_bytes)
    : engine_(engine),
      recipe_(recipe),
      type_(type),
      most_batches_(
          std::max<int64_t>(recipe.settings.iter_size(), std::clamp<int64_t>((1 << 16) / recipe.share.whole, 1, 1024))),
      arena_(engine.allocate("activations", arena_bytes)),
      clock_(allocate<ops::Clock>("clock", 1)),
      beats_(allocate<ops::Beat>("schedule", most_batches_)),
      draws_(allocate<ops::Draw>("draws", most_batches_ * recipe.batch_size())),
      mean_(allocate<float>("input mean", recipe.input.stored.size())),
      scale_(allocate<float>("input scale", recipe.input.stored.channels)) {}

WeightArrays Machine::allocate_weights(const std::string& name, const ParameterLayout& layout) const {
  return {allocate<float>(name, layout.size()),
          type_ == ops::Type::bf16 ? allocate<ops::Bf16>(name + " in bf16", layout.size()) : nullptr};
}

void Machine::upload(float* to, const ParameterLayout& layout, std::span<const float> plain) const {
  upload(WeightArrays{to}, layout, plain);
}

void Machine::upload(const WeightArrays& to, const ParameterLayout& layout, std::span<const float> plain) const {
  const std::vector<float> values = layout.to_device(plain);
  engine_.upload(to.full, std::as_bytes(std::span(values)));
  if (to.halves != nullptr) {
    const auto copy =
        engine_.prepare({ops::Copy{static_cast<uint32_t>(layout.size()), {to.full}, {{to.halves, ops::Type::bf16}}}});
    copy->run();
    engine_.finish();
  }
  engine_.finish();
}

std::vector<float> Machine::download(const float* from, const ParameterLayout& layout) const {
  std::vector<float> values(layout.size());
  engine_.download(std::as_writable_bytes(std::span(values)), from);
  return layout.to_plain(values);
}

void Machine::set_normaliser(const Normaliser& normaliser) {
  const SampleShape& stored = recipe_.input.stored;
  mean_by_pixel_ = std::ssize(normaliser.mean) != stored.channels;
  if (std::ssize(normaliser.scale) != stored.channels ||
      (mean_by_pixel_ && std::ssize(normaliser.mean) != stored.size())) {
    throw Error(TY_TEXT("The snapshot's tensors do not fit this run's settings. Restore another one."));
  }
  engine_.upload(mean_, std::as_bytes(std::span(normaliser.mean)));
  engine_.upload(scale_, std::as_bytes(std::span(normaliser.scale)));
  engine_.finish();
}

Wiring Machine::wiring(const Feeder& feeder, const WeightArrays& weights) const {
  const InputPlan& input = recipe_.input;
  Wiring wiring{.clock = clock_,
                .beats = beats_,
                .samples = {.channels = input.seen.channels,
                            .height = input.seen.height,
                            .width = input.seen.width,
                            .stored_height = input.stored.height,
                            .stored_width = input.stored.width,
                            .clock = clock_,
                            .draws = draws_,
                            .floats = input.floats,

                            .mean_by_pixel = mean_by_pixel_,
                            .mean = mean_,
                            .scale = scale_},
                .weights = weights.full,
                .halves = weights.halves};
  feeder.wire(wiring);
  return wiring;
}

ops::Clock Machine::play(const Net& net, Feeder& feeder, const Batches& batches,
                         const std::function<void(size_t)>& run) const {
  const size_t size = net.input_shape()[0];
  const std::span<const ops::Draw> draws = batches.draws;
  const ops::Clock start;
  engine_.upload(clock_, std::as_bytes(std::span(&start, 1)));
  engine_.upload(beats_, std::as_bytes(std::span(batches.beats)));
  engine_.upload(draws_, std::as_bytes(draws.first(batches.beats.size() * size)));
  for (size_t beat = 0; beat < batches.beats.size(); ++beat) {
    const auto rest = draws.subspan((beat + 1) * size);
    feeder.stage(draws.subspan(beat * size, size), rest.first(std::min(size, rest.size())));
    run(beat);
  }
  ops::Clock end;
  engine_.download(std::as_writable_bytes(std::span(&end, 1)), clock_);
  if (end.faulty_layer == 0) return end;
  const Layer& layer = net.layers[end.faulty_layer - 1];
  throw InputError(
      {net.file, layer.line},
      TY_TEXT(
          "The layer \"{0}\" was given the label or index {1}, which is outside its range. Give it more outputs, or correct the data."),
      layer.name, static_cast<double>(end.faulty_value));
}

}  // namespace ty::network
