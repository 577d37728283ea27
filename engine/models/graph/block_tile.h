#pragma once

// Tables that are cut into blocks are trained a pair of blocks at a time: one of vertices and one of contexts. The same
// walks are drawn for every pair, which keeps those of their pairs of nodes that it holds. So a round trains exactly
// the pairs that whole tables would.

#include "engine/models/graph/tile.h"

namespace ty::graph {

/// Node n is row n / blocks of block n % blocks, which spreads the hubs.
struct BlockPair {
  uint32_t blocks = 1;
  uint32_t vertex = 0;
  uint32_t context = 0;
};

TY_HOST_DEVICE int64_t block_rows(int64_t nodes, int64_t blocks, int64_t block = 0) {
  return (nodes - block + blocks - 1) / blocks;
}

/// A tile that is packed from the pairs of several walks.
struct BlockTile {
  int64_t number;             ///< The number of the first of these walks, which sets the learning rate.
  uint32_t nodes[kTileRows];  ///< Vertices, contexts, negatives.
  /// Bit masks: the contexts that each vertex pairs with, then the vertices that each context pairs with.
  uint32_t pairs[2 * kWalkNodes];
};

/// Says how many walks are packed together. They fill about four tiles.
TY_HOST_DEVICE int walks_per_group(uint32_t blocks) { return 4 * static_cast<int>(blocks); }

/// Packs one group of walks. It gives no more tiles than there are walks.
class TilePacker {
 public:
  TY_HOST_DEVICE TilePacker(const Tile* walks, int count, int64_t first_number, BlockPair pair, uint32_t nodes)
      : walks_(walks), count_(count), pair_(pair), nodes_(nodes), tile_{first_number, {}, {}} {}

  template <class Give>
  TY_HOST_DEVICE void pack(int window, const Give& give) {
    for (int at = 0; at < count_; ++at) add_walk(walks_[at], window, give);
    if (vertices_ > 0) flush(give);
  }

 private:
  TY_HOST_DEVICE static int ones(uint32_t bits) {
    int count = 0;
    for (; bits != 0; bits &= bits - 1) ++count;
    return count;
  }

  template <class Give>
  TY_HOST_DEVICE void add_walk(const Tile& walk, int window, const Give& give) {
    uint32_t held = 0;
    for (int at = 0; at < kWalkNodes; ++at) held |= (walk.nodes[at] % pair_.blocks == pair_.context ? 1U : 0U) << at;
    uint32_t placed = 0;
    uint8_t columns[kWalkNodes] = {};
    for (int at = 0; at < kWalkNodes; ++at) {
      const uint32_t wanted =
          walk.nodes[at] % pair_.blocks == pair_.vertex ? held & window_mask(walk.starts, at, window) : 0;
      if (wanted == 0) continue;
      if (vertices_ == kWalkNodes || contexts_ + ones(wanted & ~placed) > kWalkNodes) {
        flush(give);
        placed = 0;
      }
      for (int other = at > window ? at - window : 0; other < kWalkNodes && wanted >> other != 0; ++other) {
        if ((wanted >> other & 1) == 0) continue;
        if ((placed >> other & 1) == 0) {
          columns[other] = static_cast<uint8_t>(contexts_);
          tile_.nodes[kWalkNodes + contexts_++] = walk.nodes[other];
        }
        tile_.pairs[vertices_] |= 1U << columns[other];
        tile_.pairs[kWalkNodes + columns[other]] |= 1U << vertices_;
      }
      placed |= wanted;
      tile_.nodes[vertices_++] = walk.nodes[at];
    }
  }

  /// Picks a node for an unused row. Such a row gets no update, so any will do, and varying it keeps the tiles' atomic
  /// additions from contending for one row.
  TY_HOST_DEVICE uint32_t filler(uint32_t block, int row) const {
    const int64_t rows = block_rows(nodes_, pair_.blocks, block);
    return static_cast<uint32_t>((tile_.number * kWalkNodes + row) % rows) * pair_.blocks + block;
  }

  /// Takes the next of the walks' own negative samples that lies in the context block.
  TY_HOST_DEVICE uint32_t next_negative() {
    for (int left = count_ * kNegatives; left > 0; --left) {
      const uint32_t node = walks_[negatives_ / kNegatives % count_].nodes[kWalkNodes + negatives_ % kNegatives];
      ++negatives_;
      if (node % pair_.blocks == pair_.context) return node;
    }
    return filler(pair_.context, negatives_++);
  }

  template <class Give>
  TY_HOST_DEVICE void flush(const Give& give) {
    for (int row = vertices_; row < kWalkNodes; ++row) tile_.nodes[row] = filler(pair_.vertex, row);
    for (int row = contexts_; row < kWalkNodes; ++row) tile_.nodes[kWalkNodes + row] = filler(pair_.context, row);
    for (int row = 2 * kWalkNodes; row < kTileRows; ++row) tile_.nodes[row] = next_negative();
    give(tile_);
    for (uint32_t& bits : tile_.pairs) bits = 0;
    vertices_ = contexts_ = 0;
  }

  const Tile* walks_;
  int count_;
  BlockPair pair_;
  uint32_t nodes_;
  BlockTile tile_;
  int vertices_ = 0;
  int contexts_ = 0;
  int negatives_ = 0;
};

}  // namespace ty::graph
