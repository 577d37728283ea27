#pragma once

#include "engine/device/link.h"
#include "engine/models/network/rig.h"

namespace ty::network {

/// A stretch of the gradients that the ranks add up in one go.
struct Bucket {
  size_t after = 0;  ///< This many of a batch's ops complete it, and all buckets before it.
  int64_t offset = 0;
  int64_t count = 0;
};

/// From the last parameter to the first, as the backward pass goes, and each of about `floats`. Frozen layers are left
/// out. `done` is Program::gradients_done.
std::vector<Bucket> find_buckets(const ParameterLayout& layout, std::span<const size_t> done, int64_t floats = 2 << 20);

/// A solver step: the gradients of its batches, their sum over the ranks, and the update.
class Step {
 public:
  /// `link` is null for a rank that is alone. Both must outlive this.
  Step(const Rig& rig, Link* link);

  /// Queues one batch. The last of a step adds up each bucket while the backward pass goes on, and then updates.
  void run(bool last);

 private:
  /// Some ops, and the sum that follows them.
  struct Stretch {
    std::unique_ptr<Sequence> ops;
    std::span<float> summed;
    bool of_loss = false;
  };

  Link* link_;
  std::vector<Stretch> stretches_;
  /// Null where it is a part of the only stretch.
  std::unique_ptr<Sequence> update_;
};

}  // namespace ty::network
