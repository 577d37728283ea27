#pragma once

#include <algorithm>

#include "engine/device/cuda/owned.h"
#include "engine/device/link.h"

namespace ty::cuda {

/// A link for ranks that share a GPU. It copies through main memory a piece at a time, and each call blocks until done.
class CopyingLink : public Link {
 public:
  CopyingLink(Communicator& ranks, cudaStream_t stream) : ranks_(ranks), stream_(stream) {
    void* address = nullptr;
    check(cudaMallocHost(&address, kPieceFloats * sizeof(float)), "cudaMallocHost");
    piece_.reset(address);
  }

  void start_all_reduce(std::span<float> values) override {
    through_host(values, [this](std::span<float> piece) { ranks_.all_reduce(piece); });
  }
  void start_ring_shift(std::span<float> values) override {
    through_host(values, [this](std::span<float> piece) { ranks_.ring_shift(piece); });
  }
  void join() override {}

 private:
  static constexpr size_t kPieceFloats = size_t{4} << 20;

  template <class Exchange>
  void through_host(std::span<float> values, const Exchange& exchange) {
    for (size_t at = 0; at < values.size(); at += kPieceFloats) {
      const std::span piece(static_cast<float*>(piece_.get()), std::min(kPieceFloats, values.size() - at));
      copy_and_wait(piece.data(), &values[at], piece.size_bytes(), stream_);
      exchange(piece);
      copy_and_wait(&values[at], piece.data(), piece.size_bytes(), stream_);
    }
  }

  Communicator& ranks_;
  cudaStream_t stream_;
  Owned<void*, cudaFreeHost> piece_;
};

}  // namespace ty::cuda
