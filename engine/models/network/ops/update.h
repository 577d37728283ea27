#pragma once

// The solvers, as one pass over all parameters. The formulas and the history are Caffe's, so its runs resume here.

#include "engine/models/network/ops/clock.h"

namespace ty::network::ops {

/// Parameters lie end to end, each from a multiple of this.
inline constexpr uint32_t kParameterBlock = 128;

struct BlockRule {
  float rate_factor = 0;
  float decay_factor = 0;
  /// Its gradient is written afresh in bf16 each step, and not summed in fp32.
  uint32_t half_gradient = 0;
};

struct Gradients {
  const BlockRule* rules;
  float* full;
  Bf16* half;

  TY_HOST_DEVICE float operator[](uint32_t at) const {
    return rules[at / kParameterBlock].half_gradient != 0 ? widen(half[at]) : full[at];
  }
};

struct Clip {
  uint32_t rows;
  Gradients gradients;
  float limit;
  Clock* clock;

  TY_HOST_DEVICE Sums<float> term(uint32_t at) const { return {gradients[at] * gradients[at], 0}; }
  TY_HOST_DEVICE void finish(Sums<double> sums) const {
    const double norm = sqrt(sums.first);
    clock->clip_factor = norm > limit ? static_cast<float>(limit / norm) : 1;
  }
};

/// In the order of the settings' enumeration.
enum class Solver : uint8_t { sgd, nesterov, adagrad, rmsprop, adadelta, adam, adamw };

struct SolverRule {
  Solver solver;
  bool l1;
  float momentum, momentum2, rms_decay, delta, weight_decay;
  float batch_share;

  /// Each lane's new weight.
  template <int V>
  TY_HOST_DEVICE Pack<V> step(const Pack<V>& weight, Pack<V> slope, Pack<V>& first, Pack<V>& second,
                              const BlockRule& rule, const Clock& clock) const {
    const float rate = clock.beat.rate * rule.rate_factor;
    const float decay = weight_decay * rule.decay_factor;
    const Pack<V> pull =
        l1 ? each_lane<V>([&](int at) { return (weight[at] > 0 ? decay : 0) - (weight[at] < 0 ? decay : 0); })
           : each_lane<V>([&](int at) { return decay * weight[at]; });
    const float coupled = solver == Solver::adamw ? 0 : 1;
    const float share = clock.clip_factor * batch_share;
    slope = each_lane<V>([&](int at) { return slope[at] * share + coupled * pull[at]; });
    const auto blend = [](const Pack<V>& old, float keep, const Pack<V>& a, const Pack<V>& b) {
      return each_lane<V>([&](int at) { return keep * old[at] + (1 - keep) * a[at] * b[at]; });
    };
    if (solver <= Solver::nesterov) {
      const Pack<V> before = first;
      const float ahead = solver == Solver::nesterov ? momentum : 0;
      first = each_lane<V>([&](int at) { return momentum * before[at] + rate * slope[at]; });
      return each_lane<V>([&](int at) { return weight[at] - first[at] - ahead * (first[at] - before[at]); });
    }
    if (solver <= Solver::rmsprop) {
      first = solver == Solver::rmsprop ? blend(first, rms_decay, slope, slope)
                                        : each_lane<V>([&](int at) { return first[at] + slope[at] * slope[at]; });
      return each_lane<V>([&](int at) { return weight[at] - rate * slope[at] / (sqrtf(first[at]) + delta); });
    }
    if (solver == Solver::adadelta) {
      first = blend(first, momentum, slope, slope);
      slope = each_lane<V>([&](int at) { return slope[at] * sqrtf((second[at] + delta) / (first[at] + delta)); });
      second = blend(second, momentum, slope, slope);
      return each_lane<V>([&](int at) { return weight[at] - rate * slope[at]; });
    }
    first = blend(first, momentum, slope, filled<V>(1));
    second = blend(second, momentum2, slope, slope);
    return each_lane<V>([&](int at) {
      return weight[at] -
             rate * (clock.beat.correction * first[at] / (sqrtf(second[at]) + delta) + (1 - coupled) * pull[at]);
    });
  }
};

/// A row is a block. It also clears the fp32 gradients. `halves`, `second` and `average` may be null.
struct Update {
  uint32_t rows;
  uint32_t channels = kParameterBlock;
  Type type = Type::f32;
  SolverRule solver;
  const Clock* clock;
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
      const bool half = rule.half_gradient != 0;
      const Pack<V> slope = half ? load<Bf16, V>(gradients.half, place) : load<float, V>(gradients.full, place);
      Pack<V> history = load<float, V>(first, place);
      Pack<V> history2 = load_or<float, V>(second, place, 0);
      weight = solver.step(weight, slope, history, history2, rule, *clock);
      store<float, V>(weights, place, weight);
      store<float, V>(first, place, history);
      if (second != nullptr) store<float, V>(second, place, history2);
      if (halves != nullptr) store<Bf16, V>(halves, place, weight);
      if (!half) store<float, V>(gradients.full, place, filled<V>(0));
    }
    if (average == nullptr) return;
    const Pack<V> old = load<float, V>(average, place);
    const float share = clock->beat.average_share;
    store<float, V>(average, place,
                    each_lane<V>([&](int lane) { return old[lane] + share * (weight[lane] - old[lane]); }));
  }
};

}  // namespace ty::network::ops
