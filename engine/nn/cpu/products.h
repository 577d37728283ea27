#pragma once

#include <functional>
#include <memory>

#include "engine/nn/kernels/kernel.h"

namespace ty::nn::cpu {

using Step = std::function<void()>;

/// Memory that one step may use while it runs. It grows as steps are prepared.
class Scratch {
 public:
  void reserve(size_t bytes);
  std::byte* data() const { return static_cast<std::byte*>(memory_.get()); }
  size_t size() const { return size_; }

 private:
  std::shared_ptr<void> memory_;
  size_t size_ = 0;
};

/// Both run on oneDNN.
Step prepare_product(const kernels::Convolve& op, Scratch& scratch);
Step prepare_product(const kernels::MatMul& op, Scratch& scratch);

}  // namespace ty::nn::cpu
