// The CPU's tile update: three small matrix products that skip what lies outside the window's band. The rows sit in
// L1 and L2, so the rate of multiply-adds bounds it.

#include "engine/models/graph/cpu/update.h"

#include <algorithm>
#include <bit>

#include "engine/models/graph/cpu/tile_work.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/models/graph/cpu/update.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
//
#include <hwy/highway.h>
//
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace ty::graph::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Floats>;
constexpr Floats kFloats;
constexpr int kGroup = 4;  // The rows that are worked on together.

struct Range {
  int begin;
  int end;
};

/// Returns the walk positions within the window of a group, widened to even bounds.
Range band(const TileWork& work, int group) {
  return {std::max(0, group - work.window) & ~1, std::min(kWalkNodes, (group + kGroup + work.window + 1) & ~1)};
}

HWY_INLINE void multiply_add(Vector factor, Vector left, Vector right, Vector& left_sum, Vector& right_sum) {
  left_sum = hn::MulAdd(factor, left, left_sum);
  right_sum = hn::MulAdd(factor, right, right_sum);
}

HWY_INLINE void store_sums(Vector left, Vector right, float* to) {
  to[0] = hn::GetLane(hn::SumOfLanes(kFloats, left));
  to[1] = hn::GetLane(hn::SumOfLanes(kFloats, right));
}

/// Computes the logits of four vertices against a range of contexts, two at a time.
HWY_INLINE void compute_logits(TileWork& work, int group, Range contexts) {
  const ptrdiff_t stride = work.copy_stride;
  const float* vertices = work.copy(group);
  for (int column = contexts.begin; column < contexts.end; column += 2) {
    const float* context = work.copy(kWalkNodes + column);
    Vector a0 = hn::Zero(kFloats), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
    for (ptrdiff_t at = 0; at < work.table_stride; at += hn::Lanes(kFloats)) {
      const Vector left = hn::Load(kFloats, context + at);
      const Vector right = hn::Load(kFloats, context + stride + at);
      multiply_add(hn::Load(kFloats, vertices + at), left, right, a0, a1);
      multiply_add(hn::Load(kFloats, vertices + stride + at), left, right, b0, b1);
      multiply_add(hn::Load(kFloats, vertices + 2 * stride + at), left, right, c0, c1);
      multiply_add(hn::Load(kFloats, vertices + 3 * stride + at), left, right, d0, d1);
    }
    store_sums(a0, a1, &work.gradients[group][column]);
    store_sums(b0, b1, &work.gradients[group + 1][column]);
    store_sums(c0, c1, &work.gradients[group + 2][column]);
    store_sums(d0, d1, &work.gradients[group + 3][column]);
  }
}

/// Turns logits into negative gradients of the logistic loss. `sign` is 1 for positive pairs and -1 for negatives.
HWY_INLINE void to_gradients(float* logits, Vector weight, float sign, Vector* loss) {
  const Vector one = hn::Set(kFloats, 1);
  const Vector limit = hn::Set(kFloats, 30);
  const Vector margin = hn::Mul(hn::Load(kFloats, logits), hn::Set(kFloats, sign));
  const Vector odds = hn::Exp(kFloats, hn::Neg(hn::Clamp(margin, hn::Neg(limit), limit)));
  const Vector total = hn::Add(one, odds);
  hn::Store(hn::Div(hn::Mul(hn::Mul(weight, hn::Set(kFloats, sign)), odds), total), kFloats, logits);
  if (loss != nullptr) {
    // The clamp would hide a NaN, which the Runner must see; zero times the margin brings it back.
    *loss = hn::MulAdd(hn::Zero(kFloats), margin, hn::MulAdd(weight, hn::Log(kFloats, total), *loss));
  }
}

void compute_gradients(TileWork& work, Vector* loss) {
  const int lanes = static_cast<int>(hn::Lanes(kFloats));
  for (int group = 0; group < kWalkNodes; group += kGroup) {
    const Range near = band(work, group);
    compute_logits(work, group, near);
    compute_logits(work, group, {kWalkNodes, kContextRows});
    for (int row = group; row < group + kGroup; ++row) {
      for (int at = near.begin / lanes * lanes; at < near.end; at += lanes) {
        to_gradients(&work.gradients[row][at], hn::Load(kFloats, &work.is_pair[row][at]), 1, loss);
      }
      for (int at = kWalkNodes; at < kContextRows; at += lanes) {
        to_gradients(&work.gradients[row][at], hn::Set(kFloats, work.negative_shares[row]), -1, loss);
      }
    }
  }
}

HWY_INLINE void apply(const TileWork& work, int row, ptrdiff_t at, Vector descent) {
  const Vector limit = hn::Set(kFloats, work.max_change);
  const Vector decayed =
      hn::NegMulAdd(hn::Set(kFloats, work.decays[row]), hn::Load(kFloats, work.copy(row) + at), descent);
  const Vector change = hn::Clamp(hn::Mul(hn::Set(kFloats, work.steps[row]), decayed), hn::Neg(limit), limit);
  float* address = work.addresses[row] + at;
  hn::Store(hn::Add(hn::Load(kFloats, address), change), kFloats, address);
}

/// Updates the four rows from `row` on. A row's direction is its gradients times the other side's rows in both ranges.
template <bool kVertices>
HWY_INLINE void update_rows(const TileWork& work, int row, Range first, Range second) {
  constexpr ptrdiff_t kNextRow = kVertices ? kContextRows : 1;
  constexpr ptrdiff_t kNextOther = kVertices ? 1 : kContextRows;
  const float* gradients = kVertices ? work.gradients[row] : &work.gradients[0][row - kWalkNodes];
  const float* others = work.copy(kVertices ? kWalkNodes : 0);
  const ptrdiff_t stride = work.copy_stride;
  const auto lanes = static_cast<ptrdiff_t>(hn::Lanes(kFloats));
  for (ptrdiff_t at = 0; at < work.table_stride; at += 2 * lanes) {
    for (int next = row; next < row + kGroup; ++next) {
      for (ptrdiff_t line = 0; line < 2 * lanes; line += 16)
        __builtin_prefetch(work.next_addresses[next] + at + line, 1, 2);
    }
    Vector a0 = hn::Zero(kFloats), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
    for (const Range range : {first, second}) {
      for (ptrdiff_t other = range.begin; other < range.end; ++other) {
        const Vector left = hn::Load(kFloats, others + other * stride + at);
        const Vector right = hn::Load(kFloats, others + other * stride + at + lanes);
        const float* gradient = gradients + other * kNextOther;
        multiply_add(hn::Set(kFloats, gradient[0]), left, right, a0, a1);
        multiply_add(hn::Set(kFloats, gradient[kNextRow]), left, right, b0, b1);
        multiply_add(hn::Set(kFloats, gradient[2 * kNextRow]), left, right, c0, c1);
        multiply_add(hn::Set(kFloats, gradient[3 * kNextRow]), left, right, d0, d1);
      }
    }
    apply(work, row, at, a0);
    apply(work, row + 1, at, b0);
    apply(work, row + 2, at, c0);
    apply(work, row + 3, at, d0);
    if (at + lanes >= work.table_stride) break;
    apply(work, row, at + lanes, a1);
    apply(work, row + 1, at + lanes, b1);
    apply(work, row + 2, at + lanes, c1);
    apply(work, row + 3, at + lanes, d1);
  }
}

}  // namespace

/// Returns the loss if it is measured.
float train_tile(TileWork& work, bool measure_loss) {
  for (int row = 0; row < kTileRows; ++row) std::copy_n(work.addresses[row], work.table_stride, work.copy(row));
  Vector loss = hn::Zero(kFloats);
  compute_gradients(work, measure_loss ? &loss : nullptr);
  for (int group = 0; group < kWalkNodes; group += kGroup) {
    update_rows<true>(work, group, band(work, group), {kWalkNodes, kContextRows});
    update_rows<false>(work, kWalkNodes + group, band(work, group), {0, 0});
  }
  for (int row = 2 * kWalkNodes; row < kTileRows; row += kGroup) update_rows<false>(work, row, {0, kWalkNodes}, {0, 0});
  return hn::GetLane(hn::SumOfLanes(kFloats, loss));
}

}  // namespace ty::graph::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#ifdef __SANITIZE_THREAD__
extern "C" void AnnotateIgnoreWritesBegin(const char* file, int line);
extern "C" void AnnotateIgnoreWritesEnd(const char* file, int line);
#endif

namespace ty::graph {
namespace {

HWY_EXPORT(train_tile);

/// Threads race for the rows by design (Hogwild). TSan is switched off here, since a suppression would still cost it a
/// report for each race.
float train_tile_without_tsan(TileWork& work, bool measure_loss) {
#ifdef __SANITIZE_THREAD__
  AnnotateIgnoreWritesBegin(__FILE__, __LINE__);
#endif
  const float loss = HWY_DYNAMIC_DISPATCH(train_tile)(work, measure_loss);
#ifdef __SANITIZE_THREAD__
  AnnotateIgnoreWritesEnd(__FILE__, __LINE__);
#endif
  return loss;
}

void mark_pairs(TileWork& work, uint32_t starts) {
  work.starts = starts;
  work.pairs = 0;
  for (int row = 0; row < kWalkNodes; ++row) {
    const uint32_t bits = window_mask(starts, row, work.window);
    for (int column = 0; column < kWalkNodes; ++column)
      work.is_pair[row][column] = static_cast<float>(bits >> column & 1);
    work.pairs_at[row] = std::popcount(bits);
    work.pairs += work.pairs_at[row];
  }
}

template <int kCount>
int copies_among(const uint32_t* nodes, uint32_t node) {
  int copies = 0;
  for (int at = 0; at < kCount; ++at) copies += nodes[at] == node ? 1 : 0;
  return copies;
}

}  // namespace

TileUpdater::TileUpdater(const CpuTables& tables, const UpdateRule& rule)
    : tables_(tables), rule_(rule), work_(std::make_unique<TileWork>()) {
  // The spare cache line lets a pair of vectors read past a row, and keeps rows out of each other's cache sets.
  work_->copy_stride = tables.stride + 16;
  work_->table_stride = tables.stride;
  work_->window = rule.window;
  work_->max_change = rule.max_change;
  const size_t floats = static_cast<size_t>(kTileRows) * work_->copy_stride;
  work_->copies = hwy::AllocateAligned<float>(floats);
  std::fill_n(work_->copies.get(), floats, 0.0F);
}

TileUpdater::~TileUpdater() = default;

void TileUpdater::find_rows(const Tile& tile) {
  for (int at = 0; at < kContextRows; ++at) {
    const int64_t offset = int64_t{tables_.active.row(tile.nodes[at])} * tables_.stride;
    if (at < kWalkNodes) work_->next_addresses[at] = tables_.vertex + offset;
    work_->next_addresses[kWalkNodes + at] = tables_.context + offset;
    __builtin_prefetch(&tables_.frequency[tile.nodes[at]]);
  }
}

void TileUpdater::plan_rows(int64_t number, const Tile& tile) {
  TileWork& work = *work_;
  if (tile.starts != work.starts) mark_pairs(work, tile.starts);
  for (int at = 0; at < kContextRows; ++at) {
    const uint32_t node = tile.nodes[at];
    const bool on_walk = at < kWalkNodes;
    const int copies =
        on_walk ? copies_among<kWalkNodes>(tile.nodes, node) : copies_among<kNegatives>(tile.nodes + kWalkNodes, node);
    const int row = kWalkNodes + at;
    work.steps[row] = rule_.step(number, copies, tables_.frequency[node], false);
    work.decays[row] = rule_.decay(row, on_walk ? work.pairs_at[at] : work.pairs);
    if (!on_walk) continue;
    work.steps[at] = std::signbit(tables_.frequency[node]) ? 0 : work.steps[row];
    work.decays[at] = rule_.decay(at, work.pairs_at[at]);
    work.negative_shares[at] = rule_.negative_share(work.pairs_at[at]);
  }
}

void TileUpdater::find_rows(const BlockTile& tile) {
  for (int row = 0; row < kTileRows; ++row) {
    float* table = row < kWalkNodes ? tables_.vertex : tables_.context;
    work_->next_addresses[row] = table + int64_t{tile.nodes[row] / tables_.blocks} * tables_.stride;
  }
}

void TileUpdater::plan_rows(int64_t /*number*/, const BlockTile& tile) {
  TileWork& work = *work_;
  // A packed tile's pairs lie anywhere, so the band is the whole square.
  work.window = kWalkNodes;
  work.pairs = 0;
  for (int row = 0; row < kWalkNodes; ++row) {
    for (int column = 0; column < kWalkNodes; ++column)
      work.is_pair[row][column] = static_cast<float>(tile.pairs[row] >> column & 1);
    work.pairs += std::popcount(tile.pairs[row]);
    work.negative_shares[row] = rule_.negative_share(std::popcount(tile.pairs[row]));
  }
  for (int row = 0; row < kTileRows; ++row) {
    const uint32_t node = tile.nodes[row];
    const uint32_t* side = &tile.nodes[row - row % kWalkNodes];
    const bool negative = row >= 2 * kWalkNodes;
    const int copies = negative ? copies_among<kNegatives>(side, node) : copies_among<kWalkNodes>(side, node);
    work.steps[row] = rule_.step(tile.number, copies, tables_.frequency[node], row < kWalkNodes);
    work.decays[row] = rule_.decay(row, negative ? work.pairs : std::popcount(tile.pairs[row]));
  }
}

template <class Tiles>
void TileUpdater::train_all(int64_t first_number, const Tiles& tiles) {
  if (tiles.empty()) return;
  find_rows(tiles.front());
  for (int64_t at = 0; at < std::ssize(tiles); ++at) {
    work_->addresses = work_->next_addresses;
    if (at + 1 < std::ssize(tiles)) find_rows(tiles[at + 1]);
    plan_rows(first_number + at, tiles[at]);
    const float loss = train_tile_without_tsan(*work_, at == 0);
    const auto pairs = static_cast<uint64_t>(work_->pairs);
    totals_ += {pairs, at == 0 ? pairs : 0, loss};
  }
}

void TileUpdater::train(int64_t first_number, std::span<const Tile> tiles) { train_all(first_number, tiles); }
void TileUpdater::train(std::span<const BlockTile> tiles) { train_all(0, tiles); }

}  // namespace ty::graph
#endif
