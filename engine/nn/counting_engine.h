#pragma once

#include "engine/nn/engine.h"

namespace ty::nn {

/// Allocates and runs nothing, and only counts bytes. A plan sets training up on it, to learn what that would hold.
class CountingEngine : public Engine {
 public:
  /// It starts with what a real engine of these options holds itself.
  explicit CountingEngine(const EngineOptions& options)
      : bytes_(options.device.is_gpu() ? options.workspace_bytes + kPartialSumsBytes : 0) {}

  void* allocate(std::string /*name*/, int64_t bytes) override {
    bytes_ += bytes;
    return nullptr;
  }
  std::span<std::byte> allocate_staging(int64_t /*bytes*/) override { return {}; }
  void upload(void* /*to*/, Bytes /*bytes*/) override {}
  void clear(void* /*address*/, int64_t /*bytes*/) override {}
  void download(std::span<std::byte> /*to*/, const void* /*from*/) override {}
  void finish() override {}
  std::unique_ptr<Sequence> prepare(std::vector<Kernel> /*kernels*/) override { return nullptr; }
  int64_t held_bytes() const override { return bytes_; }

 private:
  int64_t bytes_;
};

}  // namespace ty::nn
