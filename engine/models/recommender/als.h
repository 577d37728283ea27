#pragma once

// Implicit ALS (Hu, Koren and Volinsky 2008), in the form of Rendle et al. 2021. With the other side's vectors y fixed,
// a row's vector x minimises
//
//   sum over its entries of weight (x.y - 1)^2  +  unobserved_weight * sum over all y of (x.y)^2  +  penalty |x|^2.

#include "engine/device/rows.h"
#include "engine/models/recommender/backend.h"

namespace ty::recommender {

/// A row's penalty grows with its number of entries, so that the many rare items are not all pressed to zero.
struct Penalty {
  float least;
  float per_entry;
};

/// `others` counts the vectors that the rows are multiplied with.
inline Penalty penalty_of(const Shape& shape, const Choice& choice, int64_t rows, int64_t others) {
  constexpr double kShareOfUnobserved = 0.1;
  const auto entries_for = [&](int64_t count) { return static_cast<double>(shape.interactions) / count; };
  // This is about the largest singular value of random interactions. The mean penalty is measured in it, since
  // directions that are weaker than the penalty shrink to nothing.
  const double noise = std::sqrt(entries_for(shape.users)) + std::sqrt(entries_for(shape.items));
  const double unobserved = kShareOfUnobserved * choice.unobserved_weight * static_cast<double>(others);
  const double per_entry = choice.regularization * noise / (entries_for(rows) + unobserved);
  return {static_cast<float>(per_entry * unobserved), static_cast<float>(per_entry)};
}

/// The least-squares problems of all users, or of all items.
struct LeastSquares {
  Lists lists;
  float* vectors;
  const float* others;
  /// The sum of y y^T over all others.
  const float* gram;
  int dim;
  float unobserved_weight;
  Emphasis emphasis;
  Penalty penalty;
  int steps;
  /// Each row gets its objective, and the part of that which is its penalty.
  float* losses;
  float* penalties;
};

/// Improves a row's vector by some steps of conjugate gradients. `scratch` has room for four vectors, which the team
/// shares.
///
/// gradient(v, target, to) is the device's own. It writes half the gradient at v of the objective without its penalty,
/// with `target` in place of 1, and returns the sum of weight (v.y - target). With a target of 0 that is the product of
/// the problem's matrix and v.
template <class Team, class Gradient>
TY_ROW_CODE void solve_row(const LeastSquares& op, int64_t row, const Team& team, float* scratch, Gradient gradient) {
  const int dim = op.dim;
  float* stored = op.vectors + row * dim;
  const auto entries = static_cast<float>(op.lists.offsets[row + 1] - op.lists.offsets[row]);
  if (entries == 0) {
    share(team, dim, [&](int64_t at) { stored[at] = 0; });
    if (team.lane() == 0) op.losses[row] = op.penalties[row] = 0;
    return;
  }
  float* x = scratch;
  float* residual = scratch + dim;
  float* direction = residual + dim;
  float* product = direction + dim;
  const float penalty = op.penalty.least + op.penalty.per_entry * entries;
  const auto dot = [&](const float* one, const float* other) {
    float sum = 0;
#ifdef _OPENMP
#pragma omp simd reduction(+ : sum)
#endif
    for (int at = team.lane(); at < dim; at += Team::kLanes) sum += one[at] * other[at];
    return team.sum(sum);
  };

  share(team, dim, [&](int64_t at) { x[at] = stored[at]; });
  team.sync();
  const float errors = gradient(x, 1.0F, product);
  share(team, dim, [&](int64_t at) { direction[at] = residual[at] = -product[at] - penalty * x[at]; });
  float loss = -dot(x, residual) - errors;
  float square = dot(residual, residual);
  for (int step = 0; step < op.steps && square > 1e-16F; ++step) {
    team.sync();
    gradient(direction, 0.0F, product);
    share(team, dim, [&](int64_t at) { product[at] += penalty * direction[at]; });
    const float curvature = dot(direction, product);
    if (curvature <= 0) break;
    const float length = square / curvature;
    share(team, dim, [&](int64_t at) {
      x[at] += length * direction[at];
      residual[at] -= length * product[at];
    });
    loss -= length * square;
    const float next_square = dot(residual, residual);
    const float kept = next_square / square;
    share(team, dim, [&](int64_t at) { direction[at] = residual[at] + kept * direction[at]; });
    square = next_square;
  }
  // Directions that the penalty shrinks would end as denormal numbers, which a CPU multiplies very slowly.
  share(team, dim, [&](int64_t at) { stored[at] = fabsf(x[at]) < 1e-12F ? 0 : x[at]; });
  const float own_square = dot(x, x);
  if (team.lane() != 0) return;
  op.losses[row] = loss;
  op.penalties[row] = penalty * own_square;
}

struct ScaleRows {
  static constexpr int kLanes = 32;
  float* vectors;
  int64_t dim;
  float factor;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    share(team, dim, [&](int64_t at) { vectors[row * dim + at] *= factor; });
  }
};

}  // namespace ty::recommender
