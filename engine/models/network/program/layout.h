#pragma once

// Where a blob's values lie. One of four axes keeps its channels innermost (NHWC); any other is row-major.

#include "engine/models/network/net.h"
#include "engine/models/network/ops/pointwise.h"

namespace ty::network {

/// How far a step along each axis goes.
using Steps = std::vector<int64_t>;

Steps row_major_steps(const Shape& shape);
Steps steps_of(const Shape& shape);
/// Whether it lies in Caffe's order.
bool is_row_major(const Shape& shape);

/// For a box that is gone through in the order that a blob of its shape lies.
ops::Strided strided(const Shape& box, const Steps& steps, int64_t offset = 0);

}  // namespace ty::network
