#pragma once

// Which blocks are on the device when. Each episode trains on the residents, while the block that left them is stored
// and the next to join them is loaded, through the spare slot.

#include <array>
#include <vector>

#include "engine/models/graph/residents.h"

namespace ty::graph {

/// Whether tables in so many blocks can take turns. Walks must still find their way among the residents. Odd
/// counts are left for rooms that are too small for this, so that those are not forced into many more blocks.
bool can_rotate(int blocks, int ranks, int64_t nodes, int64_t entries);

/// A lap has as many episodes as there are blocks. Even the shortest run has enough for every two to meet often.
int64_t rotation_laps(int blocks, int64_t pairs_a_node, int64_t rounds);

/// Nodes of one block always meet, which overweights their edges. So the nodes are dealt anew now and then.
uint32_t deal_at(int blocks, int64_t episode);

class Rotation {
 public:
  explicit Rotation(int blocks);

  /// Takes time in proportion to the episodes between, or since the first if it goes back.
  void go_to(int64_t episode);
  int spare_slot() const { return static_cast<int>((episode_ + kResidentBlocks) % kRotationSlots); }
  /// For the spare slot, the block that joins next.
  int block_in(int slot) const { return blocks_in_[slot]; }
  Residents residents(int64_t nodes) const;

 private:
  void advance();
  int& meetings(int block, int other) { return meetings_[block * blocks_ + other]; }

  int blocks_;
  int64_t episode_ = 0;
  std::array<int, kRotationSlots> blocks_in_{};
  std::vector<int> meetings_;  ///< The episodes that each pair of blocks has shared.
};

}  // namespace ty::graph
