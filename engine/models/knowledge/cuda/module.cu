#include <bit>

#include "engine/device/cuda/gpu_rows.cuh"
#include "engine/device/module.h"
#include "engine/models/knowledge/cuda/distance_gradients.cuh"
#include "engine/models/knowledge/cuda/distances.cuh"
#include "engine/models/knowledge/cuda/rounded_gradients.cuh"
#include "engine/models/knowledge/cuda/sort.h"
#include "engine/models/knowledge/module_body.h"

namespace ty::knowledge::gpu {

class GpuDevice : public cuda::GpuRows {
 public:
  /// Tensor cores take these twice as fast as floats.
  using Factor = __nv_bfloat16;

  explicit GpuDevice(const Device& device) : GpuRows(device, cuda::Overlap::if_possible) {}

  void distances(const Distances& op) const {
    op.metric == Metric::manhattan ? distances_of<1>(op) : distances_of<2>(op);
    cuda::check(cudaGetLastError(), "distances");
  }

  void distances(const RoundedDistances& op) const {
    op.weights == nullptr ? launch_rounded_distances(op, chain()) : launch_rounded_gradients(op, chain());
  }

  void prepare_sort(int64_t count) {
    std::vector<uint32_t> places(count);
    std::iota(places.begin(), places.end(), 0U);
    places_ = allocate<uint32_t>("places to sort", count);
    copy(places_.data(), places.data(), count);
    const size_t needed = sort_pairs(nullptr, nullptr, count, 32, nullptr, nullptr, {}, stream());
    workspace_ = allocate<std::byte>("sorting", std::max<size_t>(needed, sort_bytes(count)));
  }

  void sort(std::span<const uint32_t> keys, int64_t limit, uint32_t* sorted_keys, uint32_t* places) const {
    sort_pairs(keys.data(), places_.data(), std::ssize(keys),
               static_cast<int>(std::bit_width(static_cast<uint64_t>(limit))), sorted_keys, places, workspace_,
               stream());
  }

 private:
  template <int kParts>
  void distances_of(const Distances& op) const {
    const auto launch = [&](void (*kernel)(Distances), const Distances& part, int64_t blocks_per_set) {
      kernel<<<static_cast<unsigned>(op.count * blocks_per_set), kTileThreads, 0, stream()>>>(part);
    };
    if (op.weights == nullptr)
      return launch(measure_distances<ExactTerms<kParts>>, op, tiles_of(op.a_rows) * tiles_of(op.b_rows));
    const int64_t across = tiles_of(op.dim, 2 * kBlockColumns);
    if (op.a_rows <= kBlockRows) return launch(distance_gradients<kParts, true>, op, across);
    for (const Distances& side : {op.first_side(), op.second_side()})
      launch(distance_gradients<kParts, false>, side, tiles_of(side.a_rows, kBlockRows) * across);
  }

  std::span<uint32_t> places_;
  std::span<std::byte> workspace_;
};

}  // namespace ty::knowledge::gpu

TY_MODULE(ty::knowledge::Module, ty::knowledge::ModuleOn<ty::knowledge::gpu::GpuDevice>)
