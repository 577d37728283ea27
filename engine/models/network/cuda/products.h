#pragma once

#include <memory>

#include "engine/models/network/cuda/lane.h"
#include "engine/models/network/engine.h"

namespace ty::network::gpu {

/// Convolutions through cuDNN's graph interface.
class Convolver {
 public:
  /// It chooses on `lane`. No other lane has less workspace.
  Convolver(const EngineOptions& options, const Lane& lane);
  ~Convolver();

  /// Finds the fastest algorithm for it, from the cache on disk or by running them.
  void choose(const ops::Convolve& op);
  void save_choices();
  /// Queues one that was chosen for.
  void operator()(const ops::Convolve& op, const Lane& lane) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Products of matrices through cuBLASLt.
class Multiplier {
 public:
  Multiplier();
  ~Multiplier();

  void operator()(const ops::Multiply& op, const Lane& lane) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ty::network::gpu
