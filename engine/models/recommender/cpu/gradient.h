#pragma once

#include "engine/models/recommender/als.h"

namespace ty::recommender {

/// Is the `gradient` of solve_row(), with the widest instructions that the CPU has.
float cpu_gradient(const LeastSquares& op, int64_t row, const float* vector, float target, float* to);

}  // namespace ty::recommender
