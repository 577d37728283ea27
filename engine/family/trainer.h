#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/core/log.h"
#include "engine/core/tensor.h"
#include "engine/device/communicator.h"
#include "engine/device/devices.h"
#include "engine/family/model.h"

namespace ty {

struct TrainerContext {
  Device device;
  Log log;
  Progress progress;  ///< For the preparation only.
  /// Null for a rank that is alone. It outlives the trainer.
  Communicator* ranks = nullptr;
  int blocks = 0;  ///< As in the plan's Needs.
  ModelContext data;
};

struct StepReport {
  int64_t steps = 0;
  int64_t samples = 0;  ///< Counted where they were trained.
  double loss = 0;      ///< The mean over these steps. Non-finite if training diverged.
  Metrics validation;   ///< Empty unless a validation followed the last of these steps.
};

/// Advances one run. One thread calls it.
class Trainer {
 public:
  virtual ~Trainer() = default;

  /// It falls to the present step when the trainer stops early.
  virtual int64_t total_steps() const = 0;
  virtual Text sample_unit() const = 0;
  /// Says how much memory the trainer holds on its device now.
  virtual int64_t held_bytes() const = 0;

  /// Is called in place of restore() if there is no state to go on from.
  virtual void begin() {}
  /// Goes on from a state that was taken at `step`, on any device.
  virtual void restore(int64_t step, const State& state) = 0;
  /// Says what a person should know of the data and the training. It is asked once the trainer has begun or been
  /// restored, and again at the end.
  virtual std::vector<Text> notices() const { return {}; }

  /// Trains up to `steps` more steps, at least one, and returns when they are done.
  virtual StepReport advance(int64_t steps) = 0;
  /// Returns a copy in host memory, which later steps do not change.
  virtual State state() = 0;
};

/// A trainer that can share a run among several ranks. Each rank has one. The first rank's is called as if it were
/// alone, and sends orders through the communicator, which are handed to the others.
class DistributedTrainer {
 public:
  virtual ~DistributedTrainer() = default;
  virtual void obey(const Order& order) = 0;
};

/// A trainer that shortens the pause for a snapshot with a staging buffer in host memory.
class StagingTrainer {
 public:
  virtual ~StagingTrainer() = default;
  /// Allocates the buffer ahead of time. It is called if snapshots will be taken during training.
  virtual void reserve_staging() = 0;
  /// Copies the state off the device, and returns a function that completes it on any thread. That state must be
  /// released before the next call, and before the trainer ends.
  virtual std::function<State()> stage() = 0;
};

/// A trainer whose state may be too large to copy whole.
class StreamingTrainer {
 public:
  virtual ~StreamingTrainer() = default;
  /// Gives the tensors of Trainer::state() in chunks. The streams are valid until the next step.
  virtual std::vector<TensorStream> streams() = 0;
};

/// These use the capability if the trainer has it, and Trainer::state() otherwise.
std::function<State()> stage_state(Trainer& trainer);
std::vector<TensorStream> stream_state(Trainer& trainer);

}  // namespace ty
