#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "engine/core/files.h"
#include "engine/core/names.h"
#include "engine/core/progress.h"

namespace ty {

inline constexpr uint32_t kNoLabel = UINT32_MAX;

/// One finite vector for each of some distinct names. Read-only; copies share the arrays, which `owner` keeps alive.
struct Vectors {
  static constexpr int64_t kMaxDim = 1 << 20;

  Names names;
  int64_t dim = 0;
  std::span<const float> values;
  /// Each vector's index into `label_names`, or kNoLabel. It is empty if no vector has a label.
  std::span<const uint32_t> labels;
  Names label_names;
  std::shared_ptr<const void> owner;
};

/// Writes the vectors in the form that the catalog keeps, which can also be imported. Returns the fingerprint.
std::string store_vectors(const Vectors& vectors, const fs::path& file, const Progress& progress = {});

}  // namespace ty
