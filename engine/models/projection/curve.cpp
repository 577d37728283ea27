#include "engine/models/projection/curve.h"

#include <algorithm>
#include <cmath>

namespace ty::projection {

std::pair<float, float> fit_curve(double min_dist) {
  constexpr int kPoints = 300;
  double a = 1;
  double b = 1;
  // Gauss-Newton, in half steps, since whole ones overshoot for a large min_dist.
  for (int round = 0; round < 60; ++round) {
    double aa = 0, ab = 0, bb = 0, a_residual = 0, b_residual = 0;
    for (int point = 1; point < kPoints; ++point) {
      const double distance = 3.0 * point / (kPoints - 1);
      const double power = std::pow(distance, 2 * b);
      const double value = 1 / (1 + a * power);
      const double residual = std::min(1.0, std::exp(min_dist - distance)) - value;
      const double by_a = -power * value * value;
      const double by_b = 2 * a * std::log(distance) * by_a;
      aa += by_a * by_a;
      ab += by_a * by_b;
      bb += by_b * by_b;
      a_residual += by_a * residual;
      b_residual += by_b * residual;
    }
    const double twice_determinant = 2 * (aa * bb - ab * ab);
    a = std::max(a / 2, a + (bb * a_residual - ab * b_residual) / twice_determinant);
    b += (aa * b_residual - ab * a_residual) / twice_determinant;
  }
  return {a, b};
}

}  // namespace ty::projection
