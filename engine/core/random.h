#pragma once

// Counter-based random numbers: Philox 4x32-10, from cuRAND on a GPU and bit for bit the same on the CPU.

#include <cstdint>

#ifdef __CUDACC__
#include <curand_philox4x32_x.h>
#define TY_HOST_DEVICE __host__ __device__ __forceinline__
#else
#define TY_HOST_DEVICE inline
#endif

namespace ty {

struct RandomWords {
  uint32_t a, b, c, d;
};

TY_HOST_DEVICE RandomWords philox(RandomWords counter, uint64_t key) {
  auto low = static_cast<uint32_t>(key);
  auto high = static_cast<uint32_t>(key >> 32);
#ifdef __CUDA_ARCH__
  const uint4 words = curand_Philox4x32_10({counter.a, counter.b, counter.c, counter.d}, {low, high});
  return {words.x, words.y, words.z, words.w};
#else
  for (int round = 0; round < 10; ++round) {
    const uint64_t first = uint64_t{0xD2511F53} * counter.a;
    const uint64_t second = uint64_t{0xCD9E8D57} * counter.c;
    counter = {static_cast<uint32_t>(second >> 32) ^ counter.b ^ low, static_cast<uint32_t>(second),
               static_cast<uint32_t>(first >> 32) ^ counter.d ^ high, static_cast<uint32_t>(first)};
    low += 0x9E3779B9;
    high += 0xBB67AE85;
  }
  return counter;
#endif
}

/// The random words of one (seed, purpose, sample). They follow from those three alone, so no state is ever stored.
class RandomStream {
 public:
  TY_HOST_DEVICE RandomStream(uint64_t seed, uint32_t purpose, uint64_t sample)
      : seed_(seed), counter_{0, purpose, static_cast<uint32_t>(sample), static_cast<uint32_t>(sample >> 32)} {}

  TY_HOST_DEVICE RandomWords next() {
    const RandomWords words = philox(counter_, seed_);
    ++counter_.a;
    return words;
  }

 private:
  uint64_t seed_;
  RandomWords counter_;
};

/// Returns an integer in [0, count), from 64 random bits. Scaling a float instead can round up to `count`.
TY_HOST_DEVICE uint32_t index_below(uint32_t high, uint32_t low, uint32_t count) {
  return static_cast<uint32_t>((uint64_t{high} * count + ((uint64_t{low} * count) >> 32)) >> 32);
}

/// Returns a number in [0, 1).
TY_HOST_DEVICE float unit_float(uint32_t word) { return static_cast<float>(word >> 8) * 0x1p-24F; }

}  // namespace ty
