#include "engine/device/cuda/gpu_rows.cuh"
#include "engine/device/module.h"
#include "engine/models/recommender/module_body.h"

namespace ty::recommender::gpu {

/// A block owns a row, and its warps share out the row's entries. A lane holds every 32nd number of a vector, `kOwn` at
/// most. Fetching the other side's vectors bounds it, so a warp asks for several before it waits. There are no races.
template <int kOwn>
struct SolveInBlock {
  static constexpr int kLanes = 256;
  static constexpr int kWarps = kLanes / 32;
  static constexpr int kAtOnce = kOwn <= 4 ? 4 : 2;
  LeastSquares op;

  template <class Team>
  __device__ void operator()(int64_t row, const Team& team) const {
    __shared__ float scratch[4 * 32 * kOwn];
    solve_row(op, row, team, scratch,
              [&](const float* vector, float target, float* to) { return gradient(row, team, vector, target, to); });
  }

  template <class Team>
  __device__ float gradient(int64_t row, const Team& team, const float* vector, float target, float* to) const {
    __shared__ float of_warp[kWarps][32 * kOwn];
    const int lane = team.lane() % 32, warp = team.lane() / 32, dim = op.dim;
    const auto load = [&](const float* from, float(&numbers)[kOwn]) {
#pragma unroll
      for (int at = 0; at < kOwn; ++at) numbers[at] = 32 * at + lane < dim ? from[32 * at + lane] : 0;
    };
    float own[kOwn], others[kAtOnce][kOwn], sums[kOwn] = {};
    load(vector, own);
    for (int gram_row = warp; gram_row < dim; gram_row += kWarps) {
      load(op.gram + gram_row * dim, others[0]);
      const float factor = op.unobserved_weight * vector[gram_row];
#pragma unroll
      for (int at = 0; at < kOwn; ++at) sums[at] += factor * others[0][at];
    }

    float errors = 0;
    const uint64_t end = op.lists.offsets[row + 1];
    for (uint64_t first = op.lists.offsets[row] + warp * kAtOnce; first < end; first += kWarps * kAtOnce) {
      float weights[kAtOnce];
#pragma unroll
      for (int one = 0; one < kAtOnce; ++one) {
        const Entry entry = op.lists.entries[first + one < end ? first + one : first];
        weights[one] = first + one < end ? entry.weight(op.emphasis) : 0;
        load(op.others + int64_t{entry.other} * dim, others[one]);
      }
#pragma unroll
      for (int one = 0; one < kAtOnce; ++one) {
        float dot = 0;
#pragma unroll
        for (int at = 0; at < kOwn; ++at) dot += own[at] * others[one][at];
        const float factor = weights[one] * (cuda::GpuTeam<32>().sum(dot) - target);
        errors += factor;
#pragma unroll
        for (int at = 0; at < kOwn; ++at) sums[at] += factor * others[one][at];
      }
    }

#pragma unroll
    for (int at = 0; at < kOwn; ++at) of_warp[warp][32 * at + lane] = sums[at];
    team.sync();
    share(team, dim, [&](int64_t at) {
      float sum = 0;
      for (int one = 0; one < kWarps; ++one) sum += of_warp[one][at];
      to[at] = sum;
    });
    // This sum waits for the whole block, so the next call may write the warps' parts again.
    return team.sum(lane == 0 ? errors : 0);
  }
};

class GpuDevice : public cuda::GpuRows {
 public:
  using GpuRows::GpuRows;

  void solve(const LeastSquares& op) const {
    op.dim <= 128 ? rows(op.lists.rows, SolveInBlock<4>{op}) : rows(op.lists.rows, SolveInBlock<kMostDim / 32>{op});
  }
};

}  // namespace ty::recommender::gpu

TY_MODULE(ty::recommender::Module, ty::recommender::ModuleOn<ty::recommender::gpu::GpuDevice>)
