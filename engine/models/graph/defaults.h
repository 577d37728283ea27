#pragma once

// The automatic settings, which follow from a graph's size and degrees, and the length of a run.

#include <cstdint>
#include <string_view>

#include "engine/data/sizes.h"

namespace ty::proto {
class GraphSettings;
}

namespace ty::graph {

inline constexpr std::string_view kDeepWalk = "deepwalk";
inline constexpr std::string_view kLine = "line";
inline constexpr std::string_view kNode2Vec = "node2vec";

/// `start_dim` is that of the run to start from, or 0. Throws InputError for a graph without edges, or too long a run.
void resolve_settings(std::string_view model, const GraphSizes& graph, int64_t start_dim,
                      proto::GraphSettings& settings);

/// Comes first for the words of a text, whose edges already count a window's pairs.
void resolve_for_words(proto::GraphSettings& settings);

/// Parses the setting of that name. Throws InputError.
std::vector<double> label_shares(const proto::GraphSettings& settings);

int64_t total_pairs(const proto::GraphSettings& settings, int64_t edges);
int64_t steps_for(const proto::GraphSettings& settings, int64_t pairs);
/// Counts the positive pairs of a tile whose walk reaches no dead end.
constexpr int full_tile_pairs(int window) { return window * (63 - window); }

/// Limits the tiles in flight, for rows that are `contention` times as contended as in one rank's whole tables.
int limit_parallel_tiles(int tiles, int64_t nodes, double contention);

}  // namespace ty::graph
