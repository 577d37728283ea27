#pragma once

// What is done when training diverges or fails.

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "engine/core/log.h"
#include "engine/runner/plan.h"
#include "engine/workspace/run_owner.h"

namespace ty {

/// Lowers the learning rate of a run that has diverged, as often as its settings allow.
class RateBackoff {
 public:
  /// The owner and the spec must outlive this.
  RateBackoff(RunOwner& owner, RunSpec& spec, Log log) : owner_(owner), spec_(spec), log_(std::move(log)) {}

  int retries() const { return retries_; }
  /// Counts a retry, and returns its rate. If none is left, it puts the first rate back and throws Diverged.
  std::string next_rate(const Diverged& failure);
  /// Changes the spec, and stores it.
  void set_rate(const std::string& rate);

 private:
  RunOwner& owner_;
  RunSpec& spec_;
  Log log_;
  int retries_ = 0;
  std::string first_rate_;
};

/// Whether the failure is that of a GPU which has faulted. cuDNN and cuBLAS report a fault in words of their own.
bool is_gpu_fault(const std::exception_ptr& failure, std::span<const Device> used);

/// Returns the failure of the run in `folder`, with what more is known of it. `runs` lists the workspace's.
std::exception_ptr diagnose(const std::exception_ptr& failure, const Plan& plan, std::span<const Device> used,
                            const fs::path& folder, const std::function<std::vector<RunRecord>()>& runs);

}  // namespace ty
