#pragma once

// Looks for faults in a run's own data. docs/check.md explains the rules.

#include "engine/device/devices.h"
#include "engine/family/own_samples.h"

namespace ty {

/// A sample whose label is probably wrong.
struct Suspect {
  uint32_t sample = 0;
  /// The class or the number that it seems to have.
  float suggestion = 0;
  /// It runs from a half to 1.
  float score = 0;
};

/// A sample that repeats another, which is in the same split or in an earlier one.
struct NearCopy {
  uint32_t sample = 0;
  uint32_t original = 0;
  /// It is 1 if they are equal.
  float likeness = 0;
};

/// Each list has the strongest first, and a sample once at most.
struct Findings {
  std::vector<Suspect> suspects;
  std::vector<NearCopy> leaks;
  std::vector<NearCopy> duplicates;
  /// Whether each kind was looked for.
  bool has_labels = false;
  bool has_copies = false;
  std::vector<Text> notices;
};

/// The searches for neighbours run on `device`.
Findings find_faults(const OwnSamples& samples, const Device& device, const Progress& progress);

}  // namespace ty
