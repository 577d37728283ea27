#pragma once

#include <utility>

namespace ty::projection {

/// The a and b with which 1 / (1 + a d^2b) comes closest to UMAP's goal: 1 up to `min_dist`, and then falling as e^-d.
std::pair<float, float> fit_curve(double min_dist);

}  // namespace ty::projection
