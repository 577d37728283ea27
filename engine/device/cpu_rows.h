#pragma once

// Runs row ops on all cores. For modules only: it needs oneDNN and OpenMP.

#include <algorithm>
#include <numeric>

#include "engine/core/tensor.h"
#include "engine/device/cpu_blas.h"
#include "engine/device/devices.h"
#include "engine/device/rows.h"

namespace ty {

class CpuRows {
 public:
  explicit CpuRows(const Device& /*device*/) {}

  void* stream() const { return nullptr; }
  int64_t held_bytes() const { return held_bytes_; }

  /// The memory is zeroed, and lasts as long as this object.
  template <class T>
  std::span<T> allocate(const char* /*name*/, size_t count) {
    if (count == 0) return {};
    held_bytes_ += static_cast<int64_t>(count * sizeof(T));
    return {static_cast<T*>(blocks_.emplace_back(allocate_pages(count * sizeof(T))).get()), count};
  }
  /// The values must outlive this object, which may or may not copy them.
  template <class T>
  std::span<const T> borrow(const char* /*name*/, std::span<const T> values) {
    held_bytes_ += static_cast<int64_t>(values.size_bytes());
    return values;
  }
  /// Copies to or from the device, and returns when all work before it is done too.
  template <class T>
  void copy(T* to, const T* from, size_t count) const {
    std::copy_n(from, count, to);
  }
  void wait() const {}
  void clear(std::span<float> values) const { std::ranges::fill(values, 0.0F); }

  template <class Op>
  void rows(int64_t count, const Op& op) const {
    constexpr int kGrain = Op::kLanes == 1 ? 256 : 16;
#pragma omp parallel for schedule(dynamic, kGrain) firstprivate(op) if (count > kGrain)
    for (int64_t row = 0; row < count; ++row) op(row, SoloTeam());
  }

  void multiply(const Product& op) const { multiply_on_cpu(op); }

 private:
  std::vector<std::shared_ptr<void>> blocks_;
  int64_t held_bytes_ = 0;
};

}  // namespace ty
