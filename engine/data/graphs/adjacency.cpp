// Every edge becomes an entry in the rows of both its ends. The entries are dealt into buckets of neighbouring rows,
// each small enough to sort in the cache, and one sorted order gives both kinds of adjacency.

#include "engine/data/graphs/adjacency.h"

#include <algorithm>
#include <atomic>
#include <limits>
#include <numeric>

#include "engine/core/memory_claim.h"
#include "engine/core/tensor.h"
#include "engine/data/graphs/row_buckets.h"

namespace ty::data {
namespace {

struct Storage {
  NameTable names;
  std::vector<std::shared_ptr<void>> arrays;

  template <class T>
  std::span<T> allocate(size_t count) {
    return {static_cast<T*>(arrays.emplace_back(allocate_pages(count * sizeof(T))).get()), count};
  }
};

/// The entries of one row for one target.
struct Link {
  uint32_t row;
  uint32_t target;
  double weight;
  /// Whether any of them leads out of the row's node, and the weight of those that do.
  bool outward;
  double out_weight;
};

template <class Entry, class Visit>
void for_each_link(std::span<Entry> sorted, const Visit& visit) {
  for (size_t begin = 0, end = 0; begin < sorted.size(); begin = end) {
    const Entry first = sorted[begin];
    end = begin + 1;
    while (end < sorted.size() && sorted[end].row == first.row && sorted[end].target() == first.target()) ++end;
    if (end == begin + 1) {
      visit(Link{first.row, first.target(), first.weight, first.outward(), first.weight});
      continue;
    }
    const std::span<Entry> repeats = sorted.subspan(begin, end - begin);
    // The order of the file must not change how the sum is rounded.
    if constexpr (Entry::kWeighted) std::ranges::sort(repeats, {}, &Entry::weight);
    Link link{first.row, first.target(), 0, false, 0};
    for (const Entry& entry : repeats) {
      link.weight += entry.weight;
      link.outward |= entry.outward();
      link.out_weight += entry.outward() ? entry.weight : 0;
    }
    visit(link);
  }
}

/// An adjacency being built in two passes: the first counts each row's length, and the second fills the rows.
struct AdjacencyDraft {
  std::span<uint64_t> offsets;
  std::span<uint32_t> targets;
  std::span<float> weights;
  std::atomic<bool> weighted = false;

  void count(uint32_t row, bool present, double weight) {
    offsets[row + 1] += present ? 1 : 0;
    if (static_cast<float>(weight) != 1 && !weighted && present) weighted = true;
  }
  void make_room(Storage& storage) {
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    targets = storage.allocate<uint32_t>(offsets.back());
    weights = storage.allocate<float>(weighted ? offsets.back() : 0);
  }
  void put(uint64_t at, uint32_t target, double weight) const {
    targets[at] = target;
    if (!weights.empty()) weights[at] = static_cast<float>(weight);
  }
  double bytes() const { return static_cast<double>(targets.size_bytes() + weights.size_bytes()); }
  Adjacency done() const { return {offsets, targets, weights}; }
};

template <class Entry>
void build_rows(std::vector<EdgeBlock> blocks, Graph& graph, Storage& storage, const Progress& progress) {
  const Text stage = TY_TEXT("Sorting edges");
  progress.report(stage, 0);
  const RowBuckets<Entry> buckets(std::move(blocks), graph.nodes(), progress);
  progress.report(stage, 0.3);

  const bool one_way = graph.direction != Direction::undirected;
  require_memory((one_way ? 2.0 : 1.0) * graph.nodes() * sizeof(uint64_t));
  AdjacencyDraft both{.offsets = storage.allocate<uint64_t>(graph.nodes() + 1)};
  AdjacencyDraft out{.offsets = storage.allocate<uint64_t>(one_way ? graph.nodes() + 1 : 1)};
  // The pages are touched now, so that the sort's memory claims see them as used.
  for (const AdjacencyDraft* draft : {&both, &out}) std::ranges::fill(draft->offsets, 0);
  buckets.sort([&](std::span<Entry> entries) {
    for_each_link(entries, [&](const Link& link) {
      if (link.weight > std::numeric_limits<float>::max()) {
        throw InputError(
            TY_TEXT("The weights between \"{0}\" and \"{1}\" add up to more than 3.4e38. Scale the weights down."),
            excerpt(graph.names[link.row]), excerpt(graph.names[link.target]));
      }
      both.count(link.row, true, link.weight);
      if (one_way) out.count(link.row, link.outward, link.out_weight);
    });
  });
  progress.report(stage, 0.8);

  both.make_room(storage);
  out.make_room(storage);
  require_memory(std::max(0.0, both.bytes() + out.bytes() - buckets.bytes_drained_early()));
  buckets.drain([&](std::span<Entry> entries) {
    uint64_t in_both = both.offsets[entries[0].row];
    uint64_t in_out = one_way ? out.offsets[entries[0].row] : 0;
    const uint64_t out_end = one_way ? out.offsets[entries.back().row + 1] : 0;
    for_each_link(entries, [&](const Link& link) {
      both.put(in_both++, link.target, link.weight);
      // The next link overwrites one that is not outward, which is quicker than a branch that cannot be predicted.
      if (in_out < out_end) out.put(in_out, link.target, link.out_weight);
      in_out += link.outward ? 1 : 0;
    });
  });
  graph.both_ways = both.done();
  graph.out_edges = one_way ? out.done() : graph.both_ways;
}

}  // namespace

Graph build_graph(ParsedGraph parsed, const Progress& progress) {
  const auto storage = std::make_shared<Storage>(Storage{std::move(parsed.names)});
  Graph graph{.names = storage->names.names(), .direction = parsed.direction, .owner = storage};
  for (const EdgeBlock& block : parsed.blocks) graph.edges += std::ssize(block.edges);
  const bool weighted = std::ranges::any_of(parsed.blocks, [](const auto& block) { return !block.weights.empty(); });
  (weighted ? build_rows<WeightedEntry> : build_rows<PlainEntry>)(std::move(parsed.blocks), graph, *storage, progress);
  return graph;
}

}  // namespace ty::data
