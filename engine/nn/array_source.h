#pragma once

#include "engine/core/tensor.h"
#include "engine/nn/batch_source.h"
#include "engine/nn/engine.h"

namespace ty::nn {

/// Fills each input of a net with rows of the tensor of its name, which holds float32 for a real input and uint32 for
/// one of integers. It uploads one batch at a time.
class ArraySource : public BatchSource {
 public:
  /// The engine must outlive it. Throws Error if a tensor is missing, or its rows have another shape or type.
  ArraySource(Engine& engine, const Net& net, const State& tensors);

  void fill(Lowering& layer) const override;
  void select(std::span<const uint32_t> rows) override { rows_.assign(rows.begin(), rows.end()); }
  void stage(size_t batch) override;

 private:
  struct Column {
    Tensor tensor;
    std::span<std::byte> staging;
    void* on_device;
  };

  Engine& engine_;
  size_t batch_size_;
  std::map<std::string, Column> columns_;
  std::vector<uint32_t> rows_;
};

}  // namespace ty::nn
