#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <cstdint>
#include <span>

namespace ty::knowledge::gpu {

/// Queues a stable sort by the keys' low `bits`. With an empty `workspace` it only returns the bytes that it needs.
size_t sort_pairs(const uint32_t* keys, const uint32_t* values, int64_t count, int bits, uint32_t* sorted_keys,
                  uint32_t* sorted_values, std::span<std::byte> workspace, cudaStream_t stream);

}  // namespace ty::knowledge::gpu
