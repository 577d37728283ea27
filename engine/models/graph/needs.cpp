#include "engine/models/graph/needs.h"

#include "engine/models/graph/backend.h"
#include "engine/models/graph/defaults.h"
#include "engine/models/graph/rotation.h"
#include "engine/models/graph/settings.pb.h"

namespace ty::graph {
namespace {

constexpr int64_t kFloatBytes = sizeof(float);
constexpr int64_t kSlotBytes = sizeof(AliasSlot);
/// The profile does not hold the names' lengths.
constexpr int64_t kBytesPerName = 24;
constexpr double kTimeOfHalves = 0.6;

/// Scaled from one H100 and one Zen 3 core, so it is rough on anything else.
double seconds_per_tile(const proto::GraphSettings& settings, const Device& device, int64_t table_bytes) {
  const double width = (settings.dim() + 16) / 144.0;
  if (!device.is_gpu()) {
    const int threads = settings.deterministic() ? 1 : std::min(settings.parallel_walks(), device.processors);
    const double band = (20.0 + std::min(2 * settings.window(), 28)) / 30;
    return (table_bytes > (32 << 20) ? 26e-6 : 18e-6) * width * band / std::max(threads, 1);
  }
  const int processors = device.processors > 0 ? device.processors : 80;
  const double alone = (settings.deterministic() ? 15e-6 : 6e-6) / settings.parallel_walks();
  return width * std::max(alone, (table_bytes > (32 << 20) ? 5e-6 : 3.5e-6) / processors);
}

/// The memory that one rank holds, for each way of cutting the tables.
class Footprint {
 public:
  Footprint(const proto::GraphSettings& settings, const GraphSizes& graph, const Placement& placement)
      : settings_(settings),
        placement_(placement),
        nodes_(graph.nodes),
        entries_(settings.directed() ? graph.out_entries : graph.both_ways_entries),
        row_bytes_(kFloatBytes * (on_gpu() ? gpu_stride(settings.dim()) : cpu_stride(settings.dim()))) {
    walk_bytes_ =
        (nodes_ + 1) * 8 + nodes_ * (2 * kSlotBytes + kFloatBytes) + entries_ * (graph.weighted ? 4 + kSlotBytes : 4);
  }

  int64_t table_bytes() const { return 2 * nodes_ * row_bytes_; }
  bool rotated(int blocks) const { return is_rotated(settings_, blocks, ranks(), nodes_, entries_); }
  bool half_rows(int blocks) const { return has_half_rows(settings_, blocks, ranks(), placement_.device); }
  int64_t walk_bytes() const { return walk_bytes_; }
  int64_t block_bytes(int blocks) const { return block_rows(nodes_, blocks) * row_bytes_; }
  /// Counts the main memory that holds the blocks which are not on the device.
  int64_t staged_bytes(int blocks) const { return blocks > ranks() ? 2 * block_bytes(blocks) * (blocks / ranks()) : 0; }

  int64_t device_bytes(int blocks) const {
    constexpr int64_t kTotalsBytes = sizeof(TileTotals);
    if (blocks > 0) {
      const int64_t tile_bytes = rotated(blocks)
                                     ? gpu_tile_buffer(nodes_) * int64_t{sizeof(Tile)}
                                     : gpu_block_tile_buffer(nodes_) * int64_t{sizeof(Tile) + sizeof(BlockTile)};
      return walk_bytes_ + slot_count(blocks, ranks(), rotated(blocks)) * block_bytes(blocks) +
             (on_gpu() ? tile_bytes + kTotalsBytes + int64_t{sizeof(int)} : 0);
    }
    int64_t bytes = walk_bytes_ + table_bytes() + (ranks() > kMostRateScale ? 2 * block_bytes(ranks()) : 0);
    if (!on_gpu()) return bytes;
    if (half_rows(blocks)) {
      bytes = walk_bytes_ + 2 * nodes_ * half_stride(settings_.dim()) * int64_t{sizeof(uint16_t)} +
              half_piece_rows(nodes_) * settings_.dim() * kFloatBytes;
    }
    if (settings_.deterministic()) bytes += row_bytes_ * settings_.parallel_walks() * kTileRows;
    return bytes + gpu_tile_buffer(nodes_) * int64_t{sizeof(Tile)} + kTotalsBytes;
  }

  /// Returns the fewest blocks that fit, since each further one costs speed. Rotation is preferred to training in
  /// pairs. If nothing fits, it returns the count that needs no staging.
  int choose_blocks() const {
    if (settings_.blocks() > 0) {
      const int asked = std::max(2, (settings_.blocks() + ranks() - 1) / ranks() * ranks());
      return checked(rotated(asked) && !fits(asked) ? asked + 1 : asked);
    }
    if (fits(0) || (settings_.deterministic() && on_gpu())) return 0;
    const int plain = ranks() > 1 && ranks() <= nodes_ ? ranks() : 0;
    if (fits(plain) || !settings_.stage_tables() || !on_gpu()) return plain;
    for (int blocks = kRotationSlots + 1; blocks <= nodes_ && rotated(blocks); blocks += 2) {
      if (fits(blocks)) return blocks;
    }
    for (int blocks = 2 * ranks(); blocks <= std::min<int64_t>(kMostBlocks, nodes_); blocks += ranks()) {
      if (fits(blocks)) return blocks;
    }
    return plain;
  }

 private:
  static constexpr int kMostBlocks = 256;

  bool on_gpu() const { return placement_.device.is_gpu(); }
  int ranks() const { return placement_.ranks; }
  bool fits(int blocks) const { return device_bytes(blocks) <= placement_.room_bytes; }

  int checked(int blocks) const {
    if (blocks > nodes_)
      throw InputError(TY_TEXT("{0} nodes cannot fill {1} blocks. Set blocks to 0."), nodes_, blocks);
    if (settings_.deterministic() && on_gpu()) {
      throw InputError(TY_TEXT("On a GPU, only whole tables train deterministically. Set blocks to 0."));
    }
    return blocks;
  }

  const proto::GraphSettings& settings_;
  const Placement& placement_;
  int64_t nodes_;
  int64_t entries_;
  int64_t row_bytes_;
  int64_t walk_bytes_;
};

/// Estimates the time relative to whole tables. With pairs of blocks, a row is in fewer pairs of a tile, and each walk
/// is drawn once for every pair of blocks. With rotation, a walk only needs more proposals.
double cost_of_blocks(int blocks, bool rotated, int window) {
  constexpr double kShareOfWalking = 0.15;
  if (rotated) return 1 + kShareOfWalking * blocks / kActiveBlocks;
  return blocks == 0 ? 1 : std::min(blocks, 2 * window) + kShareOfWalking * blocks * blocks;
}

void describe_sharing(Needs& needs, const Footprint& memory, const proto::GraphSettings& settings,
                      const Placement& placement, int64_t pairs_per_node) {
  const int ranks = placement.ranks;
  const int blocks = needs.blocks;
  int64_t rounds = settings.deterministic() && blocks == 0 ? needs.total_steps : settings.rounds();
  if (memory.rotated(blocks)) rounds = rotation_cycles(blocks, pairs_per_node, rounds);
  const int64_t round_bytes =
      ranks == 1 ? 0 : (blocks > 0 ? memory.table_bytes() / 2 : summed_bytes(memory.table_bytes(), ranks));
  const int64_t staged_round_bytes = memory.staged_bytes(blocks) * (memory.rotated(blocks) ? 1 : blocks);
  needs.exchanged_bytes = std::llround(static_cast<double>(round_bytes) * static_cast<double>(rounds) /
                                       static_cast<double>(needs.total_steps));
  needs.seconds = std::max(needs.seconds * cost_of_blocks(blocks, memory.rotated(blocks), settings.window()) / ranks,
                           static_cast<double>(rounds) * exchange_seconds(staged_round_bytes, placement.device)) +
                  static_cast<double>(rounds) * exchange_seconds(round_bytes, placement.device);
  if (memory.half_rows(blocks)) {
    needs.seconds *= kTimeOfHalves;
    needs.arrangement = TY_TEXT("The GPU keeps the vectors in half precision.");
  } else if (memory.rotated(blocks)) {
    needs.arrangement = {TY_TEXT("The vectors stay in main memory. {0} of their {1} blocks are trained at a time."),
                         kActiveBlocks, blocks};
  } else if (blocks > ranks) {
    needs.arrangement = {TY_TEXT("The vectors stay in main memory, and are trained in {0} blocks."), blocks};
  } else if (blocks > 0) {
    needs.arrangement = {TY_TEXT("The vectors are cut into {0} blocks, one for each rank."), blocks};
  } else if (ranks > 1) {
    needs.arrangement = {TY_TEXT("Each of {0} ranks holds all the vectors, and they merge them {1} times."), ranks,
                         rounds};
  }
}

}  // namespace

bool is_rotated(const proto::GraphSettings& settings, int blocks, int ranks, int64_t nodes, int64_t entries) {
  return settings.stage_tables() && !settings.exact_blocks() && can_rotate(blocks, ranks, nodes, entries);
}

bool has_half_rows(const proto::GraphSettings& settings, int blocks, int ranks, const Device& device) {
  return settings.precision() == proto::GraphSettings::FP16 && !settings.deterministic() && blocks == 0 && ranks == 1 &&
         device.is_gpu();
}

Needs graph_needs(const RunSpec& spec, const GraphSizes& graph, const Placement& placement) {
  const auto& settings = spec.settings.as<proto::GraphSettings>();
  const Device& device = placement.device;
  const Footprint memory(settings, graph, placement);
  const int64_t nodes = graph.nodes;
  const int64_t held_out = std::llround(settings.holdout() * static_cast<double>(graph.edges));
  const int64_t pairs = total_pairs(settings, graph.edges);

  Needs needs;
  needs.most_ranks = INT32_MAX;
  needs.blocks = memory.choose_blocks();
  needs.trainer_bytes = memory.device_bytes(needs.blocks);
  needs.snapshot_bytes = nodes * (2 * kFloatBytes * settings.dim() + kBytesPerName) + held_out * 40;
  const int64_t mapped_bytes = nodes * (16 + kBytesPerName) + graph.both_ways_entries * (graph.weighted ? 8 : 4);
  const int64_t preparing_bytes = memory.walk_bytes() + nodes * 56 + held_out * 128;
  const int64_t training_bytes = (device.is_gpu() ? 0 : needs.trainer_bytes) + memory.staged_bytes(needs.blocks);
  needs.host_bytes = mapped_bytes + std::max(preparing_bytes, training_bytes + needs.snapshot_bytes);
  needs.streamed_host_bytes =
      mapped_bytes + std::max(preparing_bytes, training_bytes + std::min(needs.snapshot_bytes, kStreamPieceBytes));
  needs.rank_host_bytes = std::min(needs.snapshot_bytes, kStreamPieceBytes) +
                          (placement.one_process ? training_bytes - (device.is_gpu() ? 0 : memory.walk_bytes())
                                                 : std::max(preparing_bytes, training_bytes));
  needs.total_steps = steps_for(settings, pairs);
  needs.seconds = static_cast<double>(pairs) / full_tile_pairs(settings.window()) *
                  seconds_per_tile(settings, device, memory.table_bytes());
  describe_sharing(needs, memory, settings, placement, pairs / std::max<int64_t>(nodes, 1));
  if (device.is_gpu() && !settings.stage_tables()) {
    needs.savings = {{{TY_TEXT("Stage from main memory"), {"stage_tables=true"}}}};
  }
  if (device.is_gpu() && settings.precision() != proto::GraphSettings::FP16) {
    needs.savings.push_back({{TY_TEXT("Use half precision"), {"precision=fp16"}}});
  }
  return needs;
}

}  // namespace ty::graph
