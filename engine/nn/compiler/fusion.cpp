#include "engine/nn/compiler/fusion.h"

namespace ty::nn {
namespace {

template <class Op>
const Op* op_of(const Layer* layer) {
  return layer == nullptr ? nullptr : layer->operation.as<Op>();
}

/// Folds a step into one scale and one shift for each channel, and emits the sums that their gradients need.
class FoldedStep {
 public:
  FoldedStep(Emitter& to, Var x, ChannelStep given)
      : step(std::move(given)),
        channels(to.shape(x)[1]),
        rows(to.count(x) / channels),
        to_(to),
        folded_(step.norm ? to.make({4, channels}, kernels::Type::f32) : kNone),
        x_terms_(step.batch_moments ? to.make({2, channels}, kernels::Type::f32) : kNone) {
    if (!step.norm) return;
    const kernels::Fold fold = {by(),
                                to.floats(step.gamma),
                                to.floats(step.beta),
                                step.norm->epsilon,
                                to.floats(step.running[0]),
                                to.floats(step.running[1]),
                                to.floats(step.running[2])};
    to.emit(step.batch_moments ? Kernel(kernels::BatchMoments{rows, channels, to.type(x), to[x].data, fold,
                                                              step.norm->momentum, step.updates_running})
                               : kernels::FoldRunningMoments{channels, fold});
  }

  kernels::ChannelAffine by() const {
    if (!step.norm) return {.scale = to_.floats(step.gamma), .shift = to_.floats(step.beta)};
    return {to_.floats(folded_), to_.floats(folded_, channels), to_.floats(folded_, 2 * channels),
            to_.floats(folded_, 3 * channels)};
  }
  float* x_factor() const { return to_.floats(x_terms_); }
  float* x_offset() const { return to_.floats(x_terms_, channels); }

  /// The arguments are those of ChannelSums. Without `y`, a ReLU's mask is recomputed from x.
  void sum(Var gradient, Var x, Var y = kNone, Var masked = kNone) const {
    const auto sum_of = [&](Var value) { return to_.learns(value) ? to_.gradient_of(value).array.floats() : nullptr; };
    const auto emit = [&] {
      const uint32_t summed = to_.count(gradient) / channels;
      to_.emit(kernels::ChannelSums{summed, channels, to_.type(gradient), to_[gradient].data, to_[x].data, to_[y].data,
                                    to_[masked].data, step.relu && y == kNone, by(), sum_of(step.gamma),
                                    sum_of(step.beta), x_factor(), x_offset(), rows - summed});
    };
    if (y != kNone || step.batch_moments) return emit();
    if (to_.learns(step.gamma) || to_.learns(step.beta)) to_.on_side_stream(emit);
  }

  ChannelStep step;
  uint32_t channels;
  uint32_t rows;

 private:
  Emitter& to_;
  Var folded_;
  Var x_terms_;
};

Var apply_channel_step(Emitter& to, Var x, const ChannelStep& step) {
  const FoldedStep folded(to, x, step);
  const Var y = step.in_place && !step.scales() ? to.detach(x) : to.make_like(x);
  to.emit(kernels::ApplyChannels{folded.rows, folded.channels, to.type(x), to[x].data, to[step.residual].data,
                                 folded.by(), step.relu, to[y].data});

  to.on_gradient(y, {x, step.gamma, step.beta, step.residual}, [=, &to](Var gradient) {
    const bool relu_from_y = step.relu && (step.residual != kNone || !step.scales());
    const Var masked = relu_from_y ? to.make_like(y) : gradient;
    folded.sum(gradient, step.scales() ? x : kNone, relu_from_y ? y : kNone, masked);
    if (!step.scales()) to.add_gradient(x, masked, !to.learns(step.residual));
    if (step.scales() && to.learns(x)) {
      to.emit(kernels::ChannelGradient{folded.rows, folded.channels, to.type(x), to[masked].data, to[x].data,
                                       step.relu && !relu_from_y, folded.by(), folded.x_factor(), folded.x_offset(),
                                       to.gradient_of(x)});
    }
    to.add_gradient(step.residual, masked, true);
  });
  return y;
}

}  // namespace

Var pool(Emitter& to, Var x, const Pooling& op, const Shape& shape, const ChannelStep& step) {
  const Shape in = to.shape(x);
  const Window& window = op.window;
  const kernels::PoolAxis down = {static_cast<int>(in[2]), static_cast<int>(shape[2]), window.height, window.stride_y,
                                  window.pad_y};
  const kernels::PoolAxis across = {static_cast<int>(in[3]), static_cast<int>(shape[3]), window.width, window.stride_x,
                                    window.pad_x};
  const FoldedStep folded(to, x, step);
  const uint32_t channels = folded.channels;
  const bool learns = to.learns(x) || to.learns(step.gamma) || to.learns(step.beta);
  const Var y = to.make(shape, to.type(x), Layout::channels_last);
  const Var argmax = !op.average && to.learns(x) ? to.make(shape, kernels::Type::bf16) : kNone;
  const Var chosen = learns && (step.scales() || step.relu) ? to.make_like(y) : kNone;
  to.emit(kernels::Pool{to.count(y) / channels, channels, to.type(x), down, across, op.average, to[x].data,
                        static_cast<uint16_t*>(to[argmax].data), to[y].data, folded.by(), step.relu, to[chosen].data});
  to.on_gradient(y, {x, step.gamma, step.beta}, [=, &to](Var gradient) {
    folded.sum(gradient, chosen);
    if (!to.learns(x)) return;
    to.emit(kernels::PoolGradient{folded.rows, channels, to.type(x), down, across, to[gradient].data,
                                  static_cast<uint16_t*>(to[argmax].data), to.gradient_of(x), folded.by().scale,
                                  to[step.batch_moments ? x : kNone].data, folded.x_factor(), folded.x_offset()});
  });
  return y;
}

bool scales_channels(const Net& net, const Layer& layer) {
  const auto* scale = layer.operation.as<Scale>();
  return scale != nullptr && scale->axis == 1 && layer.inputs.size() == 1 &&
         net.parameters[layer.parameters[0]].shape.size() == 1 && has_channels_innermost(net.values[layer.inputs[0]]);
}

void fuse_channel_step(Lowering& layer, Var x, ValueId output, ChannelStep step) {
  Emitter& to = layer.to;
  const Layer* next = layer.only_reader(output);
  const auto absorb = [&] {
    layer.absorb(*next);
    output = next->outputs[0];
    next = layer.only_reader(output);
  };
  if (step.norm != nullptr && next != nullptr && scales_channels(layer.net, *next)) {
    step.gamma = layer.parameter_of(*next, 0);
    step.beta = layer.parameter_of(*next, 1);
    absorb();
  }
  if (const auto* sum = op_of<Elementwise>(next);
      sum != nullptr && sum->kind == Elementwise::Kind::sum && sum->factors == std::vector<float>{1, 1}) {
    const Var other = layer.var_of(next->inputs[next->inputs[0] == output ? 1 : 0]);
    if (other != kNone && to.type(other) == to.type(x) && to.shape(other) == to.shape(x) &&
        to.layout(other) == to.layout(x)) {
      step.residual = other;
      absorb();
    }
  }
  if (const auto* relu = op_of<Activation>(next);
      relu != nullptr && relu->kind == Activation::Kind::relu && relu->alpha == 0) {
    step.relu = true;
    absorb();
  }
  if (const auto* pooling = op_of<Pooling>(next); pooling != nullptr && !pooling->average &&
                                                  !pooling->overflows_argmax() && step.residual == kNone &&
                                                  to.shape(x) == layer.net.values[output].shape) {
    absorb();
    return layer.set(output, pool(to, x, *pooling, layer.net.values[output].shape, step));
  }
  const bool idle = !step.scales() && step.beta == kNone && step.residual == kNone && !step.relu;
  layer.set(output, idle ? x : apply_channel_step(to, x, step));
}

}  // namespace ty::nn
