#pragma once

// Resizes as Pillow does, byte for byte. Pretrained models were trained on pictures that were resized that way.

#include "engine/data/images/pictures/picture.h"

namespace ty::data {

/// One axis is resized to `length` pixels, of which those from `first` on are wanted.
struct ResampledAxis {
  int64_t length = 0;
  int64_t first = 0;
};

struct Resampling {
  ResampledAxis across;
  ResampledAxis down;
  /// The side of the square that is wanted, which lies within both lengths.
  int side = 0;
  /// The filter is bicubic or bilinear.
  bool bicubic = false;
};

/// Writes the square with three channels. The picture has one or three, and was decoded at its own size.
void resample(const Picture& picture, const Resampling& how, std::span<std::byte> out);

}  // namespace ty::data
