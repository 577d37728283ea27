#pragma once

#include <string>
#include <vector>

#include "engine/family/family.h"

namespace ty {

/// A way to make a run fit, or to make it faster with fewer GPUs.
struct Offer {
  Text label;
  std::vector<std::string> assignments;  ///< "key=value"
  int devices = 0;                       ///< Above 0: train on this many such GPUs.
};

struct Plan {
  RunSpec spec;  ///< With every automatic setting resolved.
  /// Under MPI there is one entry for each process.
  std::vector<Device> devices;
  /// The device of each rank.
  std::vector<Device> ranks;
  bool fits = false;
  /// Whether it would fit if nothing else held memory.
  bool fits_when_free = false;
  Text problem;  ///< If it does not fit: what is short, and what would help.
  std::vector<Offer> offers;
  std::vector<Text> warnings;  ///< Of busy and unlike GPUs.
  Text notice;                 ///< Why it takes fewer devices than were picked, or should. It is among the warnings.
  Text arrangement;
  int blocks = 0;
  int64_t bytes_per_device = 0;  ///< The trainer's, plus what CUDA and NCCL take themselves.
  int64_t available_bytes = 0;   ///< Free on the device, or the cap.
  /// The fewest such GPUs on which these settings fit; 0 if no number up to kMostDevices does.
  int devices_needed = 1;
  int64_t host_bytes = 0;  ///< On the first rank's machine.
  int64_t disk_bytes = 0;
  int64_t snapshot_bytes = 0;
  /// Whether a snapshot is copied to host memory and written behind training. If not, it is written in chunks.
  bool staged = true;
  int64_t exchanged_bytes = 0;  ///< By each rank, in a step.
  int64_t total_steps = 0;
  double seconds = 0;
};

inline constexpr int kMostDevices = 256;

}  // namespace ty
