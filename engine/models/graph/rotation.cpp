#include "engine/models/graph/rotation.h"

#include <algorithm>
#include <numeric>

#include "engine/models/graph/block_tile.h"

namespace ty::graph {

bool can_rotate(int blocks, int ranks, int64_t nodes, int64_t entries) {
  constexpr int kFewestNeighbours = 3;
  return ranks == 1 && blocks % 2 == 0 && blocks > kRotationSlots && blocks <= kMostRotatedBlocks &&
         entries * kActiveBlocks >= kFewestNeighbours * nodes * blocks;
}

int64_t rotation_cycles(int blocks, int64_t pairs_per_node, int64_t rounds) {
  // A vector that trains for longer within the same active blocks forgets its other neighbours. This is also about as
  // many pairs as a GPU trains in the time that the bus takes to move the vector.
  constexpr int64_t kPairsPerCycle = 150;
  constexpr int64_t kUsualRounds = 64;
  return std::max<int64_t>(blocks / 2,
                           std::min<int64_t>(pairs_per_node / kPairsPerCycle, 1000) * rounds / kUsualRounds);
}

uint32_t shuffle_at(int blocks, int64_t episode) { return static_cast<uint32_t>(episode / (int64_t{4} * blocks)); }

Rotation::Rotation(int blocks) : blocks_(blocks), shared_episodes_(static_cast<size_t>(blocks) * blocks) {
  std::iota(blocks_in_.begin(), blocks_in_.end(), 0);
}

void Rotation::go_to(int64_t episode) {
  if (episode < episode_) *this = Rotation(blocks_);
  while (episode_ < episode) advance();
}

/// The oldest active block leaves. Its slot gets the block that has shared the fewest episodes with the active ones, so
/// that all pairs of blocks are trained together about equally often.
void Rotation::advance() {
  const int joining = spare_slot();
  for (int slot = 0; slot < kRotationSlots; ++slot) {
    for (int other = 0; other < kRotationSlots; ++other) {
      if (slot != joining && other != joining) ++shared_episodes(blocks_in_[slot], blocks_in_[other]);
    }
  }
  ++episode_;
  int64_t fewest = INT64_MAX;
  int next = 0;
  for (int block = 0; block < blocks_; ++block) {
    if (std::ranges::count(blocks_in_, block) > 0) continue;
    int64_t shared = 0;
    // The newer an active block is, the longer the two would stay together.
    for (int stay = 1; stay < kActiveBlocks; ++stay) {
      shared += int64_t{stay} * shared_episodes(block, blocks_in_[(spare_slot() + 1 + stay) % kRotationSlots]);
    }
    if (shared >= fewest) continue;
    fewest = shared;
    next = block;
  }
  blocks_in_[spare_slot()] = next;
}

ActiveBlocks Rotation::active(int64_t nodes) const {
  ActiveBlocks active{.blocks = static_cast<uint32_t>(blocks_),
                      .shuffle = shuffle_at(blocks_, episode_),
                      .slot_rows = static_cast<uint32_t>(block_rows(nodes, blocks_))};
  std::ranges::fill(active.slot_of, ActiveBlocks::kInactive);
  for (int slot = 0; slot < kRotationSlots; ++slot) {
    if (slot == spare_slot()) continue;
    active.slot_of[blocks_in_[slot]] = static_cast<uint8_t>(slot);
    active.any_node = blocks_in_[slot];
  }
  return active;
}

}  // namespace ty::graph
