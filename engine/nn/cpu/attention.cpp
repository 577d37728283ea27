// A thread takes one head of one sequence at a time, whose scores fit its cache. The backward pass computes them again.

#include "engine/nn/cpu/attention.h"

#include <algorithm>
#include <vector>

#include "engine/device/cpu_blas.h"
#include "engine/nn/cpu/wide.h"

namespace ty::nn::cpu {
namespace {

/// One thread's attention. Its functions return whether oneDNN did its part.
class HeadAttention {
 public:
  explicit HeadAttention(const kernels::Attend& op) : op_(op), mask_(op.dropout.mask()) {}

  bool run(uint32_t sequence, uint32_t head) {
    first_ = op_.starts[sequence];
    length_ = op_.starts[sequence + 1] - first_;
    head_ = head;
    if (length_ == 0) return true;
    weights_.resize(length_ * length_);
    if (!against(in(0), in(1), weights_, op_.scale())) return false;
    run_wide([this] {
      for (int64_t query = 0; query < length_; ++query) softmax(query);
    });
    return op_.gradient == nullptr ? forward() : backward();
  }

 private:
  /// The head's rows in a wider matrix.
  struct Rows {
    float* data;
    int64_t stride;
  };

  Rows rows_of(const void* matrix, int64_t parts, int64_t part = 0) const {
    return {
        static_cast<float*>(const_cast<void*>(matrix)) + (first_ * parts + part) * op_.width() + head_ * op_.head_width,
        parts * op_.width()};
  }
  /// Returns the queries, the keys or the values.
  Rows in(int part) const { return rows_of(op_.qkv, 3, part); }
  uint32_t first_element(int64_t query) const {
    return op_.first_element(op_.dropout.first_token() + first_ + query, head_);
  }

  /// Multiplies every row of `a` with every row of `b`.
  bool against(Rows a, Rows b, std::vector<float>& to, float factor) const {
    return multiply_strided({.a = a.data,
                             .b = b.data,
                             .to = to.data(),
                             .rows = length_,
                             .columns = length_,
                             .depth = op_.head_width,
                             .b_transposed = true},
                            {a.stride, b.stride, length_}, factor);
  }
  /// Sums the rows of `b`, weighted by each row of `shares`, or by each column.
  bool mix(const std::vector<float>& shares, bool by_column, Rows b, Rows to, float factor) const {
    return multiply_strided({.a = shares.data(),
                             .b = b.data,
                             .to = to.data,
                             .rows = length_,
                             .columns = op_.head_width,
                             .depth = length_,
                             .a_transposed = by_column},
                            {length_, b.stride, to.stride}, factor);
  }

  void softmax(int64_t query) {
    float* row = &weights_[query * length_];
    const int64_t length = length_;
    for (int key = 0; op_.relative_bias != nullptr && key < length; ++key)
      row[key] += op_.bias(head_, static_cast<int>(query), key);
    float top = row[0];
#pragma omp simd reduction(max : top)
    for (int64_t key = 0; key < length; ++key) top = row[key] > top ? row[key] : top;
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int64_t key = 0; key < length; ++key) {
      row[key] = kernels::exp_of_negative(row[key] - top);
      sum += row[key];
    }
    for (int64_t key = 0; key < length; ++key) row[key] *= 1 / sum;
  }

  bool forward() {
    if (op_.dropout.ratio > 0) {
      run_wide([this, mask = mask_, length = static_cast<uint32_t>(length_)] {
        for (int64_t query = 0; query < length; ++query) {
          float* row = &weights_[query * length];
          const uint32_t element = first_element(query);
          TY_UNROLL for (uint32_t key = 0; key < length; ++key) row[key] *= mask(element + key);
        }
      });
    }
    return mix(weights_, false, in(2), rows_of(op_.y, 1), 1);
  }

  /// Turns a row of the gradients of the dropped weights into those of the scores, and then drops the weights.
  void through_softmax(int64_t query) {
    float* weights = &weights_[query * length_];
    float* gradients = &gradients_[query * length_];
    const kernels::DropoutMask mask = mask_;
    const uint32_t element = first_element(query);
    const auto length = static_cast<uint32_t>(length_);
    float mean = 0;
#pragma omp simd reduction(+ : mean)
    for (uint32_t key = 0; key < length; ++key) {
      gradients[key] *= mask(element + key);
      mean += gradients[key] * weights[key];
    }
    TY_UNROLL for (uint32_t key = 0; key < length; ++key) {
      gradients[key] = weights[key] * (gradients[key] - mean);
      weights[key] *= mask(element + key);
    }
  }

  bool backward() {
    const Rows dy = rows_of(op_.gradient, 1);
    gradients_.resize(weights_.size());
    if (!against(dy, in(2), gradients_, 1)) return false;
    run_wide([this] {
      for (int64_t query = 0; query < length_; ++query) through_softmax(query);
    });
    return mix(gradients_, false, in(1), rows_of(op_.qkv_gradient, 3, 0), op_.scale()) &&
           mix(gradients_, true, in(0), rows_of(op_.qkv_gradient, 3, 1), op_.scale()) &&
           mix(weights_, true, dy, rows_of(op_.qkv_gradient, 3, 2), 1);
  }

  const kernels::Attend& op_;
  kernels::DropoutMask mask_;
  int64_t first_ = 0;
  int64_t length_ = 0;
  uint32_t head_ = 0;
  std::vector<float> weights_;
  std::vector<float> gradients_;
};

}  // namespace

void attend(const kernels::Attend& op) {
  bool worked = true;
#pragma omp parallel reduction(&& : worked)
  {
    HeadAttention attention(op);
#pragma omp for schedule(dynamic, 4) nowait
    for (uint32_t task = 0; task < op.sequences * op.heads; ++task)
      worked = worked && attention.run(task / op.heads, task % op.heads);
  }
  require_multiplied(worked);
  const int64_t width = op.gradient == nullptr ? op.width() : 3 * op.width();
  auto* result = static_cast<float*>(op.gradient == nullptr ? op.y : op.qkv_gradient);
  std::fill(result + op.starts[op.sequences] * width, result + op.rows * width, 0);
}

}  // namespace ty::nn::cpu
