#pragma once

#include <span>

#include "engine/nn/net.h"

namespace ty::nn {

/// Fills a net's inputs. It takes part twice: it emits kernels while a program is compiled, and it gets each batch's
/// data to the device while that program runs.
class BatchSource {
 public:
  virtual ~BatchSource() = default;

  /// Sets the outputs of an Input layer. It may leave out those that the program does not need.
  virtual void fill(Lowering& layer) const = 0;
  /// The coming batches consist of these rows, without augmentation. They are a whole number of batches.
  virtual void select(std::span<const uint32_t> rows) = 0;
  /// Is called just before each of the selected batches runs, with its index among them.
  virtual void stage(size_t batch) = 0;
};

}  // namespace ty::nn
