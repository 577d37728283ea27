#include "engine/models/network/feeder.h"

#include <algorithm>
#include <numeric>

#include "engine/core/parallel.h"

namespace ty::network {

Feeder::Feeder(Engine& engine, const InputPlan& input, int64_t rows, int target_width, int64_t batch_size,
               bool streamed)
    : engine_(engine),
      input_(input),
      streamed_(streamed),
      samples_(
          static_cast<std::byte*>(engine.allocate("samples", (streamed ? batch_size : rows) * input.sample_bytes()))),
      targets_(static_cast<float*>(engine.allocate("targets", rows * target_width * 4))),
      target_count_(rows * target_width) {
  if (!streamed) return;
  for (std::span<std::byte>& buffer : staging_) buffer = engine.allocate_staging(batch_size * input.sample_bytes());
}

void Feeder::read(std::span<const uint32_t> rows, std::span<std::byte> to) const {
  const int64_t bytes = input_.sample_bytes();
  parallel_for(std::ssize(rows), std::max<int64_t>(1, (1 << 15) / bytes), [&](int64_t begin, int64_t end) {
    for (int64_t at = begin; at < end; ++at)
      source_->read(rows[at], input_.stored, input_.fit, to.subspan(at * bytes, bytes));
  });
}

void Feeder::load(std::shared_ptr<const SampleSet> samples, std::span<const float> targets, const Progress& progress) {
  constexpr int64_t kPieceBytes = int64_t{32} << 20;
  source_ = std::move(samples);
  if (std::ssize(targets) == target_count_) engine_.upload(targets_, std::as_bytes(targets));
  const Bytes packed = streamed_ ? Bytes() : source_->packed(input_.stored);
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

void Feeder::wire(Wiring& wiring) const {
  wiring.samples.samples = samples_;
  wiring.samples.streamed = streamed_;
  wiring.samples.reverse_channels = input_.reverse_channels;
  wiring.targets = targets_;
}

void Feeder::start_reading(std::span<const ops::Draw> batch) {
  reading_ = {};
  reading_rows_.resize(batch.size());
  std::ranges::transform(batch, reading_rows_.begin(), &ops::Draw::row);
  reading_ = std::async(std::launch::async, [this, to = staging_.at(turn_)] { read(reading_rows_, to); });
}

void Feeder::stage(std::span<const ops::Draw> batch, std::span<const ops::Draw> next) {
  if (!streamed_) return;
  if (!reading_.valid() || !std::ranges::equal(batch, reading_rows_, {}, &ops::Draw::row)) start_reading(batch);
  reading_.get();
  // The other buffer is free once the batch before this one has left it.
  engine_.finish();
  engine_.upload(samples_, staging_.at(turn_).first(batch.size() * input_.sample_bytes()));
  turn_ = 1 - turn_;
  if (!next.empty()) start_reading(next);
}

}  // namespace ty::network
