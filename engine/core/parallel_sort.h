#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "engine/core/parallel.h"

namespace ty {

/// Sorts in place, on all cores. Equal values end in an order that depends on the number of cores.
template <class Value, class Less = std::less<>>
void parallel_sort(std::span<Value> values, const Less& less = {}, int threads = core_count()) {
  constexpr size_t kLeastToShare = size_t{1} << 15;
  if (threads < 2 || values.size() < kLeastToShare) return std::sort(values.begin(), values.end(), less);
  std::array<Value, 255> sample = {};
  for (size_t at = 0; at < sample.size(); ++at) sample.at(at) = values[at * values.size() / sample.size()];
  const int lower_threads = threads / 2;
  const auto pivot = sample.begin() + std::ssize(sample) * lower_threads / threads;
  std::nth_element(sample.begin(), pivot, sample.end(), less);
  const auto middle = std::partition(values.begin(), values.end(), [&](const Value& one) { return less(one, *pivot); });
  on_threads(2, [&](int side) {
    side == 0 ? parallel_sort(std::span(values.begin(), middle), less, lower_threads)
              : parallel_sort(std::span(middle, values.end()), less, threads - lower_threads);
  });
}

}  // namespace ty
