#pragma once

#include "engine/models/network/ops/feed.h"

namespace ty::network::cpu {

/// Whether the op resizes pictures of bytes, with one mean a channel.
inline bool resamples_bytes(const ops::CutSamples& op) { return op.resample && !op.floats && !op.mean_by_pixel; }

/// Runs such an op a line at a time: two stored lines are blended once, and every pixel reads from that.
void resample_lines(const ops::CutSamples& op);

}  // namespace ty::network::cpu
