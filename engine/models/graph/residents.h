#pragma once

#include <cstdint>

#include "engine/core/random.h"

namespace ty::graph {

inline constexpr int kResidentBlocks = 10;
/// The spare slot is emptied and filled again during training.
inline constexpr int kRotationSlots = kResidentBlocks + 1;
inline constexpr int kMostRotatedBlocks = 48;

/// Node n is row n / blocks of its block. Each deal hands the nodes of one row to the blocks in another order, and in
/// every deal node n < blocks goes to block n.
TY_HOST_DEVICE uint32_t dealt_block(uint32_t node, uint32_t blocks, uint32_t deal) {
  const uint32_t row = node / blocks;
  uint32_t mixed = row * (2 * deal + 1) * 0x9E3779B1U;
  mixed = (mixed ^ mixed >> 15) * 0x85EBCA6BU;
  const uint32_t block = node - row * blocks + ((mixed >> 16) * blocks >> 16);
  return block < blocks ? block : block - blocks;
}

/// The nodes whose vectors are on the device, and their rows there.
struct Residents {
  static constexpr uint8_t kAway = 0xFF;

  uint32_t blocks = 0;  ///< 0 if the tables are whole.
  uint32_t deal = 0;
  uint32_t slot_rows = 0;
  uint32_t any_node = 0;
  uint8_t slot_of[kMostRotatedBlocks] = {};

  TY_HOST_DEVICE bool has(uint32_t node) const {
    return blocks == 0 || slot_of[dealt_block(node, blocks, deal)] != kAway;
  }
  TY_HOST_DEVICE uint32_t row(uint32_t node) const {
    return blocks == 0 ? node : slot_of[dealt_block(node, blocks, deal)] * slot_rows + node / blocks;
  }
  TY_HOST_DEVICE float share() const { return blocks == 0 ? 1 : kResidentBlocks / static_cast<float>(blocks); }
};

}  // namespace ty::graph
