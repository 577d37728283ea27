#include "engine/models/graph/evaluation/logistic.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace ty::graph {
namespace {

// Blocks of a fixed length are what the compiler turns into vector code at -O2.
constexpr int64_t kLanes = 8;

using Vector = std::vector<double>;

double inner(const Vector& left, const Vector& right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

Vector plus_scaled(Vector base, double factor, const Vector& step) {
  for (size_t at = 0; at < base.size(); ++at) base[at] += factor * step[at];
  return base;
}

void add_scaled(float* __restrict sum, float factor, const float* __restrict values, int64_t count) {
  for (int64_t block = 0; block < count; block += kLanes) {
    for (int64_t lane = 0; lane < kLanes; ++lane) sum[block + lane] += factor * values[block + lane];
  }
}

/// Newton's method, each step solved roughly by conjugate gradients, so that no Hessian is ever formed.
class NewtonSolver {
 public:
  NewtonSolver(const Features& features, const std::vector<bool>& positive, double inverse_penalty)
      : features_(features), positive_(positive), cost_(inverse_penalty), curvature_(features.rows()) {}

  Vector solve(const Progress& progress) {
    const auto rows = static_cast<double>(features_.rows());
    const auto positives = static_cast<double>(std::count(positive_.begin(), positive_.end(), true));
    Point point = evaluate(Vector(features_.width()));
    // The first gradient is mostly the common class's; what tells the rare one apart is that much smaller.
    const double share = 1e-3 * std::max(1.0, std::min(positives, rows - positives)) / rows;
    const double enough = share * share * inner(point.gradient, point.gradient);
    for (int iteration = 0; iteration < 50 && inner(point.gradient, point.gradient) > enough; ++iteration) {
      if (!line_search(point, newton_step(point.gradient, progress))) break;
    }
    return point.weights;
  }

 private:
  struct Point {
    Vector weights;
    double objective = 0;
    Vector gradient;
  };

  /// Returns `weights` plus each row times factor(row, its dot product with `weights`). Only short sums are in floats.
  template <class Factor>
  Vector plus_rows(const Vector& weights, Factor factor) const {
    constexpr int64_t kRowsInFloat = 256;
    const std::vector<float> narrow(weights.begin(), weights.end());
    Vector total = weights;
    for (int64_t first = 0; first < features_.rows(); first += kRowsInFloat) {
      std::vector<float> sum(weights.size());
      for (int64_t row = first; row < std::min(first + kRowsInFloat, features_.rows()); ++row) {
        features_.add_to(sum, row, static_cast<float>(factor(row, features_.dot(row, narrow))));
      }
      for (size_t at = 0; at < total.size(); ++at) total[at] += sum[at];
    }
    return total;
  }

  /// Computes the objective and its gradient, and keeps each row's curvature for the next Newton step.
  Point evaluate(const Vector& weights) {
    Point point{weights, inner(weights, weights) / 2};
    point.gradient = plus_rows(weights, [&](int64_t row, double score) {
      const double sign = positive_[row] ? 1 : -1;
      const double margin = sign * score;
      const double tail = std::exp(-std::abs(margin));
      const double error = (margin > 0 ? tail : 1) / (1 + tail);
      point.objective += cost_ * (std::log1p(tail) + std::max(0.0, -margin));
      curvature_[row] = cost_ * error * (1 - error);
      return -cost_ * sign * error;
    });
    return point;
  }

  Vector newton_step(const Vector& gradient, const Progress& progress) const {
    Vector step(gradient.size());
    Vector residual = plus_scaled(step, -1, gradient);
    Vector direction = residual;
    double square = inner(residual, residual);
    const double enough = 0.01 * square;
    for (size_t iteration = 0; iteration < gradient.size() && square > enough; ++iteration) {
      progress.throw_if_cancelled();
      const Vector hessian_product =
          plus_rows(direction, [&](int64_t row, double along) { return curvature_[row] * along; });
      const double length = square / inner(direction, hessian_product);
      step = plus_scaled(std::move(step), length, direction);
      residual = plus_scaled(std::move(residual), -length, hessian_product);
      const double previous = std::exchange(square, inner(residual, residual));
      direction = plus_scaled(residual, square / previous, direction);
    }
    return step;
  }

  /// Backtracks until the step lowers the objective enough. Returns false once rounding hides what is left to gain.
  bool line_search(Point& point, const Vector& step) {
    for (int halvings = 0; halvings < 10; ++halvings) {
      const double length = std::ldexp(1.0, -halvings);
      Point next = evaluate(plus_scaled(point.weights, length, step));
      if (next.objective < point.objective + 0.01 * length * inner(point.gradient, step)) {
        point = std::move(next);
        return true;
      }
    }
    return false;
  }

  const Features& features_;
  const std::vector<bool>& positive_;
  double cost_;
  Vector curvature_;
};

}  // namespace

Features::Features(int64_t rows, int64_t dim) : width_((dim + kLanes) / kLanes * kLanes), values_(rows * width_) {
  for (int64_t row = 0; row < rows; ++row) values_[row * width_ + dim] = 1;
}

void Features::set(int64_t row, std::span<const float> vector) {
  double square = 0;
  for (const double value : vector) square += value * value;
  const double scale = square > 0 ? 1 / std::sqrt(square) : 0;
  std::ranges::transform(vector, &values_[row * width_],
                         [scale](float value) { return static_cast<float>(value * scale); });
}

float Features::dot(int64_t row, std::span<const float> weights) const {
  const float* left = values_.data() + row * width_;
  const float* right = weights.data();
  std::array<float, kLanes> lanes{};
  float* sums = lanes.data();
  for (int64_t block = 0; block < width_; block += kLanes) {
#pragma GCC unroll 8
    for (int64_t lane = 0; lane < kLanes; ++lane) sums[lane] += left[block + lane] * right[block + lane];
  }
  return std::reduce(lanes.begin(), lanes.end());
}

void Features::add_to(std::span<float> sum, int64_t row, float factor) const {
  add_scaled(sum.data(), factor, values_.data() + row * width_, width_);
}

std::vector<float> fit_logistic(const Features& features, const std::vector<bool>& positive, double inverse_penalty,
                                const Progress& progress) {
  const Vector weights = NewtonSolver(features, positive, inverse_penalty).solve(progress);
  return {weights.begin(), weights.end()};
}

}  // namespace ty::graph
