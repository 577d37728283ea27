#pragma once

// From each point's neighbours to the ties that pull on it.

#include "engine/models/projection/backend.h"

namespace ty::projection {

/// UMAP's. The nearest neighbour weighs 1, and all together the binary logarithm of their number with the point itself.
void fuzzy_weights(std::span<const float> distances, std::span<float> weights);
/// LargeVis's: a Gaussian that sums to 1.
void perplexity_weights(std::span<const float> distances, double perplexity, std::span<float> weights);

/// A tie's two directions are joined as a fuzzy union, which is its chance to pull in an epoch.
Ties umap_ties(const Nearest& nearest);
/// They are added, and a point gets kLargeVisPulls an epoch on average.
Ties largevis_ties(const Nearest& nearest, double perplexity);

inline constexpr float kLargeVisPulls = 10;

}  // namespace ty::projection
