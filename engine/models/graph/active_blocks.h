#pragma once

#include <cstdint>

#include "engine/core/random.h"

namespace ty::graph {

inline constexpr int kActiveBlocks = 10;
/// One slot is spare: it is emptied and filled again while the active blocks are trained.
inline constexpr int kRotationSlots = kActiveBlocks + 1;
inline constexpr int kMostRotatedBlocks = 48;

/// Returns a node's block, in which node n has the row n / blocks. Each shuffle spreads the nodes of one row over the
/// blocks in another way. In every shuffle, a node n < blocks goes to block n.
TY_HOST_DEVICE uint32_t shuffled_block(uint32_t node, uint32_t blocks, uint32_t shuffle) {
  const uint32_t row = node / blocks;
  uint32_t mixed = row * (2 * shuffle + 1) * 0x9E3779B1U;
  mixed = (mixed ^ mixed >> 15) * 0x85EBCA6BU;
  const uint32_t block = node - row * blocks + ((mixed >> 16) * blocks >> 16);
  return block < blocks ? block : block - blocks;
}

/// The blocks that are being trained on the device. It tells which nodes they hold, and in which rows.
struct ActiveBlocks {
  static constexpr uint8_t kInactive = 0xFF;

  uint32_t blocks = 0;  ///< 0 if the tables are whole.
  uint32_t shuffle = 0;
  uint32_t slot_rows = 0;
  uint32_t any_node = 0;
  uint8_t slot_of[kMostRotatedBlocks] = {};

  TY_HOST_DEVICE bool has(uint32_t node) const {
    return blocks == 0 || slot_of[shuffled_block(node, blocks, shuffle)] != kInactive;
  }
  TY_HOST_DEVICE uint32_t row(uint32_t node) const {
    return blocks == 0 ? node : slot_of[shuffled_block(node, blocks, shuffle)] * slot_rows + node / blocks;
  }
  TY_HOST_DEVICE float share() const { return blocks == 0 ? 1 : kActiveBlocks / static_cast<float>(blocks); }
};

}  // namespace ty::graph
