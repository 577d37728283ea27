#pragma once

#include <span>

#include "engine/core/tensor.h"
#include "engine/nn/kernels/update.h"
#include "engine/nn/net.h"

namespace ty::nn {

struct Slot {
  Parameter parameter;
  int64_t offset = 0;  ///< On the device.
  int64_t plain_offset = 0;
  bool half_gradient = false;
};

/// A net's parameters as one array. In the plain form they follow each other, each row-major. On a device each
/// starts at a block, and has its own layout.
class ParameterLayout {
 public:
  /// `half_gradients` lets a product that alone uses its weights write their gradient in bf16.
  ParameterLayout(const Net& net, bool half_gradients);

  const std::vector<Slot>& all() const { return slots_; }
  /// Returns null if there is none.
  const Slot* find(const std::string& name) const;
  int64_t size() const { return size_; }
  int64_t plain_size() const { return plain_size_; }
  std::vector<kernels::BlockRule> rules() const;

  std::vector<float> to_device(std::span<const float> plain) const;
  std::vector<float> to_plain(std::span<const float> on_device) const;
  /// Returns a tensor for each parameter, which shares the plain one's memory.
  State split(const Tensor& plain) const;
  /// Overwrites the parameters that `tensors` has.
  void merge(const State& tensors, std::span<float> plain) const;

 private:
  std::vector<Slot> slots_;
  int64_t size_ = 0;
  int64_t plain_size_ = 0;
};

/// Returns the tensor of the parameter's name. Throws Error if it is missing or has another size.
std::span<const float> values_in(const State& weights, const Parameter& parameter);

}  // namespace ty::nn
