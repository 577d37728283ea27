#pragma once

// Shares a range of tiles out among a rank's threads.

#include <atomic>
#include <mutex>

#include "engine/core/parallel.h"
#include "engine/models/graph/cpu/backend.h"
#include "engine/models/graph/cpu/update.h"

namespace ty::graph {

/// A thread draws `group` walks at a time, and calls train(updater, number of the first, walks). Each thread has its
/// own copy of `train`, so that can keep scratch memory.
template <class Train>
TileTotals train_on_threads(const Sampler& sampler, const CpuTables& tables, const UpdateRule& rule, int64_t first,
                            int64_t end, int64_t group, const Train& train) {
  TileTotals totals;
  std::mutex totals_mutex;
  std::atomic<int64_t> next = first;
  on_threads(static_cast<int>(std::min<int64_t>(rule.parallel_tiles, (end - first + group - 1) / group)), [&](int) {
    TileUpdater updater(tables, rule);
    Train own_train = train;
    std::vector<Tile> walks;
    for (int64_t number = next.fetch_add(group); number < end; number = next.fetch_add(group)) {
      walks.resize(std::min(group, end - number));
      fill_tiles(sampler, number, walks);
      own_train(updater, number, walks);
    }
    const std::lock_guard lock(totals_mutex);
    totals += updater.totals();
  });
  return totals;
}

/// Trains each walk as a tile of its own.
inline TileTotals train_walks(const Sampler& sampler, const CpuTables& tables, const UpdateRule& rule, int64_t first,
                              int64_t end) {
  constexpr int64_t kTilesPerTask = 16;
  return train_on_threads(
      sampler, tables, rule, first, end, kTilesPerTask,
      [](TileUpdater& updater, int64_t number, std::span<const Tile> walks) { updater.train(number, walks); });
}

}  // namespace ty::graph
