#pragma once

#include "engine/export/embedding.h"
#include "engine/family/map/density_clusters.h"

namespace ty {

/// What is known of the points, to name their clusters by. All but the captions may be empty.
struct ClusterMembers {
  Names captions;
  /// Whether the captions are sentences, and not names.
  bool are_texts = false;
  std::span<const uint32_t> labels;
  Names label_names;
  std::span<const double> degrees;
};

/// Names each cluster by the words that set its texts apart, or else by the labels that most of its points have, or
/// else by its most central members. No two names are equal.
std::vector<std::string> name_clusters(const DensityClusters& clusters, const ClusterMembers& members);

}  // namespace ty
