// Checks that the pretence holds, since without it the GPU tests would pass and show nothing.

#include <cublasLt.h>

#include <cstdio>

#include "engine/device/devices.h"
#include "tests/cards/card.h"

namespace {

__global__ void touch_shared(int last) {
  extern __shared__ volatile char bytes[];
  bytes[last] = 1;
}

bool launches_with(int shared_bytes) {
  cudaFuncSetAttribute(touch_shared, cudaFuncAttributeMaxDynamicSharedMemorySize, shared_bytes);
  touch_shared<<<1, 1, shared_bytes>>>(shared_bytes - 1);
  return cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
}

}  // namespace

int main() {
  constexpr ty::testing::Card kCard = ty::testing::kCard;
  const ty::DeviceList& devices = ty::discover_devices();
  if (devices.gpus.empty()) {
    std::printf("FAIL   : %s\n", devices.why_no_gpu.str().c_str());
    return 1;
  }
  int failures = 0;
  const auto expect = [&](bool holds, const char* claim) {
    std::printf("%s   : as the %s, %s\n", holds ? "PASS" : "FAIL", kCard.name, claim);
    failures += holds ? 0 : 1;
  };
  expect(devices.gpus[0].compute_capability == kCard.capability, "the engine finds the card's capability");
  cudaFuncAttributes built{};
  cudaFuncGetAttributes(&built, touch_shared);
  expect(built.ptxVersion == kCard.capability, "kernels come from the card's PTX");
  expect(launches_with(kCard.block_shared_bytes), "a launch gets all of the card's shared memory");
  expect(!launches_with(kCard.block_shared_bytes + 1), "a launch with one byte more fails");
  cublasLtMatrixLayoutOpaque_t layout;
  expect((cublasLtMatrixLayoutInit(&layout, CUDA_R_16BF, 8, 8, 8) == CUBLAS_STATUS_SUCCESS) == kCard.has_bf16(),
         "cuBLASLt takes bf16 only if the card has it");
  return failures;
}
