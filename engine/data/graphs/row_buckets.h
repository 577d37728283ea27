#pragma once

#include <functional>

#include "engine/data/graphs/edges.h"

namespace ty::data {

/// An edge as one of its ends sees it.
struct RowEntry {
  /// This is the other end's number shifted left by one. The low bit says whether the edge points to that end.
  uint32_t marked_target;
  uint32_t row;

  uint32_t target() const { return marked_target >> 1; }
  bool outward() const { return (marked_target & 1) != 0; }
};

struct PlainEntry : RowEntry {
  static constexpr bool kWeighted = false;
  static constexpr float weight = 1;
};

struct WeightedEntry : RowEntry {
  static constexpr bool kWeighted = true;
  float weight;
};

/// Holds an entry for both ends of every edge (one for a self-loop), in buckets of neighbouring rows.
template <class Entry>
class RowBuckets {
 public:
  /// It is called from all cores at once. No bucket is empty, and no two share a row.
  using Visit = std::function<void(std::span<Entry> bucket)>;

  /// `progress` must outlive this object.
  RowBuckets(std::vector<EdgeBlock> blocks, int64_t nodes, const Progress& progress);

  /// Orders each bucket by row and target, and visits it. Of several failures, the one in the lowest row is thrown.
  void sort(const Visit& visit) const;
  /// Returns a lower bound on the memory that drain() frees before any thread reaches its last bucket.
  double bytes_drained_early() const;
  /// Visits each bucket for the last time, and frees its memory.
  void drain(const Visit& visit) const;

 private:
  void for_each_share(const std::function<void(size_t first_bucket, size_t end_bucket)>& body) const;
  std::span<Entry> bucket(size_t index) const { return {entries_ + starts_[index], entries_ + starts_[index + 1]}; }

  int64_t nodes_;
  int threads_ = 1;
  const Progress& progress_;
  std::shared_ptr<void> pages_;
  Entry* entries_ = nullptr;
  /// These hold each bucket's first entry and first row, and one more value for the end.
  std::vector<uint64_t> starts_ = {0};
  std::vector<uint32_t> first_rows_ = {0};
};

extern template class RowBuckets<PlainEntry>;
extern template class RowBuckets<WeightedEntry>;

}  // namespace ty::data
