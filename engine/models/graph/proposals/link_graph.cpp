#include "engine/models/graph/proposals/link_graph.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/core/random.h"
#include "engine/data/node_index.h"

namespace ty::graph {

LinkGraph::LinkGraph(const Graph& graph, bool directed, const EdgeTest& is_hidden)
    : directed_(directed), in_degrees_(directed ? graph.nodes() : 0), closure_(graph.nodes()) {
  require_memory(static_cast<double>((directed ? 2 : 1) * graph.both_ways.targets.size_bytes() + 24 * graph.nodes()));
  if (const std::vector<std::string> kinds = node_kinds(graph.names); !kinds.empty()) {
    const std::string prefix = kinds[1] + ':';
    for (int64_t node = 0; node < graph.nodes(); ++node)
      is_second_kind_.push_back(graph.names[node].starts_with(prefix));
  }
  const auto copy = [&](const Adjacency& from, Rows& to, const auto& keeps) {
    to.targets.reserve(from.targets.size());
    for (uint32_t node = 0; node < graph.nodes(); ++node) {
      for (uint64_t entry = from.offsets[node]; entry < from.offsets[node + 1]; ++entry) {
        if (from.targets[entry] != node && keeps(node, from.targets[entry])) to.targets.push_back(from.targets[entry]);
      }
      to.offsets.push_back(to.targets.size());
    }
  };
  const auto is_shown = [&](uint32_t source, uint32_t target) {
    if (!is_hidden || !is_hidden(source, target)) return true;
    if (canonical(source, target) == Link{source, target}) hidden_.push_back({source, target});
    return false;
  };
  if (directed) {
    copy(graph.out_edges, out_, is_shown);
    copy(graph.both_ways, both_ways_,
         [&](uint32_t one, uint32_t other) { return has_edge(one, other) || has_edge(other, one); });
    for (const uint32_t target : out_.targets) ++in_degrees_[target];
  } else {
    copy(graph.both_ways, both_ways_, is_shown);
  }
  find_hubs();
  estimate_clustering();
}

bool LinkGraph::has_edge(uint32_t source, uint32_t target) const {
  return std::ranges::binary_search(successors(source), target);
}

bool LinkGraph::are_neighbors(uint32_t one, uint32_t other) const {
  return std::ranges::binary_search(neighbors(one), other);
}

bool LinkGraph::is_open(uint32_t source, uint32_t target) const {
  const bool kinds_fit = !has_two_kinds() || (is_second_kind_[source] != is_second_kind_[target] &&
                                              (!directed_ || is_second_kind_[target]));
  return source != target && kinds_fit && degree(source) > 0 && degree(target) > 0 && !has_edge(source, target);
}

Link LinkGraph::canonical(uint32_t source, uint32_t target) const {
  const auto order = [&](uint32_t node) { return std::pair(has_two_kinds() && is_second_kind_[node], node); };
  return directed_ || order(source) <= order(target) ? Link{source, target} : Link{target, source};
}

void LinkGraph::find_hubs() {
  // A node lies in the middle of as many paths as its degree squared.
  const double most_paths = std::max(1e9, 200 * static_cast<double>(both_ways_.targets.size()));
  std::vector<int64_t> degrees(nodes());
  for (uint32_t node = 0; node < nodes(); ++node) degrees[node] = degree(node);
  std::ranges::sort(degrees);
  double paths = 0;
  for (const int64_t own : degrees) {
    paths += static_cast<double>(own * own);
    if (paths > most_paths) break;
    most_degree_ = own;
  }
}

void LinkGraph::estimate_clustering() {
  constexpr int64_t kMostPairs = 64;
  parallel_for(nodes(), 1024, [&](int64_t begin, int64_t end) {
    for (auto node = static_cast<uint32_t>(begin); node < end; ++node) {
      const std::span<const uint32_t> around = neighbors(node);
      const auto count = static_cast<uint32_t>(around.size());
      const int64_t all_pairs = int64_t{count} * (count - 1) / 2, pairs = std::min(all_pairs, kMostPairs);
      RandomStream random(0, 0, node);
      float closed = 0;
      for (uint32_t pair = 0, one = 0, other = 0; pair < pairs; ++pair) {
        if (pairs < all_pairs) {
          const RandomWords words = random.next();
          one = index_below(words.a, words.b, count);
          other = (one + 1 + index_below(words.c, words.d, count - 1)) % count;
        } else if (++other == count) {
          other = ++one + 1;
        }
        closed += are_neighbors(around[one], around[other]) ? 1 : 0;
      }
      closure_[node] = pairs > 0 ? closed / static_cast<float>(pairs) : 0;
    }
  });
}

}  // namespace ty::graph
