#pragma once

// What layers are made of. Each emits its ops, and tapes its gradient's.

#include <optional>

#include "engine/models/network/program/builder.h"

namespace ty::network {

/// The same values in Caffe's order, under another shape.
Value reshape(Builder& to, Value x, const Shape& shape);
Value cast(Builder& to, Value x, ops::Type type);
Value cut(Builder& to, Value x, const Shape& shape, const std::vector<int64_t>& offsets);
Value join(Builder& to, const std::vector<Value>& parts, int axis, const Shape& shape);
Value weighted_sum(Builder& to, const std::vector<Value>& terms, const std::vector<float>& factors);
/// `b` spans a's axes from `axis` on. The formula is sum, product, max or leak.
Value combine(Builder& to, ops::Combine::Formula formula, Value a, Value b, int axis);

Value activate(Builder& to, Value x, const Activation& how);
Value respond(Builder& to, Value x, const Lrn& how);

/// Weights as a product reads them. Their gradient is written over `gradient` if that is given, else added to
/// `master`'s.
struct Weights {
  Value master = kNone;
  Value used = kNone;
  Value gradient = kNone;
};
Value convolve(Builder& to, Value x, const Weights& weights, const Convolution& how, const Shape& shape);
/// Gives rows x outputs.
Value multiply(Builder& to, Value x, const Weights& weights, const InnerProduct& how);

/// relu(norm(x) * gamma + beta + residual), over an axis of channels that lies innermost. Any part may be absent.
struct ChannelStep {
  std::optional<BatchNorm> norm;
  std::vector<Value> statistics;
  bool remember = false;
  Value gamma = kNone;
  Value beta = kNone;
  Value residual = kNone;
  bool relu = false;
  /// Nothing else reads x.
  bool x_is_spare = false;

  bool scales() const { return norm || gamma != kNone; }
  bool has_own_moments() const { return norm && !norm->use_stored; }
};
Value step_channels(Builder& to, Value x, const ChannelStep& step);
/// Pools what `step` gives, without storing that. Only a maximum may have a step, and that no residual.
Value pool(Builder& to, Value x, const Pooling& how, const Shape& shape, const ChannelStep& step = {});

}  // namespace ty::network
