#pragma once

#include "engine/device/communicator.h"
#include "engine/models/trees/xgboost/library.h"

namespace ty::trees {

/// While it lives, what this thread does in XGBoost is done together with the other ranks, each on its own rows. They
/// exchange over NCCL on GPUs, and over TCP on CPUs. All ranks make it at the same time.
class Collective {
 public:
  Collective(Communicator& ranks, bool on_gpus, double timeout_seconds);
  ~Collective();
  Collective(const Collective&) = delete;
  Collective& operator=(const Collective&) = delete;

 private:
  const Library& api_ = xgboost();
  /// Only the first rank has a tracker, which introduces the ranks to each other.
  Handle tracker_{nullptr, api_.tracker_free};
};

}  // namespace ty::trees
