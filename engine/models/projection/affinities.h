#pragma once

// Turns each point's nearest neighbours into the weighted, symmetric graph that the layout is fitted to.

#include "engine/models/projection/backend.h"

namespace ty::projection {

/// UMAP's weights. The nearest neighbour weighs 1, and k neighbours together weigh log2(k + 1).
void fuzzy_weights(std::span<const float> distances, std::span<float> weights);
/// LargeVis's weights: a Gaussian with that perplexity, scaled to sum to 1.
void perplexity_weights(std::span<const float> distances, double perplexity, std::span<float> weights);

/// Joins an edge's two directions as a fuzzy union, which is the probability that it is sampled in an epoch.
AffinityGraph umap_graph(const Nearest& nearest);
/// Adds an edge's two directions, scaled so that a point samples kLargeVisSamples edges in an average epoch.
AffinityGraph largevis_graph(const Nearest& nearest, double perplexity);

inline constexpr float kLargeVisSamples = 10;

}  // namespace ty::projection
