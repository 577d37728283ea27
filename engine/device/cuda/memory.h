#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/core/units.h"
#include "engine/device/cuda/owned.h"

namespace ty::cuda {

/// One run's memory on the calling thread's GPU, counted by name. All of it is freed with this object.
class DeviceMemory {
 public:
  /// The span's address is the device's. Throws DeviceError, listing what is held, if the memory is not there.
  template <class T>
  std::span<T> allocate(std::string name, size_t count) {
    if (count == 0) return {};
    return {static_cast<T*>(allocate_bytes(std::move(name), count * sizeof(T))), count};
  }

  /// The copy is queued on `stream`.
  template <class T>
  std::span<const T> upload(std::string name, std::span<const T> values, cudaStream_t stream) {
    const std::span<T> buffer = allocate<T>(std::move(name), values.size());
    if (!values.empty()) {
      check(cudaMemcpyAsync(buffer.data(), values.data(), values.size_bytes(), cudaMemcpyHostToDevice, stream),
            "cudaMemcpyAsync");
    }
    return buffer;
  }

  int64_t held_bytes() const { return held_bytes_; }

 private:
  struct Block {
    std::string name;
    int64_t bytes;
    Owned<void*, cudaFree> address;
  };

  void* allocate_bytes(std::string name, size_t size) {
    const auto bytes = static_cast<int64_t>(size);
    void* address = nullptr;
    const cudaError_t result = cudaMalloc(&address, size);
    if (result == cudaErrorMemoryAllocation) throw_out_of_memory(name, bytes);
    check(result, "cudaMalloc");
    blocks_.push_back({std::move(name), bytes, Owned<void*, cudaFree>(address)});
    held_bytes_ += bytes;
    return address;
  }

  [[noreturn]] void throw_out_of_memory(const std::string& name, int64_t bytes) const {
    cudaGetLastError();
    size_t free_bytes = 0;
    size_t total_bytes = 0;
    cudaMemGetInfo(&free_bytes, &total_bytes);
    std::vector<std::string> held = {format_bytes(held_bytes_)};
    for (const Block& block : blocks_) held.push_back(block.name + " " + format_bytes(block.bytes));
    throw OutOfDeviceMemory(
        TY_TEXT(
            "The GPU has {0} free, too little for {1} ({2}). This run holds {3}. Close other programs on this GPU, or train a smaller model."),
        format_bytes(static_cast<int64_t>(free_bytes)), name, format_bytes(bytes), joined(held, "; "));
  }

  std::vector<Block> blocks_;
  int64_t held_bytes_ = 0;
};

}  // namespace ty::cuda
