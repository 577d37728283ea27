#pragma once

// CUDA copies to and from pageable memory on one thread, which also takes the page faults. That is a fifth of the bus's
// speed or less, so large copies go through pinned pieces on several threads.

#include <atomic>
#include <cstring>

#include "engine/core/parallel.h"
#include "engine/device/cuda/owned.h"

namespace ty::cuda {

/// Whether a copy of that many bytes at this address gains from through_pinned().
inline bool is_large_and_pageable(const void* address, size_t bytes) {
  constexpr size_t kLeastBytes = size_t{96} << 20;
  if (bytes < kLeastBytes || core_count() < 4) return false;
  cudaPointerAttributes place{};
  check(cudaPointerGetAttributes(&place, address), "cudaPointerGetAttributes");
  return place.type == cudaMemoryTypeUnregistered;
}

/// Calls move(pinned, offset, size) for each piece of `bytes`, on threads that have the caller's GPU. A piece holds
/// whole units, and its pinned memory is free again when the call returns.
template <class Move>
void through_pinned(size_t bytes, size_t unit_bytes, const Move& move) {
  const size_t piece = (size_t{2} << 20) / unit_bytes * unit_bytes;
  const int threads = std::min(core_count(), 8);
  int device = 0;
  check(cudaGetDevice(&device), "cudaGetDevice");
  void* address = nullptr;
  check(cudaMallocHost(&address, threads * piece), "cudaMallocHost");
  const Owned<void*, cudaFreeHost> pinned(address);
  std::atomic<size_t> next = 0;
  on_threads(threads, [&](int thread) {
    check(cudaSetDevice(device), "cudaSetDevice");
    for (size_t offset = next.fetch_add(piece); offset < bytes; offset = next.fetch_add(piece))
      move(static_cast<std::byte*>(address) + thread * piece, offset, std::min(piece, bytes - offset));
  });
}

/// Does what copy_and_wait() does, for any size.
inline void copy_large(void* to, const void* from, size_t bytes, cudaStream_t stream) {
  const bool downloads = is_large_and_pageable(to, bytes);
  if (!downloads && !is_large_and_pageable(from, bytes)) return copy_and_wait(to, from, bytes, stream);
  through_pinned(bytes, 1, [&](std::byte* pinned, size_t offset, size_t size) {
    const std::byte* source = static_cast<const std::byte*>(from) + offset;
    std::byte* target = static_cast<std::byte*>(to) + offset;
    if (!downloads) std::memcpy(pinned, source, size);
    copy_and_wait(downloads ? pinned : target, downloads ? source : pinned, size, stream);
    if (downloads) std::memcpy(target, pinned, size);
  });
}

}  // namespace ty::cuda
