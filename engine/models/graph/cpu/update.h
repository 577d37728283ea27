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
  const float* frequency;
  uint32_t blocks = 1;  ///< If it is above 1, each table is only one block out of this many.
  ActiveBlocks active;
};

struct TileWork;

/// One thread's scratch memory for training tiles. Threads write the tables without locks: now and then one's update
/// to a row overwrites another's, which costs less than any guard would.
class TileUpdater {
 public:
  TileUpdater(const CpuTables& tables, const UpdateRule& rule);
  ~TileUpdater();

  /// Measures the loss on the first tile only: the logarithms are costly, and a sample draws the same curve.
  void train(int64_t first_number, std::span<const Tile> tiles);
  void train(std::span<const BlockTile> tiles);
  const TileTotals& totals() const { return totals_; }

 private:
  void find_rows(const Tile& tile);
  void plan_rows(int64_t number, const Tile& tile);
  void find_rows(const BlockTile& tile);
  void plan_rows(int64_t number, const BlockTile& tile);
  template <class Tiles>
  void train_all(int64_t first_number, const Tiles& tiles);

  CpuTables tables_;
  UpdateRule rule_;
  TileTotals totals_;
  std::unique_ptr<TileWork> work_;
};

}  // namespace ty::graph
