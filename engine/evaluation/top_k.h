#pragma once

// Finds, for each query, the items with the largest dot product. It is exact, and works on tiles, so that its memory on
// the device does not grow with the data.

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/progress.h"
#include "engine/device/devices.h"

namespace ty {

inline constexpr uint32_t kNoRow = UINT32_MAX;

struct TopKSearch {
  /// Both are row-major, with `dim` columns. For cosines, normalise them first.
  std::span<const float> queries;
  std::span<const float> items;
  int64_t dim = 0;
  int64_t count = 0;
  /// The pairs of a query and an item that are left out, in any order.
  std::vector<std::pair<uint32_t, uint32_t>> known;
};

/// Has `count` items for each query, the best first. Where too few were left, the rest are kNoRow.
struct TopK {
  int64_t count = 0;
  std::vector<uint32_t> items;
  std::vector<float> scores;

  std::span<const uint32_t> of(int64_t query) const { return std::span(items).subspan(query * count, count); }
};

TopK find_top_k(TopKSearch search, const Device& device, const Progress& progress = {});

/// Returns what a search holds on the device while it runs, apart from its known pairs.
int64_t top_k_device_bytes(int64_t queries, int64_t items, int64_t dim, int64_t count, const Device& device);

/// Scales each row to length 1. A row of zeros stays.
void normalize_rows(std::span<float> rows, int64_t dim);

}  // namespace ty
