#pragma once

// Trainyard's own kernels. Each function queues its work on the lane, and throws DeviceError if a launch fails.

#include <optional>

#include "engine/models/network/cuda/lane.h"
#include "engine/models/network/ops/op.h"

namespace ty::network::gpu {

/// Any op but the two products.
void launch_op(const ops::Op& op, const Lane& lane);

/// Few channels in bf16, as in a net's first layer. cuDNN would pad copies of all three arrays, and then be slow.
bool is_thin(const ops::Convolve& op, const Lane& lane);
void convolve_thin(const ops::Convolve& op, const Lane& lane);

/// A 3 x 3 filter for each channel. cuDNN's fast kernels for that must be compiled at run time.
bool is_depthwise(const ops::Convolve& op, const Lane& lane);
void convolve_depthwise(const ops::Convolve& op, const Lane& lane);

/// What follows a product: a number to add to each column, unless that is null, and a ReLU.
struct Epilogue {
  const float* shift = nullptr;
  bool relu = false;
};

/// Small matrices in bf16 whose rows are not aligned to 16 bytes. cuBLAS is slower on those.
bool is_small(const ops::Multiply& op);
/// What `next` does, if multiply_small() can do that too. A launch of its own would take longer than its work.
std::optional<Epilogue> epilogue_of(const ops::Multiply& op, const ops::Op& next);
void multiply_small(const ops::Multiply& op, const Epilogue& epilogue, const Lane& lane);

/// Adds up `parts` arrays of `count` floats, which lie in the lane's workspace, in a fixed order.
void add_parts(uint32_t parts, uint32_t count, ops::Target to, const Lane& lane);

}  // namespace ty::network::gpu
