#pragma once

// Launchers. Each queues its work on the stream, throws DeviceError if the launch fails, and takes device addresses.

#include <cuda_runtime_api.h>

#include <cstdint>
#include <span>

#include "engine/models/graph/backend.h"

namespace ty::graph {

/// Rows are aligned to 16 bytes, and their padding is zero.
struct GpuTables {
  float* vertex;
  float* context;
  int stride;
  const float* presence;
};

struct UpdateLaunch {
  GpuTables tables;
  UpdateRule rule;
  const Tile* tiles;
  int64_t first_number;  ///< Of tiles[0].
  int count;
  TileTotals* totals;  ///< Added to.
  /// If set, each tile's 80 changes are written here, for add_changes(), and the tables are only read.
  float* changes;
};

void sample_tiles(const Sampler& sampler, int64_t first_number, std::span<Tile> tiles, cudaStream_t stream);

/// How many tiles one multiprocessor should train at once.
int tiles_per_processor(int stride);
void update_tiles(const UpdateLaunch& launch, cudaStream_t stream);

void fill_initial_values(uint64_t seed, int dim, int stride, std::span<float> vertex, cudaStream_t stream);

/// Deterministic training keeps every number on a grid of 2^-19. Below 32, sums of such floats are exact, so the order
/// of atomic additions no longer matters.
void round_to_grid(std::span<float> values, cudaStream_t stream);
void add_changes(const UpdateLaunch& launch, cudaStream_t stream);

}  // namespace ty::graph
