#pragma once

// How the ranks of one run exchange their devices' memory.

#include <memory>
#include <span>

#include "engine/device/communicator.h"
#include "engine/device/devices.h"

namespace ty {

/// Collective operations on device memory. Every rank makes the same calls in the same order. An exchange begins after
/// the work that was queued before it, and may overlap what is queued next. Destroy the link before the memory and the
/// stream that it uses.
class Link {
 public:
  virtual ~Link() = default;

  virtual void start_all_reduce(std::span<float> values) = 0;
  /// Starts the same shift as Communicator::ring_shift().
  virtual void start_ring_shift(std::span<float> values) = 0;
  /// Work that is queued from now on waits for the exchanges.
  virtual void join() = 0;
};

/// An allowance for what NCCL and a link take of each GPU's memory.
inline constexpr int64_t kLinkBytes = int64_t{512} << 20;

/// Returns what each rank sends in a ring all-reduce of `bytes`: once for the reduce-scatter, once for the all-gather.
constexpr int64_t summed_bytes(int64_t bytes, int ranks) { return 2 * (bytes - bytes / ranks); }
/// Estimates a transfer's time for a plan, assuming PCIe 4 between GPUs and 10-gigabit Ethernet between CPUs.
inline double exchange_seconds(int64_t bytes, const Device& device) {
  return static_cast<double>(bytes) / (device.is_gpu() ? 20e9 : 1e9);
}

/// All ranks call it together, each on the thread that uses its device. `stream` is the CUDA stream of the rank's work,
/// or null on the CPU. GPUs exchange over NCCL or, where ranks share one, through main memory. Throws DeviceError.
std::unique_ptr<Link> open_link(Communicator& ranks, const Device& device, void* stream);

/// The interface that the NCCL module implements.
class LinkModule {
 public:
  virtual ~LinkModule() = default;
  virtual std::unique_ptr<Link> open(Communicator& ranks, const Device& gpu, void* stream) const = 0;
};

}  // namespace ty
