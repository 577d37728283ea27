#pragma once

// Draws tiles. A tile follows from the seed, its number and the residents alone, on any device.

#include <cstdint>

#include "engine/models/graph/residents.h"
#include "engine/models/graph/tile.h"

namespace ty::graph {

/// One column of Walker's alias table: it gives its own index with probability `keep`, else `other`.
struct AliasSlot {
  float keep;
  uint32_t other;
};

/// Uses words a, b and c. With no table, every index is as likely.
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
  const AliasSlot* edge_tables = nullptr;  ///< A table a node, beside the targets. Null if weights are equal.
  const AliasSlot* start_table = nullptr;  ///< Gives only nodes with a way out.
  const AliasSlot* negative_table = nullptr;
  /// node2vec's 1/p, 1 and 1/q over their maximum: for a step back, to a neighbour of the last node, and away from it.
  float accept_back = 1;
  float accept_near = 1;
  float accept_away = 1;
  /// In nodes. A tile holds several shorter walks, or a random stretch of a longer one.
  int walk_length = kWalkNodes;
  Residents residents;  ///< Walks and negatives keep to them.

  struct Stop {
    uint32_t node = 0;
    uint32_t degree = 0;
    uint64_t first_edge = 0;
  };

  /// How far a tile's walks have got.
  struct Walker {
    RandomStream random;
    Stop last;
    Stop here;
    int filled = 0;  ///< Negative on the way to the tile's stretch.
    int walked = 0;
    uint32_t refusals = 0;
  };

  TY_HOST_DEVICE void fill(int64_t number, Tile& tile) const {
    for (Walker walker = begin(number, tile); walker.filled < kWalkNodes;) try_step(walker, tile);
  }

  /// Draws the negatives.
  TY_HOST_DEVICE Walker begin(int64_t number, Tile& tile) const {
    RandomStream random(seed, kNegativeNodes, number);
    for (int at = kWalkNodes, misses = 0; at < kContextRows;) {
      tile.nodes[at] = misses < kMostMisses ? draw(negative_table, nodes, random.next()) : residents.any_node;
      residents.has(tile.nodes[at]) ? ++at : ++misses;
    }
    tile.starts = 1;
    const uint32_t skipped = walk_length > kWalkNodes ? draw(nullptr, walk_length - kWalkNodes + 1, random.next()) : 0;
    return {RandomStream(seed, kWalks, number), {}, {}, -static_cast<int>(skipped)};
  }

  /// One trial, which node2vec may refuse. So GPU threads stay together though their steps need different numbers of
  /// trials, and a CPU thread can take turns among walks to wait for several reads at once.
  TY_HOST_DEVICE void try_step(Walker& walker, Tile& tile) const {
    const RandomWords words = walker.random.next();
    const Stop here = walker.here;
    uint32_t next = 0;
    if (here.degree == 0) {
      next = walker.refusals < kMostMisses ? draw(start_table, nodes, words) : residents.any_node;
      if (!residents.has(next)) {
        ++walker.refusals;
        return;
      }
      if (walker.filled > 0) tile.starts |= 1U << walker.filled;
      walker.walked = 0;
    } else if (walker.refusals > here.degree + 8) {
      next = scan(walker.last, here, unit_float(words.d));
      if (!residents.has(next)) {
        walker.here.degree = walker.refusals = 0;
        return;
      }
    } else {
      next = targets[here.first_edge + draw(table_of(here), here.degree, words)];
      if (!residents.has(next) ||
          (walker.last.degree != 0 && here.degree > 1 && !accepts(walker.last, next, unit_float(words.d)))) {
        ++walker.refusals;
        return;
      }
    }
    if (walker.filled >= 0) tile.nodes[walker.filled] = next;
    ++walker.filled;
    walker.refusals = 0;
    walker.last = here;
    walker.here = {next, static_cast<uint32_t>(offsets[next + 1] - offsets[next]), offsets[next]};
    if (++walker.walked == walk_length) walker.here.degree = 0;
  }

 private:
  /// The residents may all be nodes that a table never gives.
  static constexpr int kMostMisses = 1000;

  TY_HOST_DEVICE const AliasSlot* table_of(const Stop& stop) const {
    return edge_tables == nullptr ? nullptr : edge_tables + stop.first_edge;
  }

  TY_HOST_DEVICE bool has_edge(const Stop& from, uint32_t to) const {
    const uint32_t* first = targets + from.first_edge;
    for (uint32_t count = from.degree; count > 1;) {
      const uint32_t half = count / 2;
      if (first[half] <= to) first += half;
      count -= half;
    }
    return *first == to;
  }

  TY_HOST_DEVICE float acceptance(const Stop& last, uint32_t next) const {
    if (!residents.has(next)) return 0;
    if (last.degree == 0) return 1;
    // The way back is always open, and the others only in part. Unweighed, walks would turn back too often.
    if (next == last.node) return accept_back * residents.share();
    return has_edge(last, next) ? accept_near : accept_away;
  }

  /// Searches the last node's edges only if the answer depends on them.
  TY_HOST_DEVICE bool accepts(const Stop& last, uint32_t next, float chance) const {
    if (next != last.node && (chance < accept_near) == (chance < accept_away)) return chance < accept_near;
    return chance < acceptance(last, next);
  }

  /// The same distribution in time proportional to the degree. It bounds a step where nearly all trials are refused.
  /// The node is no resident if no neighbour is.
  TY_HOST_DEVICE uint32_t scan(const Stop& last, const Stop& here, float chance) const {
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
      mark = sum * chance;
    }
    return neighbours[0];
  }
};

}  // namespace ty::graph
