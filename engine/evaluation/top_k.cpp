#include "engine/evaluation/top_k.h"

#include <algorithm>
#include <cmath>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/device/module.h"
#include "engine/evaluation/search_module.h"

namespace ty {

TopK find_top_k(TopKSearch search, const Device& device, const Progress& progress) {
  const auto& module = load_module<SearchModule>(device.is_gpu() ? "search-cuda" : "search-cpu");
  return find_top_k(module, std::move(search), device, progress);
}

TopK find_top_k(const SearchModule& module, TopKSearch search, const Device& device, const Progress& progress) {
  const int64_t count = search.count, queries = std::ssize(search.queries) / search.dim;
  require_memory(static_cast<double>(queries * count) * (sizeof(uint32_t) + sizeof(float)));
  TopK found{count, std::vector(queries * count, kNoRow), std::vector(queries * count, -INFINITY)};
  if (found.items.empty() || search.items.empty()) return found;
  if (!std::ranges::is_sorted(search.known)) std::ranges::sort(search.known);
  module.search(search, device, progress, found);
  parallel_for(queries, 1024, [&](int64_t begin, int64_t end) {
    std::vector<std::pair<float, uint32_t>> sorted(count);
    for (int64_t first = begin * count; first < end * count; first += count) {
      for (int64_t at = 0; at < count; ++at) sorted[at] = {found.scores[first + at], found.items[first + at]};
      std::ranges::sort(sorted);
      for (int64_t at = 0; at < count; ++at) {
        found.scores[first + at] = -sorted[at].first;
        found.items[first + at] = sorted[at].second;
      }
    }
  });
  return found;
}

int64_t top_k_device_bytes(int64_t queries, int64_t items, int64_t dim, int64_t count, const Device& device) {
  if (const int64_t tile = search_tile_rows(device); !device.is_gpu()) return 4 * tile * (tile + 2 * dim + 2 * count);
  const FusedTiles tiles(queries, items, dim, count);
  return 4 * (tiles.depth * (tiles.queries + tiles.items) + dim * std::max(tiles.queries, tiles.items)) +
         8 * count * tiles.queries;
}

void normalize_rows(std::span<float> rows, int64_t dim) {
  parallel_for(std::ssize(rows) / dim, 4096, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) {
      const std::span<float> values = rows.subspan(row * dim, dim);
      double square = 0;
      for (const double value : values) square += value * value;
      const auto factor = static_cast<float>(square > 0 ? 1 / std::sqrt(square) : 1);
      for (float& value : values) value *= factor;
    }
  });
}

}  // namespace ty
