#pragma once

// Sequences are packed: their tokens follow each other as the rows of one matrix. An array of integers, the starts, has
// each sequence's first row and then the end of the last. A sequence may be empty, and the rows after the end are
// padding. In an ONNX graph the sequences are padded to one length instead, and a mask of floats, sequences x length,
// stands for the starts.

#include "engine/nn/ops/dropout.h"

namespace ty::nn {

/// Multi-head self-attention within each sequence. Its inputs are the rows of queries, keys and values side by side,
/// and the starts.
struct Attention {
  int64_t heads = 1;
  /// No sequence has more tokens.
  int64_t longest = 1;
  float dropout = 0;
  /// Whether each score gets MPNet's bias for the distance of its two tokens. That parameter is frozen.
  bool relative_bias = false;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

inline constexpr uint32_t kRelativeBuckets = 32;
inline constexpr uint32_t kWidestHead = 128;

/// Each direction has 16 buckets: one for each distance below 8, and then two for each doubling.
TY_HOST_DEVICE uint32_t relative_bucket(int query, int key) {
  const auto distance = static_cast<uint32_t>(query < key ? key - query : query - key);
  uint32_t bucket = distance;
  if (distance >= 8) {
    bucket = 8;
    for (uint32_t power = 7; power < 14; ++power) bucket += distance * distance >= 1U << power ? 1 : 0;
  }
  return bucket + (query < key ? kRelativeBuckets / 2 : 0);
}

/// Attention or, if `gradient` is given, the gradient of its input. Each engine has its own algorithms. They keep no
/// matrix of scores, add in a fixed order, and write zeros to the padding's rows.
struct Attend {
  uint32_t rows, sequences, longest, heads, head_width;
  Type type;
  const void* qkv;
  const int32_t* starts;
  /// It has kRelativeBuckets x heads numbers, or is null.
  const float* relative_bias;
  FusedDropout dropout;
  /// The forward pass writes these two, and the backward pass reads them. The second is heads x rows.
  void* y;
  float* log_sums;
  const void* gradient = nullptr;
  /// Room for heads x rows floats.
  float* row_terms = nullptr;
  void* qkv_gradient = nullptr;

  TY_HOST_DEVICE uint32_t width() const { return heads * head_width; }
  TY_HOST_DEVICE float scale() const { return 1 / sqrtf(static_cast<float>(head_width)); }
  TY_HOST_DEVICE float bias(uint32_t head, int query, int key) const {
    return relative_bias == nullptr ? 0 : relative_bias[relative_bucket(query, key) * heads + head];
  }
  /// Returns the dropout's number for a query's first key. `token` counts from the start of the whole step.
  TY_HOST_DEVICE uint32_t first_element(uint32_t token, uint32_t head) const {
    return (token * heads + head) * longest;
  }
};

}  // namespace kernels
}  // namespace ty::nn
