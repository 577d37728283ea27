#include <cuda_runtime.h>

#include "engine/device/module.h"
#include "tests/engine/faults/saboteur.h"

namespace ty::testing {
namespace {

__global__ void write_kernel(int* target) { *target = 1; }

class CudaSaboteur : public Saboteur {
 public:
  bool write_out_of_bounds(int device) const override {
    cudaSetDevice(device);
    write_kernel<<<1, 1>>>(nullptr);
    return cudaStreamSynchronize(nullptr) == cudaErrorIllegalAddress;
  }
};

}  // namespace
}  // namespace ty::testing

TY_MODULE(ty::testing::Saboteur, ty::testing::CudaSaboteur)
