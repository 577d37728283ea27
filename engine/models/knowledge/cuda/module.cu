#include <bit>

#include "engine/device/cuda/gpu_rows.cuh"
#include "engine/device/module.h"
#include "engine/models/knowledge/cuda/distances.cuh"
#include "engine/models/knowledge/cuda/short_products.h"
#include "engine/models/knowledge/cuda/sort.h"
#include "engine/models/knowledge/module_body.h"

namespace ty::knowledge::gpu {

class GpuDevice : public cuda::GpuRows {
 public:
  using Factor = __nv_bfloat16;
  using GpuRows::GpuRows;
  using GpuRows::multiply;

  void multiply(const ShortProduct& op) { products_.multiply(op, stream()); }

  void distances(const Distances& op) const {
    const bool real = op.metric == Metric::manhattan;
    const int parts = real ? 1 : 2;
    const int64_t across =
        op.weights == nullptr ? tiles_of(op.b_rows) : tiles_of(op.dim / parts, traced_columns(parts));
    void (*kernel)(Distances) = real ? trace_distances<1> : trace_distances<2>;
    if (op.weights == nullptr) kernel = real ? measure_distances<1> : measure_distances<2>;
    kernel<<<static_cast<unsigned>(op.count * tiles_of(op.a_rows) * across), kTileThreads, 0, stream()>>>(op);
    cuda::check(cudaGetLastError(), "distances");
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
  ShortProducts products_;
  std::span<uint32_t> places_;
  std::span<std::byte> workspace_;
};

}  // namespace ty::knowledge::gpu

TY_MODULE(ty::knowledge::Module, ty::knowledge::ModuleOn<ty::knowledge::gpu::GpuDevice>)
