#pragma once

// The update of one weight by each optimiser, for both devices. Nets and knowledge graphs supply the loops around them.
// Each function advances the state that it gets by reference, and returns the new weight.

#include <cmath>

#include "engine/core/random.h"

namespace ty::nn::optimizers {

/// An exponential moving average keeps this much of itself, and takes this much of the new term.
struct Decay {
  float keep;
  float take = 1 - keep;
};

/// Returns keep * old + term. Left to itself, nvcc may fuse either product, and a seeded run would depend on its
/// choice.
TY_HOST_DEVICE float decayed(float keep, float old, float term) {
#ifdef __CUDA_ARCH__
  return fmaf(keep, old, term);
#else
  return keep * old + term;
#endif
}

TY_HOST_DEVICE float sgd(float weight, float gradient, float rate) { return weight - rate * gradient; }

/// Caffe's form, in which the velocity includes the rate. `lookahead` is 0, or the momentum for Nesterov's method.
TY_HOST_DEVICE float momentum(float weight, float gradient, float rate, float keep, float lookahead, float& velocity) {
  const float before = velocity;
  velocity = decayed(keep, before, rate * gradient);
  return weight - velocity - lookahead * (velocity - before);
}

/// The form in which the velocity is a moving average of the gradients.
TY_HOST_DEVICE float dampened_momentum(float weight, float gradient, float rate, Decay decay, float& mean) {
  mean = decayed(decay.keep, mean, decay.take * gradient);
  return sgd(weight, mean, rate);
}

TY_HOST_DEVICE float adagrad(float weight, float gradient, float rate, float epsilon, float& squares) {
  squares += gradient * gradient;
  return weight - rate * gradient / (sqrtf(squares) + epsilon);
}

TY_HOST_DEVICE float rmsprop(float weight, float gradient, float rate, Decay decay, float epsilon, float& square) {
  square = decayed(decay.keep, square, decay.take * gradient * gradient);
  return weight - rate * gradient / (sqrtf(square) + epsilon);
}

TY_HOST_DEVICE float adadelta(float weight, float gradient, float rate, Decay decay, float epsilon, float& square,
                              float& step_square) {
  square = decayed(decay.keep, square, decay.take * gradient * gradient);
  const float step = gradient * sqrtf((step_square + epsilon) / (square + epsilon));
  step_square = decayed(decay.keep, step_square, decay.take * step * step);
  return sgd(weight, step, rate);
}

/// Returns the step and not the weight, so that AdamW can add its decay. `scale` includes the bias correction.
TY_HOST_DEVICE float adam_step(float gradient, float scale, Decay first, Decay second, float epsilon, float& mean,
                               float& square) {
  mean = decayed(first.keep, mean, first.take * gradient);
  square = decayed(second.keep, square, second.take * gradient * gradient);
  return scale * mean / (sqrtf(square) + epsilon);
}

/// Adam's factor for the step with this number, from 1.
inline double adam_bias_correction(double beta1, double beta2, double step) {
  return std::sqrt(1 - std::pow(beta2, step)) / (1 - std::pow(beta1, step));
}

}  // namespace ty::nn::optimizers
