#include "engine/models/graph/rotation.h"

#include <algorithm>
#include <numeric>

#include "engine/models/graph/block_tile.h"

namespace ty::graph {

bool can_rotate(int blocks, int ranks, int64_t nodes, int64_t entries) {
  constexpr int kFewestNeighbours = 3;
  return ranks == 1 && blocks % 2 == 0 && blocks > kRotationSlots && blocks <= kMostRotatedBlocks &&
         entries * kResidentBlocks >= kFewestNeighbours * nodes * blocks;
}

int64_t rotation_laps(int blocks, int64_t pairs_a_node, int64_t rounds) {
  // A vector that trains for longer among the same residents forgets its other neighbours. It is also about as many
  // pairs as a GPU trains while the bus moves the vector.
  constexpr int64_t kPairsALap = 150;
  constexpr int64_t kUsualRounds = 64;
  return std::max<int64_t>(blocks / 2, std::min<int64_t>(pairs_a_node / kPairsALap, 1000) * rounds / kUsualRounds);
}

uint32_t deal_at(int blocks, int64_t episode) { return static_cast<uint32_t>(episode / (int64_t{4} * blocks)); }

Rotation::Rotation(int blocks) : blocks_(blocks), meetings_(static_cast<size_t>(blocks) * blocks) {
  std::iota(blocks_in_.begin(), blocks_in_.end(), 0);
}

void Rotation::go_to(int64_t episode) {
  if (episode < episode_) *this = Rotation(blocks_);
  while (episode_ < episode) advance();
}

/// The oldest resident leaves. Its slot gets the block that has met the others least, so all pairs meet about as often.
void Rotation::advance() {
  const int joining = spare_slot();
  for (int slot = 0; slot < kRotationSlots; ++slot) {
    for (int other = 0; other < kRotationSlots; ++other) {
      if (slot != joining && other != joining) ++meetings(blocks_in_[slot], blocks_in_[other]);
    }
  }
  ++episode_;
  int64_t fewest = INT64_MAX;
  int next = 0;
  for (int block = 0; block < blocks_; ++block) {
    if (std::ranges::count(blocks_in_, block) > 0) continue;
    int64_t met = 0;
    // The newer a resident is, the longer the two would stay together.
    for (int stay = 1; stay < kResidentBlocks; ++stay) {
      met += int64_t{stay} * meetings(block, blocks_in_[(spare_slot() + 1 + stay) % kRotationSlots]);
    }
    if (met >= fewest) continue;
    fewest = met;
    next = block;
  }
  blocks_in_[spare_slot()] = next;
}

Residents Rotation::residents(int64_t nodes) const {
  Residents residents{.blocks = static_cast<uint32_t>(blocks_),
                      .deal = deal_at(blocks_, episode_),
                      .slot_rows = static_cast<uint32_t>(block_rows(nodes, blocks_))};
  std::ranges::fill(residents.slot_of, Residents::kAway);
  for (int slot = 0; slot < kRotationSlots; ++slot) {
    if (slot == spare_slot()) continue;
    residents.slot_of[blocks_in_[slot]] = static_cast<uint8_t>(slot);
    residents.any_node = blocks_in_[slot];
  }
  return residents;
}

}  // namespace ty::graph
