#include "engine/models/network/feeder.h"

#include <algorithm>
#include <numeric>

#include "engine/core/parallel.h"
#include "engine/models/network/sampler.h"
#include "engine/nn/compiler/lowering.h"

namespace ty::network {

FeedArrays::FeedArrays(nn::Engine& on, const Recipe& from)
    : engine(on),
      recipe(from),
      crops(engine.allocate_array<kernels::Crop>("draws", recipe.most_batches() * recipe.batch_size())),
      mean(engine.allocate_array<float>("input mean", recipe.input.stored.size())),
      scale(engine.allocate_array<float>("input scale", recipe.input.stored.channels)) {}

void FeedArrays::set_normalization(const InputNormalization& normalization) {
  const SampleShape& stored = recipe.input.stored;
  mean_by_pixel = std::ssize(normalization.mean) != stored.channels;
  if (std::ssize(normalization.scale) != stored.channels ||
      (mean_by_pixel && std::ssize(normalization.mean) != stored.size())) {
    throw Error(TY_TEXT("The snapshot's tensors do not fit this run's settings. Restore another one."));
  }
  engine.upload(mean, std::as_bytes(std::span(normalization.mean)));
  engine.upload(scale, std::as_bytes(std::span(normalization.scale)));
  engine.finish();
}

Feeder::Feeder(const FeedArrays& arrays, const InputPlan& input, int64_t rows, int target_width, int64_t batch_size,
               bool streamed)
    : arrays_(arrays),
      engine_(arrays.engine),
      input_(input),
      batch_size_(batch_size),
      streamed_(streamed),
      samples_(engine_.allocate_array<std::byte>("samples", (streamed ? batch_size : rows) * input.sample_bytes())),
      targets_(engine_.allocate_array<float>("targets", rows * target_width)),
      target_count_(rows * target_width) {
  if (!streamed) return;
  for (std::span<std::byte>& buffer : staging_) buffer = engine_.allocate_staging(batch_size * input.sample_bytes());
}

void Feeder::read(std::span<const uint32_t> rows, std::span<std::byte> to) const {
  const int64_t bytes = input_.sample_bytes();
  parallel_for(std::ssize(rows), std::max<int64_t>(1, (1 << 15) / bytes), [&](int64_t begin, int64_t end) {
    for (int64_t at = begin; at < end; ++at) input_.read(*source_, rows[at], to.subspan(at * bytes, bytes));
  });
}

void Feeder::load(std::shared_ptr<const SampleSet> samples, std::span<const float> targets, const Progress& progress) {
  constexpr int64_t kPieceBytes = int64_t{32} << 20;
  source_ = std::move(samples);
  if (std::ssize(targets) == target_count_) engine_.upload(targets_, std::as_bytes(targets));
  const Bytes packed = streamed_ || input_.reader ? Bytes() : source_->packed(input_.stored);
  engine_.upload(samples_, packed);
  engine_.finish();
  if (streamed_ || !packed.empty()) return;
  const int64_t bytes = input_.sample_bytes();
  std::vector<uint32_t> rows;
  std::vector<std::byte> piece;
  for (int64_t first = 0; first < source_->rows(); first += std::ssize(rows)) {
    progress.report(TY_TEXT("Reading samples"), static_cast<double>(first) / static_cast<double>(source_->rows()));
    rows.resize(std::min(source_->rows() - first, kPieceBytes / bytes + 1));
    std::iota(rows.begin(), rows.end(), first);
    piece.resize(rows.size() * bytes);
    read(rows, piece);
    engine_.upload(samples_ + first * bytes, piece);
    engine_.finish();
  }
}

nn::Var Feeder::emit_samples(nn::Lowering& layer) const {
  nn::Emitter& to = layer.to;
  const NetSettings& settings = arrays_.recipe.settings;
  const nn::Value& value = layer.output();
  // In bf16, the indices that an Embed layer takes would be rounded.
  const bool holds_indices =
      std::ranges::any_of(layer.net.layers, [](const Layer& each) { return each.operation.is<nn::Embedding>(); });
  const nn::Var samples = to.make(value.shape, holds_indices ? kernels::Type::f32 : layer.spec.type, value.layout);
  const auto channels = static_cast<uint32_t>(input_.seen.channels);
  const bool resample = layer.trains() && settings.min_crop_area() < 1;
  const bool augments = resample || (layer.trains() && (settings.shift() > 0 || settings.cutout() > 0));
  if (input_.floats && input_.stored.size() == channels && !augments && !input_.reverse_channels) {
    to.emit(kernels::GatherVectors{.count = to.count(samples),
                                   .width = channels,
                                   .state = layer.state(),
                                   .crops = arrays_.crops,
                                   .samples = reinterpret_cast<const float*>(samples_),
                                   .streamed = streamed_,
                                   .mean = arrays_.mean,
                                   .scale = arrays_.scale,
                                   .to = to[samples]});
    return samples;
  }
  const uint32_t span = channels <= 4 ? channels : 1;
  to.emit(kernels::GatherImages{.count = to.count(samples) / span,
                                .span = span,
                                .batch = static_cast<uint32_t>(value.shape[0]),
                                .channels = input_.seen.channels,
                                .height = input_.seen.height,
                                .width = input_.seen.width,
                                .stored_height = input_.stored.height,
                                .stored_width = input_.stored.width,
                                .state = layer.state(),
                                .crops = arrays_.crops,
                                .samples = samples_,
                                .floats = input_.floats,
                                .streamed = streamed_,
                                .resample = resample,
                                .reverse_channels = input_.reverse_channels,
                                .mean_by_pixel = arrays_.mean_by_pixel,
                                .mean = arrays_.mean,
                                .scale = arrays_.scale,
                                .to = to[samples]});
  return samples;
}

void Feeder::fill(nn::Lowering& layer) const {
  nn::Emitter& to = layer.to;
  const Recipe& recipe = arrays_.recipe;
  layer.set_output(emit_samples(layer));
  if (layer->outputs.size() < 2 || !layer.is_needed(layer->outputs[1])) return;
  const nn::Var targets = to.make(layer.output(1).shape, kernels::Type::f32);
  if (layer.trains()) {
    const bool mixes_classes = recipe.settings.mixup() > 0 && recipe.data.targets == TargetKind::one_class;
    layer.soft_labels = {layer->outputs[1], mixes_classes ? to.make_like(targets) : nn::kNone, arrays_.class_weights};
  }
  to.emit(kernels::GatherTargets{.count = to.count(targets),
                                 .width = static_cast<uint32_t>(count_of(to.shape(targets), 1)),
                                 .state = layer.state(),
                                 .crops = arrays_.crops,
                                 .targets = targets_,
                                 .to = to.floats(targets),
                                 .others = to.floats(layer.soft_labels.mixed_in)});
  layer.set_output(targets, 1);
}

void Feeder::select(std::span<const uint32_t> rows) {
  std::vector<kernels::Crop> crops(rows.size());
  std::ranges::transform(rows, crops.begin(), [this](uint32_t row) { return centred(input_, row); });
  select_crops(std::move(crops), rows.size() / batch_size_);
}

void Feeder::select_crops(std::vector<kernels::Crop> crops, size_t batches) {
  crops_ = std::move(crops);
  engine_.upload(arrays_.crops, std::as_bytes(std::span(crops_).first(batches * batch_size_)));
}

void Feeder::start_reading(std::span<const kernels::Crop> batch) {
  reading_ = {};
  reading_rows_.resize(batch.size());
  std::ranges::transform(batch, reading_rows_.begin(), &kernels::Crop::row);
  reading_ = std::async(std::launch::async, [this, to = staging_.at(turn_)] { read(reading_rows_, to); });
}

void Feeder::stage(size_t batch) {
  if (!streamed_) return;
  const std::span<const kernels::Crop> own = std::span(crops_).subspan(batch * batch_size_, batch_size_);
  if (!reading_.valid() || !std::ranges::equal(own, reading_rows_, {}, &kernels::Crop::row)) start_reading(own);
  reading_.get();
  // The other buffer is free once the batch before this one has left it.
  engine_.finish();
  engine_.upload(samples_, staging_.at(turn_).first(batch_size_ * input_.sample_bytes()));
  turn_ = 1 - turn_;
  if (crops_.size() > (batch + 1) * batch_size_) start_reading({own.data() + batch_size_, batch_size_});
}

}  // namespace ty::network
