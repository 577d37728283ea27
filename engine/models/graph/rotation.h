#pragma once

// Schedules which blocks are on the device. Each episode trains the active blocks. Meanwhile the block that has just
// left is stored from the spare slot, and the next to join is loaded into it.

#include <array>
#include <vector>

#include "engine/models/graph/active_blocks.h"

namespace ty::graph {

/// Says whether tables in so many blocks can be rotated: a node must keep a few neighbours within the active blocks.
/// Odd counts are never rotated, so that a device too small for rotation can train pairs from about as few blocks.
bool can_rotate(int blocks, int ranks, int64_t nodes, int64_t entries);

/// A cycle has as many episodes as there are blocks. Even the shortest run has enough cycles for every two blocks to be
/// active together often.
int64_t rotation_cycles(int blocks, int64_t pairs_per_node, int64_t rounds);

/// Nodes of one block are always active together, which overweights the edges between them. So the nodes are reshuffled
/// among the blocks every few cycles.
uint32_t shuffle_at(int blocks, int64_t episode);

class Rotation {
 public:
  explicit Rotation(int blocks);

  /// Takes time in proportion to the episodes between, or since the first if it goes back.
  void go_to(int64_t episode);
  int spare_slot() const { return static_cast<int>((episode_ + kActiveBlocks) % kRotationSlots); }
  /// The spare slot has the block that joins next.
  int block_in(int slot) const { return blocks_in_[slot]; }
  ActiveBlocks active(int64_t nodes) const;

 private:
  void advance();
  int& shared_episodes(int block, int other) { return shared_episodes_[block * blocks_ + other]; }

  int blocks_;
  int64_t episode_ = 0;
  std::array<int, kRotationSlots> blocks_in_{};
  std::vector<int> shared_episodes_;  ///< The episodes that each pair of blocks has shared.
};

}  // namespace ty::graph
