#pragma once

// The kernels with which the compiler moves real values between layouts and precisions.

#include "engine/nn/kernels/array.h"

namespace ty::nn::kernels {

/// Maps the number of an element of a box to its offset in an array.
struct Strided {
  uint32_t sizes[4] = {1, 1, 1, 1};
  uint32_t steps[4] = {};
  uint32_t offset = 0;
  /// Whether the offset is the number itself.
  bool dense = true;

  TY_HOST_DEVICE uint32_t operator()(uint32_t number) const {
    if (dense) return number;
    const uint32_t third = number / sizes[3];
    const uint32_t second = third / sizes[2];
    const uint32_t first = second / sizes[1];
    return offset + first * steps[0] + (second - first * sizes[1]) * steps[1] + (third - second * sizes[2]) * steps[2] +
           (number - third * sizes[3]) * steps[3];
  }
};

struct Fill {
  uint32_t count;
  Destination to;
  float value = 0;

  TY_HOST_DEVICE void operator()(uint32_t at) const { to.put(at, value); }
};

struct Copy {
  uint32_t count;
  Array from;
  Destination to;
  Strided from_place;
  Strided to_place;
  float factor = 1;

  TY_HOST_DEVICE void operator()(uint32_t at) const { to.put(to_place(at), factor * from[from_place(at)]); }
};

}  // namespace ty::nn::kernels
