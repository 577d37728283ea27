#include <cub/device/device_radix_sort.cuh>

#include "engine/device/cuda/owned.h"
#include "engine/models/knowledge/cuda/sort.h"

namespace ty::knowledge::gpu {

size_t sort_pairs(const uint32_t* keys, const uint32_t* values, int64_t count, int bits, uint32_t* sorted_keys,
                  uint32_t* sorted_values, std::span<std::byte> workspace, cudaStream_t stream) {
  size_t bytes = workspace.size();
  cuda::check(cub::DeviceRadixSort::SortPairs(workspace.data(), bytes, keys, sorted_keys, values, sorted_values,
                                              static_cast<uint32_t>(count), 0, bits, stream),
              "SortPairs");
  return bytes;
}

}  // namespace ty::knowledge::gpu
