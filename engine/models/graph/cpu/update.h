#pragma once

#include <cstdint>
#include <memory>

#include "engine/models/graph/backend.h"

namespace ty::graph {

/// Rows are aligned to a cache line, and their padding is zero.
struct CpuTables {
  float* vertex;
  float* context;
  int stride;
  const float* presence;
};

struct TileWork;

/// One thread's scratch memory for training tiles. Threads write the tables without locks: now and then one's update
/// to a row overwrites another's, which costs less than any guard would.
class TileUpdater {
 public:
  TileUpdater(const CpuTables& tables, const UpdateRule& rule);
  ~TileUpdater();

  void update(int64_t number, const Tile& tile, bool measure_loss);
  const TileTotals& totals() const { return totals_; }

 private:
  CpuTables tables_;
  UpdateRule rule_;
  TileTotals totals_;
  std::unique_ptr<TileWork> work_;
};

}  // namespace ty::graph
