#pragma once

#include "engine/nn/kernels/samples.h"

namespace ty::nn::cpu {

/// Whether the op resizes pictures of bytes, with one mean a channel.
inline bool resamples_bytes(const kernels::GatherImages& op) { return op.resample && !op.floats && !op.mean_by_pixel; }

/// Runs such an op a line at a time: two stored lines are blended once, and every pixel reads from that.
void resample_lines(const kernels::GatherImages& op);

}  // namespace ty::nn::cpu
