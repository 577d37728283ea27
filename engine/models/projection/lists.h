#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/core/large_vector.h"
#include "engine/core/parallel.h"

namespace ty::projection {

/// List i has values[offsets[i] .. offsets[i + 1]).
template <class Value>
struct Lists {
  std::vector<int64_t> offsets;
  LargeVector<Value> values;

  int64_t size(size_t list) const { return offsets[list + 1] - offsets[list]; }
  std::span<const Value> operator[](size_t list) const { return std::span(values).subspan(offsets[list], size(list)); }
};

/// A counting sort on all cores: value_of(i) goes to the list list_of(i), for each i below `count` and in that order.
template <class Value>
Lists<Value> sort_into_lists(int64_t count, int64_t list_count, const auto& list_of, const auto& value_of) {
  const int64_t grain = count / core_count() + (1 << 16);
  std::vector places((count + grain - 1) / grain, std::vector<int64_t>(list_count));
  parallel_for(count, grain, [&](int64_t begin, int64_t end) {
    std::vector<int64_t>& sizes = places[begin / grain];
    for (int64_t at = begin; at < end; ++at) ++sizes[list_of(at)];
  });
  Lists<Value> lists{{0}, LargeVector<Value>(count)};
  for (int64_t list = 0, filled = 0; list < list_count; ++list) {
    for (std::vector<int64_t>& part : places) filled += std::exchange(part[list], filled);
    lists.offsets.push_back(filled);
  }
  parallel_for(count, grain, [&](int64_t begin, int64_t end) {
    std::vector<int64_t>& next = places[begin / grain];
    for (int64_t at = begin; at < end; ++at) lists.values[next[list_of(at)]++] = value_of(at);
  });
  return lists;
}

}  // namespace ty::projection
