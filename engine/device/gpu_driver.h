#pragma once

// The seam between the engine and a machine's GPUs. The CUDA module implements it; tests present other machines.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/device/link.h"
#include "engine/device/topology.h"

namespace ty {

/// The kernels need the tensor-core instructions that came with compute capability 7.5.
inline constexpr int kOldestCapability = 75;

struct UnusableGpu {
  Device gpu;
  Text reason;  ///< A whole sentence, which names the GPU.
};

struct GpuList {
  std::vector<Device> gpus;
  Text why_no_gpu;
  std::vector<UnusableGpu> unusable;
};

/// Floats on a GPU, with a stream of their own. The thread that made it uses it.
class GpuBuffer {
 public:
  virtual ~GpuBuffer() = default;

  virtual std::span<float> values() const = 0;
  virtual void* stream() const = 0;
  /// Copies to or from the GPU, after the work that is queued on the stream. Returns when the copy is done.
  virtual void copy(std::span<float> to, const float* from) = 0;
};

/// Finds, watches and allocates on the GPUs. Any thread may call it.
class GpuDriver {
 public:
  virtual ~GpuDriver() = default;

  virtual GpuList discover() const = 0;
  /// The first call may be slow, and holds up none of the other functions.
  virtual Telemetry read_telemetry(const Device& gpu) const = 0;
  virtual void warm_up(const Device& gpu) const = 0;
  /// Whether this process's context on the GPU has failed for good.
  virtual bool has_faulted(const Device& gpu) const = 0;
  /// Destroys this process's context on the GPU, which frees its memory even after a fault.
  virtual void abandon(const Device& gpu) const = 0;
  /// Says how two GPUs are connected, without creating a context.
  virtual Connection connection(const Device& one, const Device& other) const = 0;
  virtual std::unique_ptr<GpuBuffer> allocate(const Device& gpu, size_t floats) const = 0;
  virtual std::unique_ptr<Link> open_copying_link(Communicator& ranks, void* stream) const = 0;
};

/// Returns this computer's driver. Throws DeviceError if the build has none, or its module does not load.
const GpuDriver& gpu_driver();

/// Moves the cards that the kernels cannot run on from `gpus` to `unusable`.
GpuList set_aside_unusable(GpuList found);
/// Returns what discover_devices() knows of the GPUs, along with those that it leaves out.
const GpuList& discover_gpus();

/// Does what select_devices() does, on the machine that the callbacks describe. `discover` is called only if the
/// selection may need a GPU, and `read` only if there are several to choose from.
std::vector<Device> select_devices(std::string_view selection, const std::function<GpuList()>& discover,
                                   const std::function<Telemetry(const Device&)>& read);

/// What the CUDA runtime said when it offered no GPU. Versions are as CUDA counts them: 12040 for 12.4.
struct CudaReport {
  enum class Answer { no_device, old_driver, other };

  Answer answer = Answer::other;
  std::string words;
  int driver_version = 0;  ///< It is 0 if there is no driver.
  int runtime_version = 0;
  std::optional<std::string> visible_devices;  ///< CUDA_VISIBLE_DEVICES
};

Text why_no_gpu(const CudaReport& report);

}  // namespace ty
