#pragma once

#include "engine/nn/kernels/copy.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// How many elements apart the neighbours along each axis lie.
using Strides = std::vector<int64_t>;

Strides strides_of(const Shape& shape, Layout layout = Layout::row_major);
/// Whether the elements lie in row-major order, as channels_last ones also do with one channel or one pixel.
bool is_row_major(const Shape& shape, Layout layout);

/// Addresses a box within an array of these strides. The box's elements are numbered in the order of `layout`.
/// Axes that are contiguous are merged, after which at most four may be left.
kernels::Strided strided(const Shape& box, Layout layout, const Strides& strides, int64_t offset = 0);

}  // namespace ty::nn
