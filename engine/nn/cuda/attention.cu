// Attention without tensor cores, for fp32, older cards and unusual heads. A warp owns a token's row of one head, and
// walks over its sequence. Shuffles bound it.

#include "engine/nn/cuda/attention_grid.cuh"
#include "engine/nn/cuda/kernels.h"

namespace ty::nn::gpu {
namespace {

using namespace kernels;

constexpr int kWarps = kThreads / Warp::kSize;
constexpr int kShare = kWidestHead / Warp::kSize;
/// A thread's share of a head's row.
using HeadRow = Pack<kShare>;

/// Reads and writes the rows of one head of one sequence.
template <class T>
struct HeadRows {
  __device__ T* at(const void* matrix, int parts, int part, int token) const {
    return static_cast<T*>(const_cast<void*>(matrix)) + ((block.first + token) * parts + part) * op.width() +
           block.head * op.head_width;
  }
  __device__ HeadRow read(const void* matrix, int parts, int part, int token) const {
    const T* row = at(matrix, parts, part, token);
    return each_lane<kShare>([&](int lane) {
      const uint32_t column = lane * Warp::kSize + warp.member;
      return column < op.head_width ? widen(row[column]) : 0;
    });
  }
  __device__ void write(void* matrix, int parts, int part, int token, const HeadRow& values, float factor) const {
    TY_UNROLL for (int lane = 0; lane < kShare; ++lane) {
      const uint32_t column = lane * Warp::kSize + warp.member;
      if (column < op.head_width) narrow(values[lane] * factor, at(matrix, parts, part, token)[column]);
    }
  }
  /// Returns a query, a key or a value.
  __device__ HeadRow in(int part, int token) const { return read(op.qkv, 3, part, token); }
  __device__ float dot(const HeadRow& a, const HeadRow& b) const {
    return warp.sum(sum_of(each_lane<kShare>([&](int lane) { return a[lane] * b[lane]; })));
  }
  __device__ float score(const HeadRow& q, const HeadRow& k, int query, int key) const {
    return dot(q, k) * op.scale() + op.bias(block.head, query, key);
  }
  __device__ float kept(int query, int key) const {
    return mask(op.first_element(op.dropout.first_token() + block.first + query, block.head) + key);
  }
  /// Returns a token's index in the arrays that have a number for each head and row.
  __device__ uint32_t slot(int token) const { return block.head * op.rows + block.first + token; }
  template <class Body>
  __device__ void each_token(Body body) const {
    for (int token = block.from + threadIdx.x / Warp::kSize; token < min(block.length, block.from + kBlockTokens);
         token += kWarps)
      body(token);
  }

  const Attend& op;
  const AttentionBlock& block;
  Warp warp{threadIdx.x % Warp::kSize};
  DropoutMask mask = op.dropout.mask();
};

__device__ HeadRow blend(const HeadRow& sum, float keep, const HeadRow& row, float take) {
  return each_lane<kShare>([&](int lane) { return sum[lane] * keep + row[lane] * take; });
}

template <class T>
__device__ void attend_rows(const Attend& op, const HeadRows<T>& rows) {
  rows.each_token([&](int query) {
    const HeadRow q = rows.in(0, query);
    HeadRow out = {};
    float top = -INFINITY;
    float sum = 0;
    for (int key = 0; key < rows.block.length; ++key) {
      const float score = rows.score(q, rows.in(1, key), query, key);
      const float higher = fmaxf(top, score);
      const float keep = expf(top - higher);
      const float weight = expf(score - higher);
      out = blend(out, keep, rows.in(2, key), weight * rows.kept(query, key));
      sum = sum * keep + weight;
      top = higher;
    }
    rows.write(op.y, 1, 0, query, out, 1 / sum);
    if (rows.warp.member == 0) op.log_sums[rows.slot(query)] = top + logf(sum);
  });
}

template <class T>
__device__ void query_row_gradients(const Attend& op, const HeadRows<T>& rows) {
  rows.each_token([&](int query) {
    const HeadRow q = rows.in(0, query);
    const HeadRow dy = rows.read(op.gradient, 1, 0, query);
    const float mean = rows.dot(dy, rows.read(op.y, 1, 0, query));
    if (rows.warp.member == 0) op.row_terms[rows.slot(query)] = mean;
    HeadRow dq = {};
    for (int key = 0; key < rows.block.length; ++key) {
      const HeadRow k = rows.in(1, key);
      const float weight = expf(rows.score(q, k, query, key) - op.log_sums[rows.slot(query)]);
      dq = blend(dq, 1, k, weight * (rows.dot(dy, rows.in(2, key)) * rows.kept(query, key) - mean));
    }
    rows.write(op.qkv_gradient, 3, 0, query, dq, op.scale());
  });
}

template <class T>
__device__ void key_row_gradients(const Attend& op, const HeadRows<T>& rows) {
  rows.each_token([&](int key) {
    const HeadRow k = rows.in(1, key);
    const HeadRow v = rows.in(2, key);
    HeadRow dk = {};
    HeadRow dv = {};
    for (int query = 0; query < rows.block.length; ++query) {
      const HeadRow q = rows.in(0, query);
      const HeadRow dy = rows.read(op.gradient, 1, 0, query);
      const float weight = expf(rows.score(q, k, query, key) - op.log_sums[rows.slot(query)]);
      const float kept = rows.kept(query, key);
      dk = blend(dk, 1, q, weight * (rows.dot(dy, v) * kept - op.row_terms[rows.slot(query)]));
      dv = blend(dv, 1, dy, weight * kept);
    }
    rows.write(op.qkv_gradient, 3, 1, key, dk, op.scale());
    rows.write(op.qkv_gradient, 3, 2, key, dv, 1);
  });
}

template <class T, AttentionPass kPass>
__global__ void __launch_bounds__(kThreads) by_tokens(const Attend op, const AttentionGrid grid) {
  each_tile<T, kPass>(op, grid, [&](const AttentionBlock& block) {
    const HeadRows<T> rows{op, block};
    if constexpr (kPass == AttentionPass::forward) attend_rows(op, rows);
    if constexpr (kPass == AttentionPass::queries) query_row_gradients(op, rows);
    if constexpr (kPass == AttentionPass::keys) key_row_gradients(op, rows);
  });
}

template <class T>
void launch_rows(const Attend& op, const StreamContext& context) {
  const AttentionGrid grid(op);
  if (op.gradient == nullptr) return launch(by_tokens<T, AttentionPass::forward>, {grid.blocks}, context, op, grid);
  launch(by_tokens<T, AttentionPass::queries>, {grid.blocks}, context, op, grid);
  launch(by_tokens<T, AttentionPass::keys>, {grid.blocks}, context, op, grid);
}

}  // namespace

void attend(const Attend& op, const StreamContext& context) {
  op.type == Type::bf16 ? launch_rows<Bf16>(op, context) : launch_rows<float>(op, context);
}

}  // namespace ty::nn::gpu
