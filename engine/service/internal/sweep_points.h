#pragma once

#include <string>
#include <vector>

#include "engine/family/spec.h"
#include "engine/service/training.pb.h"

namespace ty {

struct SweepPoints {
  std::vector<std::string> keys;
  /// For each run, the values beside the keys. The draws follow from the spec's seed.
  std::vector<std::vector<std::string>> values;

  RunSpec spec_at(const RunSpec& base, size_t point) const;
  /// "dim=8, seed=2"
  std::string label_at(size_t point) const;
};

/// Throws InputError for an axis or a value that is wrong, and for too many runs.
SweepPoints sweep_points(const RunSpec& base, const api::SweepRequest& request);

}  // namespace ty
