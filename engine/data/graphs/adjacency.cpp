#include "engine/data/graphs/adjacency.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>
#include <numeric>

#include "engine/core/parallel.h"
#include "engine/core/tensor.h"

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

/// A target above its weight's bits, so that sorting brings repeats together in an order that the file cannot change.
using Entry = uint64_t;

Entry entry_of(uint32_t target, float weight) { return Entry{target} << 32 | std::bit_cast<uint32_t>(weight); }
uint32_t target_of(Entry entry) { return static_cast<uint32_t>(entry >> 32); }
float weight_of(Entry entry) { return std::bit_cast<float>(static_cast<uint32_t>(entry)); }

class RowBuilder {
 public:
  RowBuilder(const std::vector<EdgeBlock>& blocks, int64_t edges, bool both_ways, Storage& kept,
             const Progress& progress)
      : blocks_(blocks),
        both_ways_(both_ways),
        nodes_(kept.names.size()),
        threads_(static_cast<int>(std::min<int64_t>(core_count(), edges / kEdgesPerThread + 1))),
        kept_(kept),
        progress_(progress) {}

  Adjacency build() {
    count();
    scatter();
    const std::span<uint64_t> offsets = kept_.allocate<uint64_t>(nodes_ + 1);
    std::atomic<bool> weighted = false;
    for_rows([&](int64_t row) {
      const std::span<const Entry> merged = merge_repeats(row);
      offsets[row + 1] = merged.size();
      if (!weighted && std::ranges::any_of(merged, [](Entry entry) { return weight_of(entry) != 1; })) weighted = true;
    });
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    const std::span<uint32_t> targets = kept_.allocate<uint32_t>(offsets.back());
    const std::span<float> weights = kept_.allocate<float>(weighted ? offsets.back() : 0);
    for_rows([&](int64_t row) {
      const auto merged = entries_.subspan(starts_[row], offsets[row + 1] - offsets[row]);
      std::ranges::transform(merged, targets.data() + offsets[row], target_of);
      if (!weights.empty()) std::ranges::transform(merged, weights.data() + offsets[row], weight_of);
    });
    return {offsets, targets, weights};
  }

 private:
  static constexpr int64_t kEdgesPerThread = 1 << 14;

  /// Each thread reads every edge and keeps those of its own rows: no atomics, and its writes stay close together.
  template <class Visit>
  void visit_entries(uint32_t first_row, uint32_t end_row, const Visit& visit) const {
    const uint32_t rows = end_row - first_row;
    for (const EdgeBlock& block : blocks_) {
      progress_.throw_if_cancelled();
      const bool mirrored = both_ways_ || block.undirected;
      const float* const weights = block.weights.empty() ? nullptr : block.weights.data();
      size_t index = 0;
      for (const auto [source, target] : block.edges) {
        const float weight = weights == nullptr ? 1 : weights[index++];
        if (source - first_row < rows) visit(source, entry_of(target, weight));
        if (target - first_row < rows && mirrored && source != target) visit(target, entry_of(source, weight));
      }
    }
  }

  void count() {
    starts_ = scratch_.allocate<uint64_t>(nodes_ + 1);
    on_threads(threads_, [&](int thread) {
      visit_entries(nodes_ * thread / threads_, nodes_ * (thread + 1) / threads_,
                    [counts = starts_.data() + 1](uint32_t row, Entry) { ++counts[row]; });
    });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  }

  /// Where a thread's rows start, if all threads are to have as many entries.
  uint32_t first_row(int thread) const {
    if (thread == threads_) return nodes_;
    return std::ranges::lower_bound(starts_, starts_.back() / threads_ * thread) - starts_.begin();
  }

  void scatter() {
    entries_ = scratch_.allocate<Entry>(starts_.back());
    on_threads(threads_, [&](int thread) {
      const uint32_t first = first_row(thread);
      const uint32_t end = first_row(thread + 1);
      std::vector<uint64_t> next(starts_.begin() + first, starts_.begin() + end);
      visit_entries(first, end, [&](uint32_t row, Entry entry) { entries_[next[row - first]++] = entry; });
    });
  }

  template <class Body>
  void for_rows(const Body& body) const {
    on_threads(threads_, [&](int thread) {
      for (int64_t row = first_row(thread), end = first_row(thread + 1); row < end; ++row) {
        if (row % 4096 == 0) progress_.throw_if_cancelled();
        body(row);
      }
    });
  }

  std::span<const Entry> merge_repeats(int64_t row) const {
    const std::span<Entry> entries = entries_.subspan(starts_[row], starts_[row + 1] - starts_[row]);
    std::sort(entries.data(), entries.data() + entries.size());
    size_t kept = 0;
    for (size_t at = 0; at < entries.size();) {
      const uint32_t target = target_of(entries[at]);
      double sum = 0;
      for (; at < entries.size() && target_of(entries[at]) == target; ++at) sum += weight_of(entries[at]);
      if (sum > std::numeric_limits<float>::max()) {
        throw InputError(
            TY_TEXT("The weights between \"{0}\" and \"{1}\" add up to more than 3.4e38. Scale the weights down."),
            excerpt(kept_.names.names()[row]), excerpt(kept_.names.names()[target]));
      }
      entries[kept++] = entry_of(target, static_cast<float>(sum));
    }
    return entries.first(kept);
  }

  const std::vector<EdgeBlock>& blocks_;
  bool both_ways_;
  int64_t nodes_;
  int threads_;
  Storage& kept_;
  const Progress& progress_;
  Storage scratch_;
  std::span<uint64_t> starts_;
  std::span<Entry> entries_;
};

}  // namespace

Graph build_graph(ParsedGraph parsed, const Progress& progress) {
  const Text stage = TY_TEXT("Sorting edges");
  const auto storage = std::make_shared<Storage>(Storage{std::move(parsed.names)});
  Graph graph{.names = storage->names.names(), .direction = parsed.direction, .owner = storage};
  for (const EdgeBlock& block : parsed.blocks) graph.edges += std::ssize(block.edges);
  progress.report(stage, 0);
  graph.both_ways = RowBuilder(parsed.blocks, graph.edges, true, *storage, progress).build();
  progress.report(stage, 0.65);
  graph.out_edges = graph.direction == Direction::undirected
                        ? graph.both_ways
                        : RowBuilder(parsed.blocks, graph.edges, false, *storage, progress).build();
  return graph;
}

}  // namespace ty::data
