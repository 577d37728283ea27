#include "engine/device/self_test.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/core/units.h"
#include "engine/device/faults.h"
#include "engine/device/gpu_driver.h"

namespace ty {
namespace {

constexpr size_t kFloats = size_t{4} << 20;
constexpr int kTimedSums = 5;

class HostBuffer : public GpuBuffer {
 public:
  std::span<float> values() const override { return view_; }
  void* stream() const override { return nullptr; }
  void copy(std::span<float> to, const float* from) override { std::copy_n(from, to.size(), to.data()); }

 private:
  std::vector<float> values_ = std::vector<float>(kFloats);
  std::span<float> view_ = values_;
};

/// The values are small integers, whose sums are exact in any order. They differ between ranks and between neighbouring
/// indices.
float test_value(size_t at, int rank) { return static_cast<float>(at % 251 + 1) * static_cast<float>(rank + 1); }

double seconds_a_sum(Communicator& ranks, const Device& device) {
  const GpuUse use(device);
  const std::unique_ptr<GpuBuffer> buffer =
      device.is_gpu() ? gpu_driver().allocate(device, kFloats) : std::make_unique<HostBuffer>();
  const std::unique_ptr<Link> link = open_link(ranks, device, buffer->stream());
  std::vector<float> numbers(kFloats);
  const auto sum = [&](int times, size_t floats_back) {
    for (int time = 0; time < times; ++time) link->start_all_reduce(buffer->values());
    link->join();
    buffer->copy(std::span(numbers).first(floats_back), buffer->values().data());
    ranks.barrier();
  };
  for (size_t at = 0; at < kFloats; ++at) numbers[at] = test_value(at, ranks.rank());
  buffer->copy(buffer->values(), numbers.data());
  sum(1, kFloats);
  const int rank_total = ranks.size() * (ranks.size() + 1) / 2;
  for (size_t at = 0; at < kFloats; ++at) {
    const float right = test_value(at, rank_total - 1);
    if (numbers[at] == right) continue;
    throw DeviceError(
        TY_TEXT(
            "The sum on device {0} ({1}) is {2} where it should be {3}. Do not train on this set. If NCCL_P2P_DISABLE=1 cures it, peer access is at fault."),
        device.id(), device.name, static_cast<double>(numbers[at]), static_cast<double>(right));
  }
  ranks.barrier();
  const Stopwatch clock;
  sum(kTimedSums, 1);
  return clock.seconds() / kTimedSums;
}

}  // namespace

SelfTest test_devices(const std::vector<Device>& devices) {
  if (devices.front().is_gpu() && cuda_is_poisoned()) {
    throw DeviceFault(TY_TEXT("An earlier fault has left this process unable to use a GPU."));
  }
  const int size = static_cast<int>(devices.size());
  const auto ranks = thread_communicators(size, repeats_a_gpu(devices));
  std::vector<double> seconds(size);
  on_threads(size, [&](int rank) {
    try {
      seconds[rank] = seconds_a_sum(*ranks[rank], devices[rank]);
    } catch (const std::exception&) {
      ranks[rank]->give_up(std::current_exception());
    }
  });
  ranks[0]->throw_if_broken();
  return {size, kFloats * sizeof(float), std::ranges::max(seconds)};
}

}  // namespace ty
