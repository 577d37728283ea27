#include <mutex>

#include "engine/core/parallel.h"
#include "engine/device/cuda/gpu_rows.cuh"
#include "engine/device/module.h"
#include "engine/evaluation/cuda/fused_search.cuh"

namespace ty::cuda {
namespace {

/// Returns the power of two that brings the largest finite value to the top of a half's range.
int exponent_for_halves(std::span<const float> values) {
  std::mutex mutex;
  float largest = 0;
  parallel_for(std::ssize(values), 1 << 20, [&](int64_t begin, int64_t end) {
    float own = 0;
    for (const float value : values.subspan(begin, end - begin))
      own = std::abs(value) > own && std::isfinite(value) ? std::abs(value) : own;
    const std::scoped_lock lock(mutex);
    largest = std::max(largest, own);
  });
  return largest > 0 ? std::min(14 - std::ilogb(largest), 126) : 0;
}

class GpuSearch : public SearchModule {
 public:
  void search(const TopKSearch& search, const Device& on, const Progress& progress, TopK& found) const override {
    const int64_t dim = search.dim, count = search.count;
    const int64_t queries = std::ssize(search.queries) / dim, items = std::ssize(search.items) / dim;
    const FusedTiles tiles(queries, items, dim, count);
    const int query_exponent = exponent_for_halves(search.queries), item_exponent = exponent_for_halves(search.items);
    const KnownLists lists(search);
    GpuRows device(on);
    const KnownItems known = lists.on(device);
    float* uploaded = device.allocate<float>("vectors", std::max(tiles.queries, tiles.items) * dim).data();
    uint4* held_queries = device.allocate<uint4>("queries", tiles.queries * tiles.depth / 4).data();
    uint4* held_items = device.allocate<uint4>("items", tiles.items * tiles.depth / 4).data();
    const Heaps heaps{device.allocate<float>("best scores", tiles.queries * count).data(),
                      device.allocate<uint32_t>("best items", tiles.queries * count).data(), count};
    const auto split = [&](const float* values, int64_t rows, int exponent, int64_t strip_rows, uint4* to) {
      device.copy(uploaded, values, rows * dim);
      device.rows(FusedTiles::whole(rows, strip_rows) * tiles.depth / 8, SplitRows{.values = uploaded,
                                                                                   .rows = rows,
                                                                                   .dim = dim,
                                                                                   .scale = std::ldexp(1.0F, exponent),
                                                                                   .strip_rows = strip_rows,
                                                                                   .to = to});
    };
    for (int64_t query = 0; query < queries; query += tiles.queries) {
      const int64_t rows = std::min(tiles.queries, queries - query);
      split(&search.queries[query * dim], rows, query_exponent, FusedSearch::kWarpQueries, held_queries);
      device.rows(rows * count, EmptyHeaps{heaps});
      for (int64_t item = 0; item < items; item += tiles.items) {
        progress.report(TY_TEXT("Searching"),
                        static_cast<double>(query * items + rows * item) / static_cast<double>(queries * items));
        const int64_t columns = std::min(tiles.items, items - item);
        split(&search.items[item * dim], columns, item_exponent, FusedTiles::kItems, held_items);
        const auto blocks = static_cast<unsigned>((rows + FusedTiles::kQueries - 1) / FusedTiles::kQueries);
        search_fused<<<blocks, FusedSearch::kThreads, 0, device.stream()>>>(
            FusedSearch{.queries = held_queries,
                        .items = held_items,
                        .query_count = static_cast<int>(rows),
                        .item_count = static_cast<int>(columns),
                        .steps = static_cast<int>(tiles.depth / FusedTiles::kDepth),
                        .first_item = static_cast<uint32_t>(item),
                        .heaps = heaps,
                        .known = known.from(query)});
        check(cudaGetLastError(), "search_fused");
      }
      device.copy(found.items.data() + query * count, heaps.rows, rows * count);
      device.copy(found.scores.data() + query * count, heaps.scores, rows * count);
    }
    const double unscaled = std::ldexp(1.0, -query_exponent - item_exponent);
    for (float& score : found.scores) score = static_cast<float>(score * unscaled);
  }
};

}  // namespace
}  // namespace ty::cuda

TY_MODULE(ty::SearchModule, ty::cuda::GpuSearch)
