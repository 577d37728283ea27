// Takes four vectors at a time, so that their sums hide each other's latency. On a row's first pass, fetching the other
// side's vectors bounds it.

#include "engine/models/recommender/cpu/gradient.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/models/recommender/cpu/gradient.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
//
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ty::recommender::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
/// The dimension is a multiple of 8, so no lanes are left over.
using Floats = hn::CappedTag<float, 8>;
using FourRows = std::array<const float*, 4>;
using FourFloats = std::array<float, 4>;

HWY_INLINE FourFloats dots_with(const FourRows& rows, const float* vector, size_t dim) {
  const Floats tag;
  auto first = hn::Zero(tag), second = first, third = first, fourth = first;
  for (size_t at = 0; at < dim; at += hn::Lanes(tag)) {
    const auto own = hn::LoadU(tag, vector + at);
    first = hn::MulAdd(own, hn::LoadU(tag, rows[0] + at), first);
    second = hn::MulAdd(own, hn::LoadU(tag, rows[1] + at), second);
    third = hn::MulAdd(own, hn::LoadU(tag, rows[2] + at), third);
    fourth = hn::MulAdd(own, hn::LoadU(tag, rows[3] + at), fourth);
  }
  return {hn::GetLane(hn::SumOfLanes(tag, first)), hn::GetLane(hn::SumOfLanes(tag, second)),
          hn::GetLane(hn::SumOfLanes(tag, third)), hn::GetLane(hn::SumOfLanes(tag, fourth))};
}

HWY_INLINE void add_multiples(const FourRows rows, const FourFloats& factors, size_t dim, float* to) {
  const Floats tag;
  const auto first = hn::Set(tag, factors[0]), second = hn::Set(tag, factors[1]);
  const auto third = hn::Set(tag, factors[2]), fourth = hn::Set(tag, factors[3]);
  for (size_t at = 0; at < dim; at += hn::Lanes(tag)) {
    auto sum = hn::MulAdd(first, hn::LoadU(tag, rows[0] + at), hn::LoadU(tag, to + at));
    sum = hn::MulAdd(second, hn::LoadU(tag, rows[1] + at), sum);
    sum = hn::MulAdd(third, hn::LoadU(tag, rows[2] + at), sum);
    hn::StoreU(hn::MulAdd(fourth, hn::LoadU(tag, rows[3] + at), sum), tag, to + at);
  }
}

}  // namespace

float row_gradient(const LeastSquares& op, int64_t row, const float* vector, float target, float* to) {
  constexpr size_t kAhead = 8, kLineFloats = 16, kCachedFloats = size_t{1} << 16;
  const auto dim = static_cast<size_t>(op.dim);
  std::fill_n(to, dim, 0.0F);
  const float unobserved = op.unobserved_weight;
  for (size_t at = 0; at < dim; at += 4) {
    const float* gram = op.gram + at * dim;
    add_multiples({gram, gram + dim, gram + 2 * dim, gram + 3 * dim},
                  {unobserved * vector[at], unobserved * vector[at + 1], unobserved * vector[at + 2],
                   unobserved * vector[at + 3]},
                  dim, to);
  }
  const Entry* entries = op.lists.entries + op.lists.offsets[row];
  const size_t count = op.lists.offsets[row + 1] - op.lists.offsets[row];
  // After the first pass, the vectors of all but the longest rows are in the cache.
  const size_t fetched_floats = target != 0 || count * dim > kCachedFloats ? dim : 0;
  float errors = 0;
  for (size_t first = 0; first < count; first += 4) {
    FourRows others;
    FourFloats factors;
    for (size_t at = 0; at < 4; ++at) {
      const Entry& entry = entries[std::min(first + at, count - 1)];
      others[at] = op.others + entry.other * dim;
      factors[at] = first + at < count ? entry.weight(op.emphasis) : 0;
      const float* later = op.others + entries[std::min(first + at + kAhead, count - 1)].other * dim;
      for (size_t line = 0; line < fetched_floats; line += kLineFloats) hwy::Prefetch(later + line);
    }
    const FourFloats dots = dots_with(others, vector, dim);
    for (size_t at = 0; at < 4; ++at) factors[at] *= dots[at] - target;
    errors += factors[0] + factors[1] + factors[2] + factors[3];
    add_multiples(others, factors, dim, to);
  }
  return errors;
}

}  // namespace ty::recommender::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ty::recommender {

HWY_EXPORT(row_gradient);

float cpu_gradient(const LeastSquares& op, int64_t row, const float* vector, float target, float* to) {
  return HWY_DYNAMIC_DISPATCH(row_gradient)(op, row, vector, target, to);
}

}  // namespace ty::recommender
#endif
