#pragma once

// Draws tiles. A tile follows from the seed, its number and the active blocks alone, on any device.
//
// node2vec uses rejection sampling: it proposes a neighbour and accepts it by p and q, so memory stays linear in the
// nodes and edges. After more rejections than the node has edges, an exact scan takes over, which bounds the time of a
// step for any p and q.

#include <cstdint>

#include "engine/models/graph/active_blocks.h"
#include "engine/models/graph/tile.h"

namespace ty::graph {

/// One column of Walker's alias table: it gives its own index with probability `keep`, else `other`.
struct AliasSlot {
  float keep;
  uint32_t other;
};

/// Draws an index from an alias table, or uniformly if there is none. It uses the words a, b and c.
TY_HOST_DEVICE uint32_t draw(const AliasSlot* table, uint32_t count, const RandomWords& words) {
  const uint32_t index = index_below(words.a, words.b, count);
  if (table == nullptr) return index;
  const AliasSlot slot = table[index];
  return unit_float(words.c) < slot.keep ? index : slot.other;
}

/// The arrays are in the memory of the device that calls it.
struct Sampler {
  uint64_t seed = 0;
  uint32_t nodes = 0;
  const uint64_t* offsets = nullptr;
  const uint32_t* targets = nullptr;
  /// One alias table for each node, laid out like `targets`. It is null if the weights are equal.
  const AliasSlot* edge_tables = nullptr;
  const AliasSlot* start_table = nullptr;  ///< Gives only nodes with a way out.
  const AliasSlot* negative_table = nullptr;
  /// node2vec's 1/p, 1 and 1/q over their maximum: for a step back, to a neighbour of the last node, and away from it.
  float accept_back = 1;
  float accept_near = 1;
  float accept_away = 1;
  /// A walk's length in nodes. A tile holds several shorter walks, or a random stretch of a longer one.
  int walk_length = kWalkNodes;
  ActiveBlocks active;  ///< Walks and negatives stay within these blocks.

  struct Position {
    uint32_t node = 0;
    uint32_t degree = 0;
    uint64_t first_edge = 0;
  };

  /// How far a tile's walks have got.
  struct Walker {
    RandomStream random;
    Position last;
    Position here;
    int filled = 0;  ///< It is negative while the walk has not reached the stretch that the tile holds.
    int walked = 0;
    uint32_t rejections = 0;
  };

  TY_HOST_DEVICE void fill(int64_t number, Tile& tile) const {
    for (Walker walker = begin(number, tile); walker.filled < kWalkNodes;) try_step(walker, tile);
  }

  /// Draws the tile's negatives, and returns a walker that has yet to take its first step.
  TY_HOST_DEVICE Walker begin(int64_t number, Tile& tile) const {
    RandomStream random(seed, kNegativeNodes, number);
    for (int at = kWalkNodes, misses = 0; at < kContextRows;) {
      tile.nodes[at] = misses < kMostMisses ? draw(negative_table, nodes, random.next()) : active.any_node;
      active.has(tile.nodes[at]) ? ++at : ++misses;
    }
    tile.starts = 1;
    const uint32_t skipped = walk_length > kWalkNodes ? draw(nullptr, walk_length - kWalkNodes + 1, random.next()) : 0;
    return {RandomStream(seed, kWalks, number), {}, {}, -static_cast<int>(skipped)};
  }

  /// Makes one proposal, which may be rejected. Working a proposal at a time keeps GPU threads together though their
  /// steps need different numbers of them, and lets a CPU thread interleave walks to overlap their reads.
  TY_HOST_DEVICE void try_step(Walker& walker, Tile& tile) const {
    const RandomWords words = walker.random.next();
    const Position here = walker.here;
    uint32_t next = 0;
    if (here.degree == 0) {
      next = walker.rejections < kMostMisses ? draw(start_table, nodes, words) : active.any_node;
      if (!active.has(next)) {
        ++walker.rejections;
        return;
      }
      if (walker.filled > 0) tile.starts |= 1U << walker.filled;
      walker.walked = 0;
    } else if (walker.rejections > here.degree + 8) {
      next = scan(walker.last, here, unit_float(words.d));
      if (!active.has(next)) {
        walker.here.degree = walker.rejections = 0;
        return;
      }
    } else {
      next = targets[here.first_edge + draw(table_of(here), here.degree, words)];
      if (!active.has(next) ||
          (walker.last.degree != 0 && here.degree > 1 && !accepts(walker.last, next, unit_float(words.d)))) {
        ++walker.rejections;
        return;
      }
    }
    if (walker.filled >= 0) tile.nodes[walker.filled] = next;
    ++walker.filled;
    walker.rejections = 0;
    walker.last = here;
    walker.here = {next, static_cast<uint32_t>(offsets[next + 1] - offsets[next]), offsets[next]};
    if (++walker.walked == walk_length) walker.here.degree = 0;
  }

 private:
  /// The active blocks may hold only nodes that a table never gives, so draws give up after this many misses.
  static constexpr int kMostMisses = 1000;

  TY_HOST_DEVICE const AliasSlot* table_of(const Position& position) const {
    return edge_tables == nullptr ? nullptr : edge_tables + position.first_edge;
  }

  TY_HOST_DEVICE bool has_edge(const Position& from, uint32_t to) const {
    const uint32_t* first = targets + from.first_edge;
    for (uint32_t count = from.degree; count > 1;) {
      const uint32_t half = count / 2;
      if (first[half] <= to) first += half;
      count -= half;
    }
    return *first == to;
  }

  TY_HOST_DEVICE float acceptance(const Position& last, uint32_t next) const {
    if (!active.has(next)) return 0;
    if (last.degree == 0) return 1;
    // The last node is always active, and only a share of the others are. Without this correction, walks would turn
    // back too often.
    if (next == last.node) return accept_back * active.share();
    return has_edge(last, next) ? accept_near : accept_away;
  }

  /// Searches the last node's edges only if the answer depends on them.
  TY_HOST_DEVICE bool accepts(const Position& last, uint32_t next, float uniform) const {
    if (next != last.node && (uniform < accept_near) == (uniform < accept_away)) return uniform < accept_near;
    return uniform < acceptance(last, next);
  }

  /// Draws from the same distribution as the proposals, in time proportional to the degree. If no neighbour is active,
  /// it returns one that is not.
  TY_HOST_DEVICE uint32_t scan(const Position& last, const Position& here, float uniform) const {
    const AliasSlot* table = table_of(here);
    const uint32_t* neighbours = targets + here.first_edge;
    double mark = HUGE_VAL;
    for (int pass = 0; pass < 2; ++pass) {
      double sum = 0;
      for (uint32_t index = 0; index < here.degree; ++index) {
        const AliasSlot slot = table == nullptr ? AliasSlot{1, index} : table[index];
        sum += slot.keep * acceptance(last, neighbours[index]);
        if (sum > mark) return neighbours[index];
        if (slot.keep < 1) sum += (1 - slot.keep) * acceptance(last, neighbours[slot.other]);
        if (sum > mark) return neighbours[slot.other];
      }
      mark = sum * uniform;
    }
    return neighbours[0];
  }
};

}  // namespace ty::graph
