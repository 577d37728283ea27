#pragma once

// The optimiser's step, as one pass over all parameters. The formulas and the history are Caffe's, so its runs resume
// here.

#include "engine/nn/kernels/step_state.h"
#include "engine/nn/optimizers.h"

namespace ty::nn::kernels {

/// Parameters lie end to end, each from a multiple of this.
inline constexpr uint32_t kParameterBlock = 128;

struct BlockRule {
  float rate_factor = 0;
  float decay_factor = 0;
  /// Whether the block's gradient is written afresh in bf16 each step, and not summed in fp32.
  uint32_t half_gradient = 0;
};

struct Gradients {
  const BlockRule* rules;
  float* full;
  Bf16* half;

  template <int V>
  TY_HOST_DEVICE Pack<V> from(uint32_t at) const {
    return rules[at / kParameterBlock].half_gradient != 0 ? load<Bf16, V>(half, at) : load<float, V>(full, at);
  }
};

struct ClipGradientNorm {
  /// A row is this many gradients.
  static constexpr int kRow = 8;
  uint32_t rows;
  Gradients gradients;
  float limit;
  StepState* state;

  TY_HOST_DEVICE Sums<float> term(uint32_t row) const {
    const Pack<kRow> values = gradients.from<kRow>(row * kRow);
    return {sum_of(each_lane<kRow>([&](int lane) { return values[lane] * values[lane]; })), 0};
  }
  TY_HOST_DEVICE void finish(Sums<double> sums) const {
    const double norm = sqrt(sums.first);
    state->clip_factor = norm > limit ? static_cast<float>(limit / norm) : 1;
  }
};

/// In the order of the network settings' enumeration.
enum class Optimizer : uint8_t { sgd, nesterov, adagrad, rmsprop, adadelta, adam, adamw };

struct OptimizerRule {
  Optimizer optimizer = Optimizer::sgd;
  bool l1 = false;
  float momentum = 0, momentum2 = 0.999F, rms_decay = 0.99F, epsilon = 1e-8F, weight_decay = 0;
  /// The gradients are multiplied by it: one over the number of batches that a step accumulates.
  float batch_share = 1;

  bool has_second_moment() const { return optimizer >= Optimizer::adadelta; }

  /// Returns each lane's new weight.
  template <int V>
  TY_HOST_DEVICE Pack<V> step(const Pack<V>& weight, Pack<V> gradient, Pack<V>& first, Pack<V>& second,
                              const BlockRule& rule, const StepState& state) const {
    using namespace optimizers;
    const float rate = state.batch.rate * rule.rate_factor;
    const float decay = weight_decay * rule.decay_factor;
    const Pack<V> penalty =
        l1 ? each_lane<V>([&](int at) { return (weight[at] > 0 ? decay : 0) - (weight[at] < 0 ? decay : 0); })
           : each_lane<V>([&](int at) { return decay * weight[at]; });
    const float coupled = optimizer == Optimizer::adamw ? 0 : 1;
    const float share = state.clip_factor * batch_share;
    gradient = each_lane<V>([&](int at) { return gradient[at] * share + coupled * penalty[at]; });
    if (optimizer <= Optimizer::nesterov) {
      const float lookahead = optimizer == Optimizer::nesterov ? momentum : 0;
      return each_lane<V>(
          [&](int at) { return optimizers::momentum(weight[at], gradient[at], rate, momentum, lookahead, first[at]); });
    }
    if (optimizer == Optimizer::adagrad)
      return each_lane<V>([&](int at) { return adagrad(weight[at], gradient[at], rate, epsilon, first[at]); });
    if (optimizer == Optimizer::rmsprop)
      return each_lane<V>(
          [&](int at) { return rmsprop(weight[at], gradient[at], rate, {rms_decay}, epsilon, first[at]); });
    if (optimizer == Optimizer::adadelta)
      return each_lane<V>(
          [&](int at) { return adadelta(weight[at], gradient[at], rate, {momentum}, epsilon, first[at], second[at]); });
    const float correction = state.batch.bias_correction;
    return each_lane<V>([&](int at) {
      const float adam = adam_step(gradient[at], correction, {momentum}, {momentum2}, epsilon, first[at], second[at]);
      return weight[at] - rate * (adam + (1 - coupled) * penalty[at]);
    });
  }
};

/// A row is a block. It also clears the fp32 gradients. `halves`, `second` and `average` may be null.
struct Update {
  uint32_t rows;
  uint32_t channels = kParameterBlock;
  Type type = Type::f32;
  OptimizerRule optimizer;
  const StepState* state;
  Gradients gradients;
  float* weights;
  Bf16* halves;
  float* first;
  float* second;
  float* average;

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const uint32_t place = row * kParameterBlock + channel;
    const BlockRule rule = gradients.rules[row];
    Pack<V> weight = load<float, V>(weights, place);
    if (rule.rate_factor != 0) {
      const Pack<V> gradient = gradients.from<V>(place);
      Pack<V> history = load<float, V>(first, place);
      Pack<V> history2 = load_or<float, V>(second, place, 0);
      weight = optimizer.step(weight, gradient, history, history2, rule, *state);
      store<float, V>(weights, place, weight);
      store<float, V>(first, place, history);
      if (second != nullptr) store<float, V>(second, place, history2);
      if (halves != nullptr) store<Bf16, V>(halves, place, weight);
      if (rule.half_gradient == 0) store<float, V>(gradients.full, place, filled<V>(0));
    }
    if (average == nullptr) return;
    const Pack<V> old = load<float, V>(average, place);
    const float share = state->batch.average_share;
    store<float, V>(average, place,
                    each_lane<V>([&](int lane) { return old[lane] + share * (weight[lane] - old[lane]); }));
  }
};

}  // namespace ty::nn::kernels
