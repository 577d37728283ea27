#pragma once

// What runs kernels: oneDNN and threads, or cuDNN and a CUDA graph. Each is a module.

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "engine/device/devices.h"
#include "engine/nn/kernels/kernel.h"

namespace ty::nn {

/// Kernels that are ready to run, again and again. It must not outlive its engine.
class Sequence {
 public:
  virtual ~Sequence() = default;
  /// May return before they are done. Work is done in the order it was asked for.
  virtual void run() = 0;
};

/// One thread at a time calls it. Failures are DeviceErrors.
class Engine {
 public:
  virtual ~Engine() = default;

  /// The memory is zeroed, and is held until the engine ends.
  virtual void* allocate(std::string name, int64_t bytes) = 0;
  template <class T>
  T* allocate_array(std::string name, int64_t count) {
    return static_cast<T*>(allocate(std::move(name), count * int64_t{sizeof(T)}));
  }
  /// Returns host memory that uploads quickly. It must stay as it is from an upload until the next finish().
  virtual std::span<std::byte> allocate_staging(int64_t bytes) = 0;
  virtual void upload(void* to, Bytes bytes) = 0;
  virtual void clear(void* address, int64_t bytes) = 0;
  /// Waits for all earlier work.
  virtual void download(std::span<std::byte> to, const void* from) = 0;
  /// Copies into staging memory, which may hold the bytes only after the next finish() or download().
  virtual void queue_download(std::span<std::byte> to, const void* from) { download(to, from); }
  virtual void finish() = 0;
  /// Choosing algorithms may overwrite whatever the kernels' products write.
  virtual std::unique_ptr<Sequence> prepare(std::vector<Kernel> kernels) = 0;
  virtual int64_t held_bytes() const = 0;
  /// Returns the stream as open_link() takes it.
  virtual void* stream() const { return nullptr; }
};

struct EngineOptions {
  Device device;
  bool deterministic = false;
  /// What a GPU's products may use. Each of its two streams has half.
  int64_t workspace_bytes = 0;
};

/// A GPU engine's own memory, beside its workspace: room for the partial sums of any kernel.
inline constexpr int64_t kPartialSumsBytes = int64_t{4} << 20;

class EngineModule {
 public:
  virtual ~EngineModule() = default;
  virtual std::unique_ptr<Engine> make_engine(const EngineOptions& options) const = 0;
};

}  // namespace ty::nn
