#pragma once

// The interfaces between the graph trainer and a device.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/device/link.h"
#include "engine/models/graph/block_tile.h"
#include "engine/models/graph/merge.h"
#include "engine/models/graph/training_graph.h"

namespace ty::graph {

enum class Table { vertex, context };

struct TileTotals {
  uint64_t pairs = 0;       ///< The positive pairs that were trained.
  uint64_t loss_pairs = 0;  ///< The pairs that `loss` was measured on.
  double loss = 0;          ///< The sum over those pairs and their negatives.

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
  Communicator* ranks = nullptr;
  int blocks = 0;          ///< A multiple of the ranks, or 0 for whole tables.
  int64_t rounds = 1;      ///< The number of merges, of passes over all pairs of blocks, or of rotation cycles.
  bool rotated = false;    ///< The blocks take turns on the device, instead of being trained in pairs.
  bool half_rows = false;  ///< Whole tables on one GPU are kept as halves.

  int rank() const { return ranks == nullptr ? 0 : ranks->rank(); }
  int rank_count() const { return ranks == nullptr ? 1 : ranks->size(); }
  int64_t round_tiles() const { return (rule.total_tiles + rounds - 1) / rounds; }
};

/// The vertex and context embedding tables, which start at their initial values. One thread calls it.
class Tables {
 public:
  virtual ~Tables() = default;

  /// Trains the tiles from `first` up to `end`, and returns when they are done.
  virtual TileTotals train(int64_t first, int64_t end) = 0;
  /// `values` holds whole rows of dim numbers, with no padding.
  virtual void read(Table table, std::span<float> values, int64_t first_row = 0) = 0;
  virtual void write(Table table, std::span<const float> values, int64_t first_row = 0) = 0;
  /// The vertex vectors of these nodes are not trained from now on.
  virtual void freeze(const std::vector<uint32_t>& nodes) = 0;
  /// Pins host memory, which speeds up reads into it. It must outlive this object.
  virtual void pin(std::span<float> /*values*/) {}
  virtual int64_t held_bytes() const = 0;
  virtual void obey(const Order& /*order*/) {}
};

/// Whole tables on one device.
class Backend : public Tables {
 public:
  /// Returns the tiles that train() would use.
  virtual std::vector<Tile> sample(int64_t first, int64_t end) = 0;
  /// All of the job's ranks call it together, and then hold the same tables.
  virtual void merge(const MergeRule& rule) = 0;
};

/// Room on one device for a few blocks. Its rows are padded to the device's stride.
class BlockSlots {
 public:
  virtual ~BlockSlots() = default;

  /// Trains the pairs of these tiles that lie in the two blocks. Returns when they are done.
  virtual TileTotals train(const BlockPair& pair, int vertex_slot, int context_slot, int64_t first, int64_t end) = 0;
  /// Trains these tiles, drawn within the active blocks. The first kRotationSlots slots hold blocks of vertices, and
  /// the rest blocks of contexts.
  virtual TileTotals train(const ActiveBlocks& active, int64_t first, int64_t end) = 0;
  /// Copies happen in order, and go on during train(). `offset` counts floats.
  virtual void start_store(int slot, int64_t offset, std::span<float> to) = 0;
  virtual void start_load(int slot, int64_t offset, std::span<const float> from) = 0;
  /// Stores the whole slot and loads it again.
  virtual void start_swap(int slot, std::span<float> to, std::span<const float> from) = 0;
  virtual void finish_copies() = 0;
  /// Passes the slot to the previous rank, as Communicator::ring_shift() does. Returns when it is done.
  virtual void ring_shift(int slot) = 0;
  virtual void freeze(const std::vector<uint32_t>& nodes) = 0;
  /// Pins host memory, so that copies to and from it overlap with training. It must outlive this object.
  virtual void pin(std::span<float> /*values*/) {}
  virtual int64_t held_bytes() const = 0;
};

/// Negates the frequencies of these nodes, which is how UpdateRule::step() tells that a vertex is frozen.
inline std::vector<float> marked_frozen(std::vector<float> frequency, const std::vector<uint32_t>& nodes) {
  for (const uint32_t node : nodes) frequency[node] = -std::abs(frequency[node]);
  return frequency;
}

/// A rank with one block of each table keeps them on its device. With more, a third slot is filled during training.
constexpr int slot_count(int blocks, int ranks, bool rotated) {
  if (rotated) return 2 * kRotationSlots;
  return blocks == ranks ? 2 : 3;
}

/// The entry of the CUDA module.
class GpuModule {
 public:
  virtual ~GpuModule() = default;
  virtual std::unique_ptr<Backend> make_backend(const Job& job, const Device& device) const = 0;
  virtual std::unique_ptr<Tables> make_half_tables(const Job& job, const Device& device) const = 0;
  virtual std::unique_ptr<BlockSlots> make_slots(const Job& job, const Device& device) const = 0;
};

std::unique_ptr<Backend> make_backend(const Job& job, const Device& device);
std::unique_ptr<BlockSlots> make_slots(const Job& job, const Device& device);

/// A stride counts the numbers from one row to the next: whole cache lines on the CPU, and 16 bytes at a time on a GPU.
constexpr int cpu_stride(int dim) { return (dim + 15) / 16 * 16; }
constexpr int gpu_stride(int dim) { return (dim + 3) / 4 * 4; }
constexpr int half_stride(int dim) { return (dim + 7) / 8 * 8; }
/// Half-precision tables are read and written as floats, through a buffer of this many rows.
constexpr int64_t half_piece_rows(int64_t nodes) { return std::min<int64_t>(nodes, 1 << 14); }

/// How many tiles a GPU samples ahead of training them.
constexpr int64_t gpu_tile_buffer(int64_t nodes) { return std::clamp<int64_t>(4 * nodes, 1 << 13, 1 << 18); }
/// The buffer is smaller when pairs of blocks are trained, since memory is short then.
constexpr int64_t gpu_block_tile_buffer(int64_t nodes) { return std::clamp<int64_t>(nodes / 16, 1 << 10, 1 << 17); }

}  // namespace ty::graph
