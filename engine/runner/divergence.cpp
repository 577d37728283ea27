#include "engine/runner/divergence.h"

#include <algorithm>
#include <cmath>

namespace ty {

LossGuard::Verdict LossGuard::classify(double loss) {
  // A softmax loss levels out at 87, some 38 times its start with ten classes. One odd batch may also go that high.
  constexpr double kHighFactor = 20;
  constexpr int kHighCalls = 10;
  constexpr double kHopelessFactor = 1e8;
  if (!std::isfinite(loss)) return Verdict::not_finite;
  if (!first_loss_) first_loss_ = loss;
  const double factor = std::abs(loss) / std::max(std::abs(*first_loss_), 1.0);
  high_calls_ = factor > kHighFactor ? high_calls_ + 1 : 0;
  if (high_calls_ >= kHighCalls || factor > kHopelessFactor) return Verdict::exploded;
  return suspicious() ? Verdict::suspect : Verdict::sound;
}

}  // namespace ty
