#pragma once

// The search by any score on any device. `Rows` is CpuRows or GpuRows. On a GPU, cuda/module.cu is faster for products.

#include <algorithm>

#include "engine/evaluation/heaps.h"
#include "engine/evaluation/known_items.h"
#include "engine/evaluation/search_module.h"

namespace ty {

/// A team scans one query's products with a tile of items. Few of them enter its heap, so reading them bounds it, and
/// only those few are looked up among the known items.
struct KeepLargest {
  static constexpr int kLanes = 32;
  Heaps heaps;
  const float* products;
  int64_t columns;
  uint32_t first_item;
  KnownItems known;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t query, const Team& team) const {
    const float* worst = heaps.scores + query * heaps.count;
    for (int64_t first = 0; first < columns; first += Team::kLanes) {
      const int64_t column = first + team.lane();
      const float score = column < columns ? -products[query * columns + column] : INFINITY;
      team.funnel(score < *worst, score, column, [&](float its_score, int64_t its_column) {
        const auto item = static_cast<uint32_t>(first_item + its_column);
        if (its_score < *worst && !known.contains(query, item)) heaps.replace_worst(query, its_score, item);
      });
    }
  }
};

/// Scores a tile of queries against a tile of items. Another such struct can score by a distance.
struct DotProducts {
  template <class Rows>
  static void score(Rows& device, const Product& tile) {
    device.multiply(tile);
  }
};

template <class Rows, class Scores = DotProducts>
class TiledSearch : public SearchModule {
 public:
  void search(const TopKSearch& search, const Device& on, const Progress& progress, TopK& found) const override {
    const int64_t dim = search.dim, count = search.count;
    const int64_t queries = std::ssize(search.queries) / dim, items = std::ssize(search.items) / dim;
    const KnownLists lists(search);
    Rows device(on);
    const int64_t tile_queries = std::min(queries, search_tile_rows(on));
    const int64_t tile_items = std::min(items, search_tile_rows(on));
    const KnownItems known = lists.on(device);
    float* held_queries = device.template allocate<float>("queries", tile_queries * dim).data();
    float* held_items = device.template allocate<float>("items", tile_items * dim).data();
    float* products = device.template allocate<float>("products", tile_queries * tile_items).data();
    const Heaps heaps{device.template allocate<float>("best scores", tile_queries * count).data(),
                      device.template allocate<uint32_t>("best items", tile_queries * count).data(), count};
    for (int64_t query = 0; query < queries; query += tile_queries) {
      const int64_t rows = std::min(tile_queries, queries - query);
      device.copy(held_queries, search.queries.data() + query * dim, rows * dim);
      device.rows(rows * count, EmptyHeaps{heaps});
      for (int64_t item = 0; item < items; item += tile_items) {
        progress.report(TY_TEXT("Searching"),
                        static_cast<double>(query * items + rows * item) / static_cast<double>(queries * items));
        const int64_t columns = std::min(tile_items, items - item);
        device.copy(held_items, search.items.data() + item * dim, columns * dim);
        Scores::score(device, Product{.a = held_queries,
                                      .b = held_items,
                                      .to = products,
                                      .rows = rows,
                                      .columns = columns,
                                      .depth = dim,
                                      .b_transposed = true,
                                      .exact = true});
        device.rows(rows, KeepLargest{.heaps = heaps,
                                      .products = products,
                                      .columns = columns,
                                      .first_item = static_cast<uint32_t>(item),
                                      .known = known.from(query)});
      }
      device.copy(found.items.data() + query * count, heaps.rows, rows * count);
      device.copy(found.scores.data() + query * count, heaps.scores, rows * count);
    }
  }
};

}  // namespace ty
