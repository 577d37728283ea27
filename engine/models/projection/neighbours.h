#pragma once

#include "engine/core/progress.h"
#include "engine/models/projection/backend.h"

namespace ty::projection {

struct NeighbourJob {
  std::span<const float> table;
  /// If they are the table, a query is not its own neighbour.
  std::span<const float> queries;
  int64_t dim = 0;
  int64_t count = 0;
  /// With 0, all pairs are compared. Otherwise k-means sorts the table into cells (an inverted file), and each query
  /// searches this many of the nearest.
  int64_t searched_cells = 0;
  uint64_t seed = 0;
};

/// Says how many k-means cells a table of so many rows is sorted into.
int64_t cell_count(int64_t rows);
/// Returns 0 for a table that is small enough to search whole.
int64_t usual_searched_cells(int64_t rows);

Nearest find_neighbours(const NeighbourJob& job, const Device& device, const Progress& progress);

inline constexpr int64_t kVoters = 10;

/// Returns the most common label among a query's neighbours, the lowest of a tie, or kNoLabel if none has one.
uint32_t vote(const Nearest& nearest, int64_t query, std::span<const uint32_t> labels);

}  // namespace ty::projection
