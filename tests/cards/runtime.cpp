// The CUDA runtime's answers about the card. A launch with more than 48 KiB of shared memory fails unless its kernel's
// limit was raised first, so refusing to raise it too far makes the launch fail as it would on the card.

#include <cuda_runtime_api.h>

#include <cstdio>

#include "tests/cards/card.h"

using ty::testing::kCard;

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

decltype(cudaGetDeviceProperties) TY_REAL(cudaGetDeviceProperties);
decltype(cudaDeviceGetAttribute) TY_REAL(cudaDeviceGetAttribute);
decltype(cudaFuncSetAttribute) TY_REAL(cudaFuncSetAttribute);
decltype(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags) TY_REAL(
    cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags);

cudaError_t TY_WRAP(cudaGetDeviceProperties)(cudaDeviceProp* gpu, int device) {
  const cudaError_t result = TY_REAL(cudaGetDeviceProperties)(gpu, device);
  if (result != cudaSuccess) return result;
  // The name also keeps these runs' choices of algorithms apart from the real card's.
  std::snprintf(gpu->name, sizeof gpu->name, "Pretended %s", kCard.name);
  gpu->major = kCard.capability / 10;
  gpu->minor = kCard.capability % 10;
  gpu->multiProcessorCount = kCard.processors;
  gpu->sharedMemPerBlockOptin = kCard.block_shared_bytes;
  gpu->sharedMemPerMultiprocessor = kCard.processor_shared_bytes;
  gpu->maxThreadsPerMultiProcessor = kCard.processor_threads;
  gpu->maxBlocksPerMultiProcessor = kCard.processor_blocks;
  return cudaSuccess;
}

cudaError_t TY_WRAP(cudaDeviceGetAttribute)(int* value, cudaDeviceAttr attribute, int device) {
  const cudaError_t result = TY_REAL(cudaDeviceGetAttribute)(value, attribute, device);
  if (result != cudaSuccess) return result;
  if (attribute == cudaDevAttrComputeCapabilityMajor) *value = kCard.capability / 10;
  if (attribute == cudaDevAttrComputeCapabilityMinor) *value = kCard.capability % 10;
  if (attribute == cudaDevAttrMultiProcessorCount) *value = kCard.processors;
  if (attribute == cudaDevAttrMaxSharedMemoryPerBlockOptin) *value = kCard.block_shared_bytes;
  if (attribute == cudaDevAttrMaxSharedMemoryPerMultiprocessor) *value = kCard.processor_shared_bytes;
  if (attribute == cudaDevAttrMaxThreadsPerMultiProcessor) *value = kCard.processor_threads;
  if (attribute == cudaDevAttrMaxBlocksPerMultiprocessor) *value = kCard.processor_blocks;
  return cudaSuccess;
}

cudaError_t TY_WRAP(cudaFuncSetAttribute)(const void* kernel, cudaFuncAttribute attribute, int value) {
  cudaFuncAttributes built{};
  if (const cudaError_t result = cudaFuncGetAttributes(&built, kernel); result != cudaSuccess) return result;
  if (attribute == cudaFuncAttributeMaxDynamicSharedMemorySize &&
      static_cast<int>(built.sharedSizeBytes) + value > kCard.block_shared_bytes) {
    return cudaErrorInvalidValue;
  }
  return TY_REAL(cudaFuncSetAttribute)(kernel, attribute, value);
}

cudaError_t TY_WRAP(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(int* blocks, const void* kernel,
                                                                            int threads, size_t dynamic_bytes,
                                                                            unsigned flags) {
  cudaFuncAttributes built{};
  cudaError_t result = cudaFuncGetAttributes(&built, kernel);
  if (result == cudaSuccess)
    result =
        TY_REAL(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(blocks, kernel, threads, dynamic_bytes, flags);
  if (result != cudaSuccess) return result;
  const int bytes = static_cast<int>(built.sharedSizeBytes + dynamic_bytes) + kCard.reserved_shared_bytes();
  *blocks = std::min({*blocks, kCard.processor_blocks, kCard.processor_threads / threads,
                      kCard.processor_shared_bytes / std::max(bytes, 1)});
  return cudaSuccess;
}

cudaError_t TY_WRAP(cudaOccupancyMaxActiveBlocksPerMultiprocessor)(int* blocks, const void* kernel, int threads,
                                                                   size_t dynamic_bytes) {
  return TY_WRAP(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(blocks, kernel, threads, dynamic_bytes,
                                                                         cudaOccupancyDefault);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
