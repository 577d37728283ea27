#pragma once

// Trainyard's own kernels. Each function queues its work on the context's stream, and throws DeviceError if a launch
// fails.

#include <optional>

#include "engine/nn/cuda/stream_context.h"
#include "engine/nn/kernels/kernel.h"

namespace ty::nn::gpu {

/// It takes any kernel but attention and the two products. Of a layer norm's gradient, it does only on_row().
void launch_kernel(const Kernel& op, const StreamContext& context);
void launch_norm_gradient(const kernels::LayerNormGradient& op, const StreamContext& context);
/// Adds with atomics, in no fixed order.
void scatter_rows(const kernels::EmbeddingGradient& op, const StreamContext& context);

/// Whether it is in bf16, with heads that are 32 or 64 wide. attend() takes all others, without tensor cores.
bool fits_flash(const kernels::Attend& op);
void attend_flash(const kernels::Attend& op, const StreamContext& context);
void attend(const kernels::Attend& op, const StreamContext& context);

/// Whether it has few channels in bf16, as in a net's first layer. cuDNN would pad copies of all three arrays, and then
/// be slow.
bool is_thin(const kernels::Convolve& op, const StreamContext& context);
void convolve_thin(const kernels::Convolve& op, const StreamContext& context);

/// Whether it has a 3 x 3 filter for each channel. cuDNN's fast kernels for that must be compiled at run time.
bool is_depthwise(const kernels::Convolve& op, const StreamContext& context);
void convolve_depthwise(const kernels::Convolve& op, const StreamContext& context);

/// What follows a product: a number to add to each column, unless that is null, and a ReLU.
struct Epilogue {
  const float* shift = nullptr;
  bool relu = false;
};

/// Whether these are small matrices in bf16 whose rows are not aligned to 16 bytes. cuBLAS is slower on those.
bool is_small(const kernels::MatMul& op);
/// Returns what `next` does, if multiply_small() can do that too. A launch of its own would take longer than its work.
std::optional<Epilogue> epilogue_of(const kernels::MatMul& op, const Kernel& next);
void multiply_small(const kernels::MatMul& op, const Epilogue& epilogue, const StreamContext& context);

/// Where add_parts() puts its sums. An absent one is skipped.
struct SumDestinations {
  static constexpr uint32_t kMost = 3;
  kernels::Destination of[kMost];
};

/// Adds up `parts` arrays of `count` floats for each destination, in a fixed order. They lie in the context's
/// workspace, those of the first destination first.
void add_parts(uint32_t parts, uint32_t count, const SumDestinations& to, const StreamContext& context);

}  // namespace ty::nn::gpu
