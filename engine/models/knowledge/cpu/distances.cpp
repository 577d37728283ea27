// Distances between many rows, and their gradients. A task takes a few rows of `a` through all of `b`, in pieces that
// fit the cache. The rate of square roots bounds it.

#include "engine/models/knowledge/cpu/distances.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/models/knowledge/cpu/distances.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
//
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ty::knowledge::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Wide = hn::CappedTag<float, 16>;
using Narrow = hn::CappedTag<float, 1>;

/// The numbers of a row from one column on: only real ones, or real and imaginary ones.
template <bool kComplex, class Tag>
struct Numbers {
  hn::Vec<Tag> real;
  hn::Vec<Tag> imaginary;

  static HWY_INLINE Numbers load(const float* at, int64_t part_dim) {
    return {hn::LoadU(Tag(), at), kComplex ? hn::LoadU(Tag(), at + part_dim) : hn::Zero(Tag())};
  }
  HWY_INLINE Numbers less(const Numbers& other) const {
    return {hn::Sub(real, other.real), hn::Sub(imaginary, other.imaginary)};
  }
  HWY_INLINE hn::Vec<Tag> square() const {
    return hn::MulAdd(real, real, hn::MulAdd(imaginary, imaginary, hn::Set(Tag(), kTinySquare)));
  }
};

template <bool kComplex, class Tag>
HWY_INLINE float distance(const float* a, const float* b, int64_t part_dim, int64_t begin, int64_t end) {
  using Row = Numbers<kComplex, Tag>;
  auto sum = hn::Zero(Tag());
  for (int64_t at = begin; at < end; at += hn::Lanes(Tag())) {
    const Row gap = Row::load(a + at, part_dim).less(Row::load(b + at, part_dim));
    sum = hn::Add(sum, kComplex ? hn::Sqrt(gap.square()) : hn::Abs(gap.real));
  }
  return hn::GetLane(hn::SumOfLanes(Tag(), sum));
}

/// Adds the gradient at one row of `a` of its weighted distances from `count` rows of `b`.
template <bool kComplex, class Tag>
HWY_INLINE void add_gradient(const float* a, const float* b, const float* weights, int64_t count, int64_t dim,
                             int64_t begin, int64_t end, float* to) {
  using Row = Numbers<kComplex, Tag>;
  const int64_t part_dim = kComplex ? dim / 2 : dim;
  for (int64_t at = begin; at < end; at += hn::Lanes(Tag())) {
    const Row own = Row::load(a + at, part_dim);
    Row sum = Row::load(to + at, part_dim);
    for (int64_t other = 0; other < count; ++other) {
      const Row gap = Row::load(b + other * dim + at, part_dim).less(own);
      const auto weight = hn::Set(Tag(), weights[other]);
      if (kComplex) {
        const auto scale = hn::Mul(weight, hn::ApproximateReciprocalSqrt(gap.square()));
        sum = {hn::MulAdd(scale, gap.real, sum.real), hn::MulAdd(scale, gap.imaginary, sum.imaginary)};
      } else {
        const auto gradient = hn::Xor(weight, hn::And(gap.real, hn::SignBit(Tag())));
        sum.real = hn::Add(sum.real, hn::IfThenZeroElse(hn::Eq(gap.real, hn::Zero(Tag())), gradient));
      }
    }
    hn::StoreU(sum.real, Tag(), to + at);
    if (kComplex) hn::StoreU(sum.imaginary, Tag(), to + part_dim + at);
  }
}

template <bool kComplex>
void run_task_as(const Distances& op, int64_t set, int64_t first, int64_t last) {
  constexpr int64_t kAtOnce = 8;
  const int64_t part_dim = kComplex ? op.dim / 2 : op.dim;
  const int64_t even = part_dim - part_dim % static_cast<int64_t>(hn::Lanes(Wide()));
  if (op.weights != nullptr) std::fill_n(op.to + (set * op.a_rows + first) * op.dim, (last - first) * op.dim, 0.0F);
  for (int64_t column = 0; column < op.b_rows; column += kAtOnce) {
    const int64_t count = std::min(kAtOnce, op.b_rows - column);
    const float* b = op.b + (set * op.b_rows + column) * op.dim;
    for (int64_t row = first; row < last; ++row) {
      const float* a = op.a + (set * op.a_rows + row) * op.dim;
      const int64_t cell = (set * op.a_rows + row) * op.b_rows + column;
      if (op.weights == nullptr) {
        for (int64_t other = 0; other < count; ++other) {
          op.to[cell + other] = -distance<kComplex, Wide>(a, b + other * op.dim, part_dim, 0, even) -
                                distance<kComplex, Narrow>(a, b + other * op.dim, part_dim, even, part_dim);
        }
        continue;
      }
      float weights[kAtOnce];
      for (int64_t other = 0; other < count; ++other)
        weights[other] =
            op.weights[op.weights_transposed ? (set * op.b_rows + column + other) * op.a_rows + row : cell + other];
      float* to = op.to + (set * op.a_rows + row) * op.dim;
      add_gradient<kComplex, Wide>(a, b, weights, count, op.dim, 0, even, to);
      add_gradient<kComplex, Narrow>(a, b, weights, count, op.dim, even, part_dim, to);
    }
  }
}

}  // namespace

void run_task(const Distances& op, int64_t set, int64_t first, int64_t last) {
  op.metric == Metric::manhattan ? run_task_as<false>(op, set, first, last) : run_task_as<true>(op, set, first, last);
}

}  // namespace ty::knowledge::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ty::knowledge {

HWY_EXPORT(run_task);

void cpu_distances(const Distances& op) {
  constexpr int64_t kTaskRows = 16;
  const int64_t tasks = (op.a_rows + kTaskRows - 1) / kTaskRows;
#pragma omp parallel for schedule(dynamic)
  for (int64_t task = 0; task < op.count * tasks; ++task) {
    const int64_t first = task % tasks * kTaskRows;
    HWY_DYNAMIC_DISPATCH(run_task)(op, task / tasks, first, std::min(first + kTaskRows, op.a_rows));
  }
}

}  // namespace ty::knowledge
#endif
