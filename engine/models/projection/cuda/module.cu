#include "engine/device/cuda/gpu_rows.cuh"
#include "engine/device/module.h"
#include "engine/models/projection/module_body.h"

namespace ty::projection::gpu {

/// Does KeepNearest's work for at most 32 neighbours, of which each lane keeps one in its registers. They stay sorted
/// with the worst first, and so are a heap too. Reading the products bounds it.
struct KeepNearestInLanes {
  static constexpr int kLanes = 32;
  static constexpr int kAhead = 8;
  KeepNearest op;

  template <class Team>
  __device__ void operator()(int64_t row, const Team& team) const {
    using cuda::kWholeWarp;
    const int lane = team.lane(), columns = static_cast<int>(op.columns);
    const uint32_t query = op.queries[row];
    const bool keeps = lane < op.heaps.count;
    const int64_t slot = query * op.heaps.count + lane;
    float kept_score = keeps ? op.heaps.scores[slot] : -INFINITY;
    uint32_t kept_row = keeps ? op.heaps.rows[slot] : kNoRow;
    const float* products = op.products + row * columns;
    for (int first = 0; first < columns; first += kAhead * kLanes) {
      float scores[kAhead];
#pragma unroll
      for (int at = 0; at < kAhead; ++at) {
        const int column = first + at * kLanes + lane;
        scores[at] = column < columns ? __ldg(op.half_squares + column) - __ldg(products + column) : INFINITY;
      }
#pragma unroll
      for (int at = 0; at < kAhead; ++at) {
        const bool enters = scores[at] < __shfl_sync(kWholeWarp, kept_score, 0);
        const uint32_t member = enters ? op.members[first + at * kLanes + lane] : kNoRow;
        unsigned lanes = __ballot_sync(kWholeWarp, enters && !(op.skips_itself && member == query));
        for (; lanes != 0; lanes &= lanes - 1) {
          const int from = __ffs(static_cast<int>(lanes)) - 1;
          const float score = __shfl_sync(kWholeWarp, scores[at], from);
          const uint32_t its_row = __shfl_sync(kWholeWarp, member, from);
          // The worse ones move up by one, and the last of them makes room.
          const int worse = __popc(__ballot_sync(kWholeWarp, kept_score > score));
          const float next_score = __shfl_down_sync(kWholeWarp, kept_score, 1);
          const uint32_t next_row = __shfl_down_sync(kWholeWarp, kept_row, 1);
          kept_score = lane >= worse ? kept_score : lane + 1 < worse ? next_score : score;
          kept_row = lane >= worse ? kept_row : lane + 1 < worse ? next_row : its_row;
        }
      }
    }
    if (!keeps) return;
    op.heaps.scores[slot] = kept_score;
    op.heaps.rows[slot] = kept_row;
  }
};

class GpuDevice : public cuda::GpuRows {
 public:
  using GpuRows::GpuRows;
  using GpuRows::rows;

  void rows(int64_t count, const KeepNearest& op) const {
    op.heaps.count <= KeepNearestInLanes::kLanes ? GpuRows::rows(count, KeepNearestInLanes{op})
                                                 : GpuRows::rows(count, op);
  }
};

}  // namespace ty::projection::gpu

TY_MODULE(ty::projection::Module, ty::projection::ModuleOn<ty::projection::gpu::GpuDevice>)
