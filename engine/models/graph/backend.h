#pragma once

// What the trainer asks of a device.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/device/devices.h"
#include "engine/models/graph/training_graph.h"

namespace ty::graph {

enum class Table { vertex, context };

struct TileTotals {
  uint64_t pairs = 0;       ///< The positive pairs that were trained.
  uint64_t loss_pairs = 0;  ///< Those of them that `loss` covers.
  double loss = 0;          ///< Summed, with their negatives.

  void operator+=(const TileTotals& more) {
    pairs += more.pairs;
    loss_pairs += more.loss_pairs;
    loss += more.loss;
  }
};

struct Job {
  std::shared_ptr<const TrainingGraph> graph;
  UpdateRule rule;  ///< A backend lowers `parallel_tiles` to what its device can run.
  bool deterministic = false;
};

/// Owns the two tables, which start at their initial values. One thread calls it.
class Backend {
 public:
  virtual ~Backend() = default;

  /// Trains the tiles from `first` up to `end`, and returns when they are done.
  virtual TileTotals train(int64_t first, int64_t end) = 0;
  /// The tiles that train() would use.
  virtual std::vector<Tile> sample(int64_t first, int64_t end) = 0;
  /// `values` holds whole rows of dim numbers, with no padding: for write(), all of them.
  virtual void read(Table table, std::span<float> values, int64_t first_row = 0) = 0;
  virtual void write(Table table, std::span<const float> values) = 0;
  /// Makes reads into this memory as fast as they can be. It must outlive the backend.
  virtual void favour(std::span<float> /*values*/) {}
  virtual int64_t held_bytes() const = 0;
};

/// The entry of the CUDA module.
class GpuModule {
 public:
  virtual ~GpuModule() = default;
  virtual std::unique_ptr<Backend> make_backend(const Job& job, const Device& device) const = 0;
};

std::unique_ptr<Backend> make_backend(const Job& job, const Device& device);

/// The floats from one row to the next: whole cache lines on the CPU, whole float4s on a GPU.
constexpr int cpu_stride(int dim) { return (dim + 15) / 16 * 16; }
constexpr int gpu_stride(int dim) { return (dim + 3) / 4 * 4; }

/// How many tiles a GPU samples ahead of training them.
constexpr int64_t gpu_tile_buffer(int64_t nodes) { return std::clamp<int64_t>(4 * nodes, 1 << 13, 1 << 18); }

}  // namespace ty::graph
