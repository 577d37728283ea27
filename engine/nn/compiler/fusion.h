#pragma once

// A bias or a batch norm, a scale, a residual, a ReLU and a max pooling that follow each other run as one step.

#include "engine/nn/compiler/lowering.h"

namespace ty::nn {

/// relu(norm(x) * gamma + beta + residual), over an axis of channels that lies innermost. Any part may be absent.
struct ChannelStep {
  const BatchNorm* norm = nullptr;
  /// The norm's three parameters.
  std::vector<Var> running;
  bool batch_moments = false;
  bool updates_running = false;
  Var gamma = kNone;
  Var beta = kNone;
  Var residual = kNone;
  bool relu = false;
  /// Whether x may be overwritten, because nothing else reads it.
  bool in_place = false;

  bool scales() const { return norm != nullptr || gamma != kNone; }
};

inline bool has_channels_innermost(const Value& value) {
  return value.shape.size() == 2 || value.layout == Layout::channels_last;
}
/// Whether the layer is a Scale that can be a step's gamma and beta.
bool scales_channels(const Net& net, const Layer& layer);

/// Computes `output` as `step` of x, together with as many of the following layers as fit into the step.
void fuse_channel_step(Lowering& layer, Var x, ValueId output, ChannelStep step);
/// Pools what `step` gives, without storing that. Only a maximum may have a step, which must have no residual.
Var pool(Emitter& to, Var x, const Pooling& op, const Shape& shape, const ChannelStep& step = {});

}  // namespace ty::nn
