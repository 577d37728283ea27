#pragma once

// What the CPU and the GPU both need to read and write a net's arrays.
//
// A kernel is plain data with a formula. Each engine has one loop for each of five forms:
//   count, operator()(i)                               every element on its own
//   rows, channels, type, at<T, V>(row, channel)       V neighbouring channels at once
//   rows, channels, type, on_row<T, V>(row, team)      a whole row, by a team that can sum over it
//   rows, term(row), finish(sums)                      two sums over all rows
//   rows, channels, type, terms<T, V>(...), finish()   two sums for each channel

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <type_traits>

#include "engine/core/random.h"

// Marks a loop over lanes, which becomes registers on a GPU and vector instructions on the CPU.
#ifdef __CUDA_ARCH__
#define TY_UNROLL _Pragma("unroll")
#elif defined(_OPENMP)
#define TY_UNROLL _Pragma("omp simd")
#else
#define TY_UNROLL
#endif

namespace ty::nn::kernels {

enum class Type : uint8_t { f32, bf16, i32 };

constexpr int64_t bytes_of_type(Type type) { return type == Type::bf16 ? 2 : 4; }

struct Bf16 {
  uint16_t bits;
};

TY_HOST_DEVICE float widen(float value) { return value; }
TY_HOST_DEVICE float widen(Bf16 value) {
  const uint32_t bits = uint32_t{value.bits} << 16;
  float wide = 0;
  std::memcpy(&wide, &bits, sizeof wide);
  return wide;
}

TY_HOST_DEVICE void narrow(float value, float& to) { to = value; }
TY_HOST_DEVICE void narrow(float value, Bf16& to) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(to.bits) : "f"(value));
#else
  uint32_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  to.bits = std::isnan(value) ? 0x7FFF : (bits + 0x7FFF + ((bits >> 16) & 1)) >> 16;
#endif
}

/// Divides numbers below 2^31 with one multiplication. A GPU has no instruction for dividing whole numbers.
class Divisor {
 public:
  explicit Divisor(uint32_t value)
      : shift_(std::bit_width(value - 1)),
        factor_(static_cast<uint32_t>((((uint64_t{1} << shift_) - value) << 32) / value + 1)) {}

  TY_HOST_DEVICE friend uint32_t operator/(uint32_t number, Divisor by) {
    return (static_cast<uint32_t>(uint64_t{number} * by.factor_ >> 32) + number) >> by.shift_;
  }

 private:
  uint32_t shift_;
  uint32_t factor_;
};

/// An address on the engine's device. Null stands for an operand that is absent. Only number() and integers() read i32.
struct Array {
  void* data = nullptr;
  Type type = Type::f32;

  TY_HOST_DEVICE explicit operator bool() const { return data != nullptr; }
  TY_HOST_DEVICE float operator[](uint32_t at) const {
    return type == Type::f32 ? floats()[at] : widen(static_cast<const Bf16*>(data)[at]);
  }
  TY_HOST_DEVICE void set(uint32_t at, float value) const {
    type == Type::f32 ? narrow(value, floats()[at]) : narrow(value, static_cast<Bf16*>(data)[at]);
  }
  TY_HOST_DEVICE float* floats() const { return static_cast<float*>(data); }
  TY_HOST_DEVICE int32_t* integers() const { return static_cast<int32_t*>(data); }
  TY_HOST_DEVICE float number(uint32_t at) const {
    return type == Type::i32 ? static_cast<float>(integers()[at]) : (*this)[at];
  }
};

/// Where a result goes: over what is there, or added to it.
struct Destination {
  Array array;
  bool add = false;

  TY_HOST_DEVICE void put(uint32_t at, float value) const { array.set(at, add ? array[at] + value : value); }
};

template <class T, int V>
struct Lanes {
  T lanes[V];

  TY_HOST_DEVICE T& operator[](int lane) { return lanes[lane]; }
  TY_HOST_DEVICE T operator[](int lane) const { return lanes[lane]; }
};
template <int V>
using Pack = Lanes<float, V>;

#ifdef __CUDA_ARCH__
/// The widest type that one instruction loads, for a pack of four or more bytes.
template <size_t kBytes>
using Word = std::conditional_t<kBytes >= 16, uint4, std::conditional_t<kBytes == 8, uint2, uint32_t>>;
#endif

/// On a GPU, V lanes must start at a multiple of V.
template <class T, int V>
TY_HOST_DEVICE Lanes<T, V> load_raw(const void* data, uint32_t at) {
  Lanes<T, V> raw;
  const T* from = static_cast<const T*>(data) + at;
#ifdef __CUDA_ARCH__
  if constexpr (V > 1) {
    using W = Word<sizeof raw>;
    W words[sizeof raw / sizeof(W)];
    TY_UNROLL for (unsigned word = 0; word < sizeof raw / sizeof(W); ++word) words[word] =
        reinterpret_cast<const W*>(from)[word];
    std::memcpy(&raw, words, sizeof raw);
  } else
#endif
  {
    TY_UNROLL for (int lane = 0; lane < V; ++lane) raw[lane] = from[lane];
  }
  return raw;
}

template <class T, int V>
TY_HOST_DEVICE void store_raw(void* data, uint32_t at, const Lanes<T, V>& raw) {
  T* to = static_cast<T*>(data) + at;
#ifdef __CUDA_ARCH__
  if constexpr (V > 1) {
    using W = Word<sizeof raw>;
    W words[sizeof raw / sizeof(W)];
    std::memcpy(words, &raw, sizeof raw);
    TY_UNROLL for (unsigned word = 0; word < sizeof raw / sizeof(W); ++word) reinterpret_cast<W*>(to)[word] =
        words[word];
  } else
#endif
  {
    TY_UNROLL for (int lane = 0; lane < V; ++lane) to[lane] = raw[lane];
  }
}

/// Returns the pack of formula(lane).
template <int V, class Formula>
TY_HOST_DEVICE Pack<V> each_lane(Formula formula) {
  Pack<V> pack;
  TY_UNROLL for (int lane = 0; lane < V; ++lane) pack[lane] = formula(lane);
  return pack;
}

template <int V>
TY_HOST_DEVICE Pack<V> filled(float value) {
  return each_lane<V>([&](int) { return value; });
}

template <class T, int V>
TY_HOST_DEVICE Pack<V> load(const void* data, uint32_t at) {
  const Lanes<T, V> raw = load_raw<T, V>(data, at);
  return each_lane<V>([&](int lane) { return widen(raw[lane]); });
}

template <class T, int V>
TY_HOST_DEVICE Pack<V> load_or(const void* data, uint32_t at, float absent) {
  return data == nullptr ? filled<V>(absent) : load<T, V>(data, at);
}

template <class T, int V>
TY_HOST_DEVICE void store(void* data, uint32_t at, const Pack<V>& pack, bool add = false) {
  const Pack<V> before = load_or<T, V>(add ? data : nullptr, at, 0);
  Lanes<T, V> raw;
  TY_UNROLL for (int lane = 0; lane < V; ++lane) narrow(pack[lane] + before[lane], raw[lane]);
  store_raw(data, at, raw);
}

template <int V>
TY_HOST_DEVICE float sum_of(const Pack<V>& pack) {
  float sum = 0;
  for (int lane = 0; lane < V; ++lane) sum += pack[lane];
  return sum;
}

/// Returns e to the x, for x up to 0. On the CPU it is a polynomial, since a call of expf() cannot be vectorised.
TY_HOST_DEVICE float exp_of_negative(float x) {
#ifdef __CUDA_ARCH__
  return __expf(x);
#else
  // Adding it rounds to a whole number, which then stands in the lowest bits.
  constexpr float kRounder = 0x1.8p23F;
  x = x < -87 ? -87 : x;
  const float shifted = x * static_cast<float>(M_LOG2E) + kRounder;
  const float twos = shifted - kRounder;
  const float rest = x - twos * 0.693359375F + twos * 2.12194440e-4F;
  float series = 1.0F / 720;
  for (const float factor : {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F}) series = series * rest + factor;
  return series * std::bit_cast<float>((std::bit_cast<uint32_t>(shifted) + 127) << 23);
#endif
}

/// The team that works on a row on the CPU. On a GPU it is a warp.
struct OneThread {
  static constexpr uint32_t kSize = 1;
  uint32_t member = 0;

  /// Returns the sum of all members' values to each of them.
  TY_HOST_DEVICE float sum(float value) const { return value; }
};

template <class Number>
struct Sums {
  Number first = {};
  Number second = {};
};

template <class Op>
concept ByElement = requires(Op op) { op(0U); };
template <class Op>
concept ByChannels = requires(Op op) { op.template at<float, 1>(0U, 0U); };
template <class Op>
concept ByRow = requires(Op op) { op.template on_row<float, 1>(0U, OneThread()); };
template <class Op>
concept SumOfRows = requires(Op op) { op.term(0U); };
template <class Op>
concept SumsOfChannels = requires(Op op) { op.template terms<float, 1>(0U, 0U); };

}  // namespace ty::nn::kernels
