#pragma once

// One epoch of the layout. A thread owns a point, and sees the others where the epoch began, so nothing races. Reading
// random points bounds it on a GPU, and powers do on the CPU.

#include <cmath>

#include "engine/device/rows.h"
#include "engine/models/projection/backend.h"

namespace ty::projection {

/// What a random stream is for. Stored runs depend on these numbers.
enum Purpose : uint32_t { kJitter = 1, kCentres = 2, kFirstEpoch = 16 };

/// The loss of a pair whose distance has this square, and minus its slope at one of the two over their difference.
struct PairTerms {
  float nearness;

  TY_HOST_DEVICE PairTerms(const Forces& forces, float square)
      : nearness(1 / (1 + forces.a * (forces.b == 1 ? square : powf(square, forces.b)))) {}

  TY_HOST_DEVICE float tied_loss() const { return -logf(nearness); }
  TY_HOST_DEVICE float tied_force(const Forces& forces, float square) const {
    return square > 0 ? -2 * forces.b * (1 - nearness) / square : 0;
  }
  TY_HOST_DEVICE float apart_loss(const Forces& forces) const {
    return -forces.negative_weight * logf(fmaxf(1 - nearness, 1e-4F));
  }
  TY_HOST_DEVICE float apart_force(const Forces& forces, float square) const {
    return 2 * forces.negative_weight * forces.b * nearness / (forces.softening + square);
  }
};

template <int kDim>
struct MovePoint {
  static constexpr int kLanes = 1;
  Forces forces;
  const uint64_t* offsets;
  const uint32_t* targets;
  const float* sums;
  uint32_t points;
  int64_t epoch;
  const float* from;
  float* to;
  float* losses;  ///< Of each point's first pull and its pushes, or -1. Null if they are not wanted.

  template <class Team>
  TY_ROW_CODE void operator()(int64_t point, const Team& /*team*/) const {
    float own[kDim];
    for (int axis = 0; axis < kDim; ++axis) own[axis] = from[point * kDim + axis];
    const RandomWords words = RandomStream(forces.seed, kFirstEpoch + static_cast<uint32_t>(epoch), point).next();
    uint64_t draw = uint64_t{words.b} << 32 | words.c;
    const float rate = forces.learning_rate * (1 - static_cast<float>(epoch) / static_cast<float>(forces.epochs));
    const uint64_t end = offsets[point + 1];
    const float total = end > offsets[point] ? sums[end - 1] : 0;
    float loss = 0;
    int pulls = 0;
    // Marks that lie 1 apart fall on each tie as often as it is to pull.
    for (uint64_t tie = offsets[point]; unit_float(words.a) + static_cast<float>(pulls) < total; ++pulls) {
      tie = first_above(tie, end, unit_float(words.a) + static_cast<float>(pulls));
      float* counted = pulls == 0 && losses != nullptr ? &loss : nullptr;
      meet(own, targets[tie], true, rate, counted);
      for (int negative = 0; negative < forces.negatives; ++negative) {
        draw = draw * 6364136223846793005ULL + 1442695040888963407ULL;
        const auto other = static_cast<uint32_t>((draw >> 32) * points >> 32);
        if (other != point) meet(own, other, false, rate, counted);
      }
    }
    for (int axis = 0; axis < kDim; ++axis) to[point * kDim + axis] = own[axis];
    if (losses != nullptr) losses[point] = pulls > 0 ? loss : -1;
  }

 private:
  TY_ROW_CODE uint64_t first_above(uint64_t low, uint64_t high, float mark) const {
    while (low < high) {
      const uint64_t middle = (low + high) / 2;
      sums[middle] > mark ? high = middle : low = middle + 1;
    }
    return low;
  }

  TY_ROW_CODE void meet(float* own, int64_t other, bool tied, float rate, float* loss) const {
    float gap[kDim];
    float square = 0;
    for (int axis = 0; axis < kDim; ++axis) {
      gap[axis] = own[axis] - from[other * kDim + axis];
      square += gap[axis] * gap[axis];
    }
    const PairTerms terms(forces, square);
    if (loss != nullptr) *loss += tied ? terms.tied_loss() : terms.apart_loss(forces);
    // A pull counts twice: for this end's draw of the tie, and for the other's. It stops at the other point.
    const float force =
        tied ? fmaxf(2 * terms.tied_force(forces, square), -1 / rate) : terms.apart_force(forces, square);
    for (int axis = 0; axis < kDim; ++axis) {
      const float along = force * gap[axis];
      own[axis] += rate * (along > forces.most ? forces.most : along < -forces.most ? -forces.most : along);
    }
  }
};

}  // namespace ty::projection
