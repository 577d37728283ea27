#pragma once

#include <cstdint>

#include "engine/service/call.h"
#include "engine/service/training.pb.h"

namespace ty {

inline constexpr int64_t kMostSweepRuns = 1000;

/// Searches over settings, with a run for each point. The Scheduler trains them, and RunService::compare() ranks them.
class SweepService : public Service {
 public:
  using Service::Service;

  /// Says how many runs it would have. Throws InputError for an axis or a value that is wrong, and for too many runs.
  virtual api::Sweep preview(const api::SweepRequest& request, const Call& call = {}) const;
  /// Returns a request with only the axes of a small grid around the spec's settings, whose first point is the spec.
  virtual api::SweepRequest advise(const api::RunSpec& spec, const Call& call = {}) const;
  /// Creates all its runs in one step, to be spread over the spec's devices. Throws InputError if no point gets one.
  virtual api::RunQueue create(const api::SweepRequest& asked, const Call& call = {}) const;
  /// Those of its runs that have not ended, and that nobody trains.
  virtual api::RunQueue rest(const api::ResumeSweepRequest& request, const Call& call = {}) const;
  virtual api::SweepList list(const Call& call = {}) const;
};

}  // namespace ty
