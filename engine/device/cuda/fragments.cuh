#pragma once

// Tensor-core products of 16-bit numbers, in registers whose layout is known. All lanes of a warp make each call.
//
// Of an 8 x 8 matrix, a lane holds two neighbouring numbers in one word: those in row lane / 4, from column
// lane % 4 * 2. A product's left factor is 16 x 16, as its upper left, lower left, upper right and lower right matrix.
// Its right factor is 16 x 8, as the transposes of its upper and its lower matrix. The sums are 16 x 8: two floats of
// the upper matrix, then two of the lower.

#include <cstdint>

namespace ty::cuda {

/// Four matrices from shared memory. Lanes 0 to 7 give the addresses of the first one's rows, and so on.
__device__ __forceinline__ uint4 load_matrices(const void* row) {
  uint4 to;
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(to.x), "=r"(to.y), "=r"(to.z), "=r"(to.w)
               : "r"(static_cast<uint32_t>(__cvta_generic_to_shared(row)))
               : "memory");
  return to;
}

__device__ __forceinline__ uint4 load_transposes(const void* row) {
  uint4 to;
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(to.x), "=r"(to.y), "=r"(to.z), "=r"(to.w)
               : "r"(static_cast<uint32_t>(__cvta_generic_to_shared(row)))
               : "memory");
  return to;
}

__device__ __forceinline__ uint32_t transposed(uint32_t matrix) {
  asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(matrix));
  return matrix;
}

__device__ __forceinline__ void add_half_product(float4& sums, uint4 left, uint32_t upper, uint32_t lower) {
#if __CUDA_ARCH__ >= 800
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "
      "{%0, %1, %2, %3};"
      : "+f"(sums.x), "+f"(sums.y), "+f"(sums.z), "+f"(sums.w)
      : "r"(left.x), "r"(left.y), "r"(left.z), "r"(left.w), "r"(upper), "r"(lower));
#else
  asm("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5}, {%8}, {%0, %1, %2, %3};"
      "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%6, %7}, {%9}, {%0, %1, %2, %3};"
      : "+f"(sums.x), "+f"(sums.y), "+f"(sums.z), "+f"(sums.w)
      : "r"(left.x), "r"(left.y), "r"(left.z), "r"(left.w), "r"(upper), "r"(lower));
#endif
}

/// Needs compute capability 8.0.
__device__ __forceinline__ void add_bf16_product(float4& sums, uint4 left, uint32_t upper, uint32_t lower) {
#if __CUDA_ARCH__ >= 800
  asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "
      "{%0, %1, %2, %3};"
      : "+f"(sums.x), "+f"(sums.y), "+f"(sums.z), "+f"(sums.w)
      : "r"(left.x), "r"(left.y), "r"(left.z), "r"(left.w), "r"(upper), "r"(lower));
#else
  __trap();
#endif
}

}  // namespace ty::cuda
