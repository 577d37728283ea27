#include "engine/data/graphs/row_buckets.h"

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/core/tensor.h"

namespace ty::data {
namespace {

constexpr int64_t kEdgesPerThread = 1 << 14;
/// Buckets are made of whole groups of rows, of which there are at most 2^14.
constexpr int kGroupBits = 14;
/// Two buckets of this size fit a core's own cache. The number of buckets is capped, so that scattering into them does
/// too.
constexpr uint64_t kBucketEntries = 1 << 14;
constexpr uint64_t kMostBuckets = 2048;
constexpr uint64_t kDrainStepBytes = 4 << 20;

int bits_below(uint64_t count) { return count < 2 ? 0 : static_cast<int>(std::bit_width(count - 1)); }

/// Visits the entries of one thread's share of every block.
template <class Entry, class Visit>
void for_each_entry(const std::vector<EdgeBlock>& blocks, size_t thread, size_t threads, const Progress& progress,
                    const Visit& visit) {
  constexpr size_t kEdgesPerCheck = 1 << 20;
  for (const EdgeBlock& block : blocks) {
    const size_t end = block.edges.size() * (thread + 1) / threads;
    const uint32_t mirror_mark = block.undirected ? 1 : 0;
    for (size_t at = block.edges.size() * thread / threads; at < end; ++at) {
      if (at % kEdgesPerCheck == 0) progress.throw_if_cancelled();
      const auto [source, target] = block.edges[at];
      Entry entry{{target << 1 | 1, source}};
      if constexpr (Entry::kWeighted) entry.weight = block.weights.empty() ? 1 : block.weights[at];
      visit(entry);
      entry.marked_target = source << 1 | mirror_mark;
      entry.row = target;
      if (source != target) visit(entry);
    }
  }
}

/// A stable sort by the low `bits` of each entry's key. Returns whichever of the two spans then holds the entries.
template <class Entry, class Key>
std::span<Entry> radix_sort(std::span<Entry> entries, std::span<Entry> spare, int bits, const Key& key) {
  constexpr int kMostDigitBits = 11;
  std::array<uint64_t, 1 << kMostDigitBits> next;
  for (int shift = 0, passes = (bits + kMostDigitBits - 1) / kMostDigitBits; passes > 0; --passes) {
    const int digit_bits = (bits - shift) / passes;
    const uint64_t mask = (uint64_t{1} << digit_bits) - 1;
    std::fill_n(next.begin(), mask + 1, 0);
    for (const Entry& entry : entries) ++next[key(entry) >> shift & mask];
    std::exclusive_scan(next.begin(), next.begin() + mask + 1, next.begin(), uint64_t{0});
    for (const Entry entry : entries) spare[next[key(entry) >> shift & mask]++] = entry;
    std::swap(entries, spare);
    shift += digit_bits;
  }
  return entries;
}

}  // namespace

template <class Entry>
RowBuckets<Entry>::RowBuckets(std::vector<EdgeBlock> blocks, int64_t nodes, const Progress& progress)
    : nodes_(nodes), progress_(progress) {
  const std::vector<EdgeBlock> edges = std::move(blocks);
  int64_t total = 0;
  for (const EdgeBlock& block : edges) total += std::ssize(block.edges);
  threads_ = static_cast<int>(std::min<int64_t>(core_count(), total / kEdgesPerThread + 1));

  const int shift = std::max(0, bits_below(nodes) - kGroupBits);
  const size_t groups = (nodes >> shift) + 1;
  std::vector<std::vector<uint64_t>> counts(threads_, std::vector<uint64_t>(groups));
  on_threads(threads_, [&](int thread) {
    for_each_entry<Entry>(edges, thread, threads_, progress,
                          [shift, own = counts[thread].data()](const Entry& entry) { ++own[entry.row >> shift]; });
  });

  const uint64_t bucket_entries = std::max<uint64_t>(kBucketEntries, 2 * total / kMostBuckets);
  std::vector<uint16_t> bucket_of(groups);
  std::vector<std::vector<uint64_t>> next(threads_);
  uint64_t end = 0;
  for (size_t group = 0, first_group = 0; group < groups; ++group) {
    bucket_of[group] = static_cast<uint16_t>(starts_.size() - 1);
    for (const std::vector<uint64_t>& own : counts) end += own[group];
    if (end - starts_.back() < (group + 1 == groups ? 1 : bucket_entries)) continue;
    uint64_t start = starts_.back();
    for (int thread = 0; thread < threads_; ++thread) {
      next[thread].push_back(start);
      start = std::accumulate(counts[thread].begin() + first_group, counts[thread].begin() + group + 1, start);
    }
    first_group = group + 1;
    starts_.push_back(end);
    first_rows_.push_back(static_cast<uint32_t>(std::min<uint64_t>(nodes, first_group << shift)));
  }

  require_memory(static_cast<double>(end * sizeof(Entry)));
  pages_ = allocate_pages(end * sizeof(Entry));
  entries_ = static_cast<Entry*>(pages_.get());
  on_threads(threads_, [&](int thread) {
    const auto deal = [shift, entries = entries_, buckets = bucket_of.data(), own = next[thread].data()](Entry entry) {
      Entry* const place = entries + own[buckets[entry.row >> shift]]++;
      *place = entry;
      __builtin_prefetch(place + 8, 1);
    };
    for_each_entry<Entry>(edges, thread, threads_, progress, deal);
  });
}

template <class Entry>
void RowBuckets<Entry>::for_each_share(const std::function<void(size_t, size_t)>& body) const {
  const auto first_bucket = [&](uint64_t thread) {
    return std::ranges::lower_bound(starts_, starts_.back() * thread / threads_) - starts_.begin();
  };
  on_threads(threads_, [&](int thread) { body(first_bucket(thread), first_bucket(thread + 1)); });
}

template <class Entry>
void RowBuckets<Entry>::sort(const Visit& visit) const {
  const int target_bits = bits_below(nodes_);
  for_each_share([&](size_t first, size_t end) {
    std::vector<Entry> spare;
    for (size_t index = first; index < end; ++index) {
      progress_.throw_if_cancelled();
      const std::span<Entry> entries = bucket(index);
      if (spare.size() < entries.size()) {
        spare = std::vector<Entry>();
        const MemoryClaim claim(static_cast<double>(entries.size_bytes()));
        spare.resize(entries.size());
      }
      const auto key = [target_bits, first_row = first_rows_[index]](const Entry& entry) {
        return uint64_t{entry.row - first_row} << target_bits | entry.target();
      };
      const int bits = target_bits + bits_below(first_rows_[index + 1] - first_rows_[index]);
      const std::span<Entry> sorted = radix_sort(entries, std::span(spare).first(entries.size()), bits, key);
      if (sorted.data() != entries.data()) std::ranges::copy(sorted, entries.begin());
      visit(entries);
    }
  });
}

template <class Entry>
double RowBuckets<Entry>::bytes_drained_early() const {
  uint64_t largest = 0;
  for (size_t index = 1; index < starts_.size(); ++index)
    largest = std::max(largest, starts_[index] - starts_[index - 1]);
  const double kept = static_cast<double>(threads_) * (largest * sizeof(Entry) + kDrainStepBytes);
  return std::max(0.0, static_cast<double>(starts_.back() * sizeof(Entry)) - kept);
}

template <class Entry>
void RowBuckets<Entry>::drain(const Visit& visit) const {
  for_each_share([&](size_t first, size_t end) {
    uint64_t freed = (starts_[first] * sizeof(Entry) + kDrainStepBytes - 1) / kDrainStepBytes * kDrainStepBytes;
    for (size_t index = first; index < end; ++index) {
      progress_.throw_if_cancelled();
      visit(bucket(index));
      for (; freed + kDrainStepBytes <= starts_[index + 1] * sizeof(Entry); freed += kDrainStepBytes) {
        ::madvise(static_cast<char*>(pages_.get()) + freed, kDrainStepBytes, MADV_DONTNEED);
      }
    }
  });
}

template class RowBuckets<PlainEntry>;
template class RowBuckets<WeightedEntry>;

}  // namespace ty::data
