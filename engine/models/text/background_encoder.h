#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "engine/models/text/encoder.h"

namespace ty::text {

/// Keeps a device busy with texts. A thread of its own drives the device, other threads tokenize a little ahead of it,
/// and the vectors wait in a ring for the one thread that calls this object. Its memory does not grow with the texts.
class BackgroundEncoder {
 public:
  /// Returns the tokens of the texts from `begin` to `end`. Several threads call it at once.
  using Tokenize = std::function<TokenLists(int64_t begin, int64_t end)>;

  /// It starts to open the device and to load the weights, so make it before the texts are read.
  BackgroundEncoder(const Encoder& encoder, const Device& device);

  /// Call it once.
  void start(int64_t texts, Tokenize tokenize);
  /// Waits for the vectors of the next texts, which stay valid until the next call. Throws what the other threads
  /// threw.
  std::span<const float> next(const Progress& progress);

 private:
  void encode(const Encoder& encoder, const Device& device, const std::stop_token& stop);
  void put(std::span<const float> vectors, const std::stop_token& stop);

  const size_t capacity_;
  /// It is not a vector, so that a few texts touch only a few pages.
  const std::unique_ptr<float[]> ring_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  int64_t texts_ = 0;
  Tokenize tokenize_;
  /// These count floats since the start. Those from `released_` to `lent_` are in the caller's hands.
  size_t released_ = 0;
  size_t lent_ = 0;
  size_t written_ = 0;
  bool ended_ = false;
  std::exception_ptr failure_;

  /// It is the last member, so it stops before the others go.
  std::jthread thread_;
};

}  // namespace ty::text
