#include "engine/device/link.h"

#include "engine/core/error.h"
#include "engine/device/gpu_driver.h"
#include "engine/device/module.h"

namespace ty {
namespace {

class HostLink : public Link {
 public:
  explicit HostLink(Communicator& ranks) : ranks_(ranks) {}

  void start_all_reduce(std::span<float> values) override { ranks_.all_reduce(values); }
  void start_ring_shift(std::span<float> values) override { ranks_.ring_shift(values); }
  void join() override {}

 private:
  Communicator& ranks_;
};

const LinkModule& nccl_module() {
  try {
    return load_module<LinkModule>("nccl");
  } catch (const DeviceError& failure) {
    throw DeviceError(TY_TEXT("Several GPUs need NCCL. Install it, or pick one GPU. {0}"), failure);
  }
}

}  // namespace

std::unique_ptr<Link> open_link(Communicator& ranks, const Device& device, void* stream) {
  ranks.barrier();
  if (!device.is_gpu()) return std::make_unique<HostLink>(ranks);
  return ranks.shares_a_gpu() ? gpu_driver().open_copying_link(ranks, stream)
                              : nccl_module().open(ranks, device, stream);
}

}  // namespace ty
