#pragma once

#include <utility>

namespace ty::projection {

/// Fits a and b so that 1 / (1 + a d^2b) is closest to UMAP's target: 1 up to `min_dist`, and then falling as e^-d.
std::pair<float, float> fit_curve(double min_dist);

}  // namespace ty::projection
