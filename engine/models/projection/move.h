#pragma once

// One epoch of the layout's gradient descent. Each sampled edge attracts a point, and negatives, drawn uniformly, repel
// it. A thread owns a point, and sees the others where the epoch began, so nothing races. Reading random points bounds
// it on a GPU, and computing powers does on the CPU.

#include <cmath>

#include "engine/device/rows.h"
#include "engine/models/projection/backend.h"

namespace ty::projection {

/// What a random stream is for. Stored runs depend on these numbers.
enum Purpose : uint32_t { kJitter = 1, kCentres = 2, kFirstEpoch = 16 };

/// The loss terms of two points at this squared distance. A force times the difference of the two points is the
/// negative gradient at the first.
struct PairTerms {
  float similarity;

  TY_HOST_DEVICE PairTerms(const LayoutOptions& options, float square)
      : similarity(1 / (1 + options.a * (options.b == 1 ? square : power(square, options.b)))) {}

  TY_HOST_DEVICE static float power(float base, float exponent) {
#ifdef __CUDA_ARCH__
    return __powf(base, exponent);
#else
    return powf(base, exponent);
#endif
  }

  TY_HOST_DEVICE float attractive_loss() const { return -logf(similarity); }
  TY_HOST_DEVICE float attractive_force(const LayoutOptions& options, float square) const {
    return square > 0 ? -2 * options.b * (1 - similarity) / square : 0;
  }
  TY_HOST_DEVICE float repulsive_loss(const LayoutOptions& options) const {
    return -options.negative_weight * logf(fmaxf(1 - similarity, 1e-4F));
  }
  TY_HOST_DEVICE float repulsive_force(const LayoutOptions& options, float square) const {
    return 2 * options.negative_weight * options.b * similarity / (options.epsilon + square);
  }
};

template <int kDim>
struct MovePoint {
  static constexpr int kLanes = 1;
  LayoutOptions options;
  const uint64_t* offsets;
  const uint32_t* targets;
  const float* sums;
  uint32_t points;
  int64_t epoch;
  const float* from;
  float* to;
  /// It gets the loss of each point's first edge and its negatives, or -1 if it sampled none. It may be null.
  float* losses;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t point, const Team& /*team*/) const {
    float own[kDim];
    for (int axis = 0; axis < kDim; ++axis) own[axis] = from[point * kDim + axis];
    const RandomWords words = RandomStream(options.seed, kFirstEpoch + static_cast<uint32_t>(epoch), point).next();
    uint64_t draw = uint64_t{words.b} << 32 | words.c;
    const float rate = options.learning_rate * (1 - static_cast<float>(epoch) / static_cast<float>(options.epochs));
    const uint64_t end = offsets[point + 1];
    const float total = end > offsets[point] ? sums[end - 1] : 0;
    float loss = 0;
    int sampled = 0;
    // This is systematic sampling: marks that lie 1 apart fall on each edge as often as its weight says.
    for (uint64_t edge = offsets[point]; unit_float(words.a) + static_cast<float>(sampled) < total; ++sampled) {
      edge = first_above(edge, end, unit_float(words.a) + static_cast<float>(sampled));
      float* counted = sampled == 0 && losses != nullptr ? &loss : nullptr;
      apply_force(own, targets[edge], true, rate, counted);
      for (int negative = 0; negative < options.negatives; ++negative) {
        draw = draw * 6364136223846793005ULL + 1442695040888963407ULL;
        const auto other = static_cast<uint32_t>((draw >> 32) * points >> 32);
        if (other != point) apply_force(own, other, false, rate, counted);
      }
    }
    for (int axis = 0; axis < kDim; ++axis) to[point * kDim + axis] = own[axis];
    if (losses != nullptr) losses[point] = sampled > 0 ? loss : -1;
  }

 private:
  TY_ROW_CODE uint64_t first_above(uint64_t low, uint64_t high, float mark) const {
    while (low < high) {
      const uint64_t middle = (low + high) / 2;
      sums[middle] > mark ? high = middle : low = middle + 1;
    }
    return low;
  }

  TY_ROW_CODE void apply_force(float* own, int64_t other, bool attracts, float rate, float* loss) const {
    float gap[kDim];
    float square = 0;
    for (int axis = 0; axis < kDim; ++axis) {
      gap[axis] = own[axis] - from[other * kDim + axis];
      square += gap[axis] * gap[axis];
    }
    const PairTerms terms(options, square);
    if (loss != nullptr) *loss += attracts ? terms.attractive_loss() : terms.repulsive_loss(options);
    // Attraction is doubled, to count the other end's sample of the edge too. It is capped so that it cannot overshoot
    // the other point.
    const float force = attracts ? fmaxf(2 * terms.attractive_force(options, square), -1 / rate)
                                 : terms.repulsive_force(options, square);
    for (int axis = 0; axis < kDim; ++axis) {
      const float along = force * gap[axis];
      own[axis] += rate * (along > options.clip ? options.clip : along < -options.clip ? -options.clip : along);
    }
  }
};

/// Writes, for each run of points, the sum and the count of the losses that MovePoint has given.
struct SumLosses {
  static constexpr int kLanes = 128;
  static constexpr int64_t kRun = 4096;
  const float* losses;
  int64_t points;
  float* to;

  static int64_t rows_for(int64_t points) { return (points + kRun - 1) / kRun; }

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const int64_t left = points - row * kRun;
    float sum = 0;
    float count = 0;
    sweep(team, losses + row * kRun, left < kRun ? left : kRun, [&](int64_t, float loss) {
      sum += loss < 0 ? 0 : loss;
      count += loss < 0 ? 0 : 1;
    });
    sum = team.sum(sum);
    count = team.sum(count);
    if (team.lane() > 0) return;
    to[2 * row] = sum;
    to[2 * row + 1] = count;
  }
};

}  // namespace ty::projection
