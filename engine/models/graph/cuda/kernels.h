#pragma once

// Launchers. Each queues its work on the stream, throws DeviceError if the launch fails, and takes device addresses.

#include <cuda_runtime_api.h>

#include <cstdint>
#include <span>

#include "engine/models/graph/backend.h"

namespace ty::graph {

/// Rows are aligned to 16 bytes, and their padding is zero.
template <class Number>
struct GpuTables {
  Number* vertex;
  Number* context;
  int stride;
  const float* frequency;
};

/// The bits of a half.
enum class Half : uint16_t {};

template <class AnyTile, class Number = float>
struct Launch {
  GpuTables<Number> tables;
  UpdateRule rule;
  const AnyTile* tiles;
  int64_t first_number;  ///< The number of tiles[0].
  int count;
  TileTotals* totals;  ///< The kernel adds to these.
  /// If set, each tile's 80 changes are written here, for add_changes(), and the tables are only read.
  float* changes;
  uint32_t blocks = 1;  ///< If it is above 1, each table is only one block out of this many.
  ActiveBlocks active;
};

using UpdateLaunch = Launch<Tile>;

void sample_tiles(const Sampler& sampler, int64_t first_number, std::span<Tile> tiles, cudaStream_t stream);

/// How many tiles one multiprocessor should train at once.
int tiles_per_processor(int stride, bool half_rows);
void update_tiles(const UpdateLaunch& launch, cudaStream_t stream);
void update_tiles(const Launch<Tile, Half>& launch, cudaStream_t stream);
void update_tiles(const Launch<BlockTile>& launch, cudaStream_t stream);

struct PackLaunch {
  const Tile* walks;
  int count;
  int64_t first_number;
  BlockPair pair;
  uint32_t nodes;
  int window;
  BlockTile* tiles;  ///< It has room for one tile for each walk. The tiles come in any order.
  int* packed;       ///< The kernel adds the number of tiles to this.
};

void pack_tiles(const PackLaunch& launch, cudaStream_t stream);

/// Turns a table into this rank's terms of the merged one. `before` holds the `baseline` rows as the round began.
void write_merge_terms(const MergeRule& rule, std::span<float> table, int stride, const float* frequency,
                       RowRange baseline, const float* before, cudaStream_t stream);

void fill_initial_values(uint64_t seed, int dim, int stride, std::span<float> vertex, cudaStream_t stream);
void fill_initial_values(uint64_t seed, int dim, int stride, std::span<Half> vertex, cudaStream_t stream);

/// The floats are rows of `dim` with no padding, and the halves rows of `stride`.
void narrow_rows(std::span<const float> from, Half* to, int dim, int stride, cudaStream_t stream);
void widen_rows(const Half* from, std::span<float> to, int dim, int stride, cudaStream_t stream);

/// Deterministic training keeps every number on a grid of 2^-19. Below 32, sums of such floats are exact, so the order
/// of atomic additions no longer matters.
void round_to_grid(std::span<float> values, cudaStream_t stream);
void add_changes(const UpdateLaunch& launch, cudaStream_t stream);

}  // namespace ty::graph
