#include "engine/models/text/background_encoder.h"

#include <deque>
#include <future>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/models/text/recipe.h"

namespace ty::text {
namespace {

/// Gives the texts' tokens in order, and keeps a block of them on its way for each core.
class TokenQueue {
 public:
  TokenQueue(int64_t texts, BackgroundEncoder::Tokenize tokenize) : texts_(texts), tokenize_(std::move(tokenize)) {}

  transformer::Tokens next() {
    constexpr int64_t kBlock = 2048;
    if (taken_ < block_.size()) return block_[taken_++];
    for (; begun_ < texts_ && std::ssize(coming_) < cores_; begun_ += kBlock)
      coming_.push_back(
          std::async(std::launch::async, std::cref(tokenize_), begun_, std::min(begun_ + kBlock, texts_)));
    if (coming_.empty()) return {};
    block_ = coming_.front().get();
    coming_.pop_front();
    taken_ = 1;
    return block_[0];
  }

 private:
  int cores_ = std::max(2, core_count());
  int64_t texts_;
  BackgroundEncoder::Tokenize tokenize_;
  std::deque<std::future<TokenLists>> coming_;
  int64_t begun_ = 0;
  TokenLists block_;
  size_t taken_ = 0;
};

/// A GPU needs room to go on while a write stalls. It fills that many rows in some 40 ms.
size_t ring_floats(int64_t width, const Device& device) {
  const size_t floats = width * (device.is_gpu() ? 32768 : 1024);
  require_memory(static_cast<double>(floats * sizeof(float)));
  return floats;
}

}  // namespace

BackgroundEncoder::BackgroundEncoder(const Encoder& encoder, const Device& device)
    : capacity_(ring_floats(encoder.net.architecture.width, device)),
      ring_(std::make_unique_for_overwrite<float[]>(capacity_)),
      thread_([this, encoder, device](const std::stop_token& stop) {
        std::exception_ptr failure;
        try {
          encode(encoder, device, stop);
        } catch (...) {
          failure = std::current_exception();
        }
        const std::scoped_lock lock(mutex_);
        failure_ = std::move(failure);
        ended_ = true;
        changed_.notify_all();
      }) {}

void BackgroundEncoder::start(int64_t texts, Tokenize tokenize) {
  const std::scoped_lock lock(mutex_);
  texts_ = texts;
  tokenize_ = std::move(tokenize);
  changed_.notify_all();
}

std::span<const float> BackgroundEncoder::next(const Progress& progress) {
  constexpr std::chrono::milliseconds kBetweenLooksAtStop(50);
  std::unique_lock lock(mutex_);
  released_ = lent_;
  changed_.notify_all();
  while (!changed_.wait_for(lock, kBetweenLooksAtStop, [&] { return ended_ || written_ > lent_; }))
    progress.throw_if_cancelled();
  if (failure_) std::rethrow_exception(failure_);
  // Lending at most a quarter leaves the device room to go on.
  const size_t at = lent_ % capacity_, count = std::min({written_ - lent_, capacity_ - at, capacity_ / 4});
  lent_ += count;
  return {&ring_[at], count};
}

void BackgroundEncoder::encode(const Encoder& encoder, const Device& device, const std::stop_token& stop) {
  transformer::TextEncoder model(encoder.net, encoder.weights.values<float>(),
                                 compute_options(encoder.settings, device));
  if (device.is_gpu()) model.warm_up();
  {
    std::unique_lock lock(mutex_);
    if (!changed_.wait(lock, stop, [&] { return tokenize_ != nullptr; })) return;
  }
  TokenQueue tokens(texts_, tokenize_);
  model.encode({.next = [&] { return stop.stop_requested() ? throw Cancelled() : tokens.next(); },
                .take = [&](std::span<const float> vectors, std::span<const float>) { put(vectors, stop); }});
}

void BackgroundEncoder::put(std::span<const float> vectors, const std::stop_token& stop) {
  while (!vectors.empty()) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait(lock, stop, [&] { return written_ - released_ < capacity_; })) throw Cancelled();
    const size_t at = written_ % capacity_;
    const size_t count = std::min({vectors.size(), capacity_ - at, capacity_ - (written_ - released_)});
    lock.unlock();
    std::ranges::copy(vectors.first(count), &ring_[at]);
    vectors = vectors.subspan(count);
    lock.lock();
    written_ += count;
    changed_.notify_all();
  }
}

}  // namespace ty::text
