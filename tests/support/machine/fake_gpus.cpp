// Modules that present four GPUs, and do their work on the CPU. It is built once for each of them.
//
// GPUs 0 and 1 have an NVLink and GPU 3 has no peer access, is of another kind, and gets sums wrong. Each has 1.25 GiB.
// A fifth card is too old to be used.
// Another program fills GPU 2 while the file that TRAINYARD_FAKE_HOG names exists. While that of
// TRAINYARD_FAKE_HANG does, GPU 1 notes in it that it has begun an exchange, and never comes back.

#include <unistd.h>

#include <cstdlib>

#include "engine/core/files.h"
#include "engine/device/gpu_driver.h"
#include "engine/device/module.h"
#include "engine/models/graph/cpu/backend.h"

namespace ty::testing {

void hang_on_request(int gpu) {
  const char* hang = std::getenv("TRAINYARD_FAKE_HANG");
  if (gpu != 1 || hang == nullptr || !fs::exists(hang)) return;
  append_to_file(hang, "hung");
  while (true) ::pause();
}

class FakeBuffer : public GpuBuffer {
 public:
  explicit FakeBuffer(size_t floats) : values_(floats), view_(values_) {}

  std::span<float> values() const override { return view_; }
  void* stream() const override { return nullptr; }
  void copy(std::span<float> to, const float* from) override { std::copy_n(from, to.size(), to.data()); }

 private:
  std::vector<float> values_;
  std::span<float> view_;
};

class FakeLink : public Link {
 public:
  FakeLink(Communicator& ranks, int gpu) : ranks_(ranks), gpu_(gpu) {}

  void start_all_reduce(std::span<float> values) override {
    hang_on_request(gpu_);
    ranks_.all_reduce(values);
    if (gpu_ == 3) values.back() = 0;
  }
  void start_ring_shift(std::span<float> values) override { ranks_.ring_shift(values); }
  void join() override {}

 private:
  Communicator& ranks_;
  int gpu_;
};

class FakeDriver : public GpuDriver {
 public:
  GpuList discover() const override {
    GpuList list;
    for (int index = 0; index < 4; ++index) {
      list.gpus.push_back(
          {index, index < 3 ? "Test card" : "Older test card", "GPU-" + std::to_string(index), kBytes, 100, 90});
    }
    list.gpus.push_back({4, "Ancient test card", "GPU-4", 2 * kBytes, 100, 61});
    return list;
  }
  Telemetry read_telemetry(const Device& gpu) const override {
    const char* hog = std::getenv("TRAINYARD_FAKE_HOG");
    if (gpu.index != 2 || hog == nullptr || !std::filesystem::exists(hog)) return {0, kBytes, 0};
    return {.used_bytes = kBytes - 1000, .free_bytes = 1000, .load = 0.95, .other_processes = {{4321, "renderer"}}};
  }
  void warm_up(const Device& /*gpu*/) const override {}
  bool has_faulted(const Device& /*gpu*/) const override { return false; }
  void abandon(const Device& /*gpu*/) const override {}
  Connection connection(const Device& one, const Device& other) const override {
    const int last = std::max(one.index, other.index);
    return last == 3 ? Connection::no_peer_access : (last == 1 ? Connection::nvlink : Connection::pcie);
  }
  std::unique_ptr<GpuBuffer> allocate(const Device& /*gpu*/, size_t floats) const override {
    return std::make_unique<FakeBuffer>(floats);
  }
  std::unique_ptr<Link> open_copying_link(Communicator& ranks, void* /*stream*/) const override {
    return std::make_unique<FakeLink>(ranks, 0);
  }

 private:
  static constexpr int64_t kBytes = int64_t{1280} << 20;
};

class FakeNccl : public LinkModule {
 public:
  std::unique_ptr<Link> open(Communicator& ranks, const Device& gpu, void* /*stream*/) const override {
    return std::make_unique<FakeLink>(ranks, gpu.index);
  }
};

class FakeBackend : public graph::Backend {
 public:
  FakeBackend(const graph::Job& job, int gpu) : real_(graph::make_cpu_backend(job)), gpu_(gpu) {}

  graph::TileTotals train(int64_t first, int64_t end) override { return real_->train(first, end); }
  void read(graph::Table table, std::span<float> values, int64_t first_row) override {
    real_->read(table, values, first_row);
  }
  void write(graph::Table table, std::span<const float> values, int64_t first_row) override {
    real_->write(table, values, first_row);
  }
  void freeze(const std::vector<uint32_t>& nodes) override { real_->freeze(nodes); }
  int64_t held_bytes() const override { return real_->held_bytes(); }
  std::vector<graph::Tile> sample(int64_t first, int64_t end) override { return real_->sample(first, end); }
  void merge(const graph::MergeRule& rule) override {
    hang_on_request(gpu_);
    real_->merge(rule);
  }

 private:
  std::unique_ptr<graph::Backend> real_;
  int gpu_;
};

class FakeGraphModule : public graph::GpuModule {
 public:
  std::unique_ptr<graph::Backend> make_backend(const graph::Job& job, const Device& device) const override {
    return std::make_unique<FakeBackend>(job, device.index);
  }
  std::unique_ptr<graph::Tables> make_half_tables(const graph::Job& /*job*/, const Device& /*device*/) const override {
    throw std::logic_error("A fake GPU keeps no halves.");
  }
  std::unique_ptr<graph::BlockSlots> make_slots(const graph::Job& job, const Device& /*device*/) const override {
    return graph::make_cpu_slots(job);
  }
};

}  // namespace ty::testing

TY_MODULE(ty::FAKE_INTERFACE, ty::testing::FAKE_CLASS)
