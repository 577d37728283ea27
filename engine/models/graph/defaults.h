#pragma once

// The automatic settings, which follow from a graph's size and degrees, and the length of a run.

#include <cstdint>
#include <string_view>

#include "engine/data/dataset.h"
#include "engine/data/sizes.h"

namespace ty::proto {
class GraphSettings;
}

namespace ty::graph {

inline constexpr std::string_view kDeepWalk = "deepwalk";
inline constexpr std::string_view kLine = "line";
inline constexpr std::string_view kNode2Vec = "node2vec";

/// Throws InputError for a graph without edges, or a run too long to count.
void resolve_settings(std::string_view model, const GraphSizes& graph, int64_t start_dim,
                      proto::GraphSettings& settings);

/// Throws InputError.
std::vector<double> label_shares(const proto::GraphSettings& settings);

int64_t total_pairs(const proto::GraphSettings& settings, int64_t edges);
int64_t steps_for(const proto::GraphSettings& settings, int64_t pairs);
/// Of a tile whose walk meets no dead end.
constexpr int full_tile_pairs(int window) { return window * (63 - window); }

/// Lowers the tiles in flight as far as rows need it that are so many times as crowded as with one rank's whole tables.
int uncrowded_tiles(int tiles, int64_t nodes, double crowding);

}  // namespace ty::graph
