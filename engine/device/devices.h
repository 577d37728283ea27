#pragma once

// Finding the CPU and the GPUs, and watching them. Every function may be called from any thread, and may block.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/text.h"

namespace ty {

struct Device {
  static constexpr int kCpu = -1;

  int index = kCpu;  ///< CUDA's index, or kCpu.
  std::string name;
  std::string uuid;
  int64_t total_bytes = 0;
  int processors = 0;          ///< The CPU's usable cores, or a GPU's multiprocessors.
  int compute_capability = 0;  ///< 90 for 9.0.

  bool is_gpu() const { return index != kCpu; }
  /// Returns the device as --devices spells it: "cpu", "0", "1" ...
  std::string id() const { return is_gpu() ? std::to_string(index) : "cpu"; }
};

struct DeviceList {
  Device cpu;
  std::vector<Device> gpus;
  Text why_no_gpu;  ///< If `gpus` is empty, it gives the cause and what to do.
};

struct DeviceProcess {
  int64_t pid = 0;
  std::string name;
  std::optional<int64_t> used_bytes;
};

/// One reading of a device's sensors. What the device cannot report is absent.
struct Telemetry {
  std::optional<int64_t> used_bytes;
  std::optional<int64_t> free_bytes;
  std::optional<double> load;  ///< From 0 to 1.
  std::optional<double> celsius;
  std::optional<double> watts;
  std::optional<double> watts_limit;
  std::vector<DeviceProcess> other_processes;
};

/// Describes the CPU, without loading any GPU library.
Device cpu_device();

/// The first call starts the driver, which can take a second; later calls return the same list.
const DeviceList& discover_devices();

/// Reads the device's sensors, without creating a CUDA context.
Telemetry read_telemetry(const Device& device);

/// Turns "auto", "all", "cpu" or "0,1,2" into devices. "all" is every GPU. "auto" is the GPU with the most free memory,
/// or the CPU where there is none. A GPU that is absent is an InputError that says why, never a fall back. "cpu"
/// touches no GPU library.
std::vector<Device> select_devices(std::string_view selection);

/// Returns the selection's first device, for work on a trained model. If that is absent or has faulted, returns the CPU
/// and adds a notice.
Device device_for_model(std::string_view selection, std::vector<Text>& notices);

/// Spells the devices as select_devices() takes them: "0,1,2".
std::string device_ids(const std::vector<Device>& devices);
/// Lists the names with their counts, as in "2 × H100, A100".
std::string counted_names(const std::vector<std::string>& names);
/// Returns the numbers in a selection such as "0,1,2". Throws InputError.
std::vector<int64_t> gpu_indices(std::string_view selection);
bool repeats_a_gpu(const std::vector<Device>& devices);

/// Creates the GPU's context, which takes some tenths of a second: call it on a spare thread while data is parsed.
/// Throws DeviceError.
void warm_up(const Device& device);

}  // namespace ty
