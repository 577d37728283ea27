#pragma once

// The interfaces between the projection family's trainer and model, and a device.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/core/large_vector.h"
#include "engine/device/devices.h"
#include "engine/evaluation/top_k.h"
#include "engine/models/projection/lists.h"

namespace ty::projection {

/// Has `count` neighbours for each query, in no order. Where too few rows were compared, the rest are kNoRow.
struct Nearest {
  int64_t count = 0;
  LargeVector<uint32_t> rows;
  LargeVector<float> distances;
};

/// For each cell, its rows of a table, and the queries that are compared with them.
struct Cells {
  Lists<uint32_t> members;
  Lists<uint32_t> queries;
};

/// Holds arrays of vectors on a device, and finds the nearest among them. One thread calls it.
class NeighbourFinder {
 public:
  virtual ~NeighbourFinder() = default;

  /// Puts the values on the device, and returns their address there for a Search. They must outlive this object.
  virtual const float* hold(std::span<const float> values) = 0;

  struct Search {
    const float* table;
    /// If they are the table, a query is not its own neighbour.
    const float* queries;
    int64_t query_count;
    int64_t count;
    /// The cells must not compare a query with the same row twice.
    const Cells& cells;
  };
  /// `report` gets the share that is done, and may throw.
  virtual Nearest find(const Search& search, const std::function<void(double)>& report) = 0;
};

/// The most rows of a table, and the most queries, in one product.
struct BlockSize {
  int64_t members;
  int64_t queries;

  static BlockSize on(const Device& device, int64_t dim) {
    const int64_t most = std::max<int64_t>(16, (int64_t{1} << 24) / dim);
    return {std::min<int64_t>(most, device.is_gpu() ? 4096 : 1024),
            std::min<int64_t>(most, device.is_gpu() ? 8192 : 1024)};
  }
  int64_t floats(int64_t dim) const { return members * queries + (members + queries) * dim + members; }
};

/// Point i has edges to targets[offsets[i] .. offsets[i + 1]). `sums` has the running total of each point's edge
/// weights, where a weight is how often the edge is sampled in an epoch.
struct AffinityGraph {
  LargeVector<uint64_t> offsets;
  LargeVector<uint32_t> targets;
  LargeVector<float> sums;
};

/// Two points at distance d on the map have the similarity 1 / (1 + a d^2b).
struct LayoutOptions {
  int dim = 2;
  uint64_t seed = 0;
  float a = 1;
  float b = 1;
  int negatives = 0;
  float negative_weight = 1;
  float epsilon = 0;  ///< It is added to the squared distance, so that repulsion stays finite.
  float clip = 0;     ///< The gradient along each axis is clipped to this.
  float learning_rate = 0;
  int64_t epochs = 0;
};

class Layout {
 public:
  virtual ~Layout() = default;

  /// Returns the mean loss of the last of these epochs.
  virtual double train(int64_t first_epoch, int64_t epochs) = 0;
  virtual void read(std::span<float> positions) = 0;
  virtual void write(std::span<const float> positions) = 0;
  virtual int64_t held_bytes() const = 0;
};

/// The entry of the CPU's and the GPU's modules.
class Module {
 public:
  virtual ~Module() = default;

  virtual std::unique_ptr<NeighbourFinder> make_finder(int64_t dim, const Device& device) const = 0;
  /// The graph must outlive the layout.
  virtual std::unique_ptr<Layout> make_layout(const AffinityGraph& graph, const LayoutOptions& options,
                                              const Device& device) const = 0;
};

const Module& module_for(const Device& device);

}  // namespace ty::projection
