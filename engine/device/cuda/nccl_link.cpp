// NCCL's calls are made without blocking, so that a rank which has failed can get the others out of them.

#include <nccl.h>

#include <algorithm>
#include <condition_variable>
#include <thread>
#include <utility>

#include "engine/device/cuda/memory.h"
#include "engine/device/link.h"
#include "engine/device/module.h"

namespace ty::cuda {
namespace {

constexpr size_t kShiftFloats = size_t{8} << 20;

void check_nccl(ncclResult_t result, const char* call) {
  if (result == ncclSuccess || result == ncclInProgress) return;
  throw DeviceError(
      TY_TEXT(
          "NCCL failed in {0}: {1}. {2} Give each process a GPU of its own, and try trainyard-cli devices --test. NCCL_DEBUG=WARN shows more."),
      call, ncclGetErrorString(result), ncclGetLastError(nullptr));
}

class NcclLink : public Link {
 public:
  NcclLink(Communicator& ranks, const Device& gpu, cudaStream_t work)
      : ranks_(ranks), work_(work), stream_(open_stream(gpu.index)) {
    ncclUniqueId id{};
    if (ranks.leads()) check_nccl(ncclGetUniqueId(&id), "ncclGetUniqueId");
    id = ranks.from_first(id);
    ncclConfig_t config = NCCL_CONFIG_INITIALIZER;
    config.blocking = 0;
    check_nccl(ncclCommInitRankConfig(&nccl_, ranks.size(), id, ranks.rank(), &config), "ncclCommInitRank");
    watch_ = std::jthread([this, index = gpu.index](const std::stop_token& closing) { watch(index, closing); });
    wait_until_queued("ncclCommInitRank");
    // Allocating can wait for other GPUs, so it must not happen while one of them waits for this rank.
    receive_buffer_ = memory_.allocate<float>("values being passed on", kShiftFloats);
    ranks.barrier();
  }

  void start_all_reduce(std::span<float> values) override {
    follow(stream_.get(), work_, ready_);
    call("ncclAllReduce", [&] {
      return ncclAllReduce(values.data(), values.data(), values.size(), ncclFloat, ncclSum, nccl_, stream_.get());
    });
    check(cudaEventRecord(done_.get(), stream_.get()), "cudaEventRecord");
  }

  void start_ring_shift(std::span<float> values) override {
    const int size = ranks_.size();
    follow(stream_.get(), work_, ready_);
    for (size_t at = 0; at < values.size(); at += kShiftFloats) {
      const size_t count = std::min(kShiftFloats, values.size() - at);
      call("ncclSend", [&] {
        ncclGroupStart();
        ncclSend(&values[at], count, ncclFloat, (ranks_.rank() + size - 1) % size, nccl_, stream_.get());
        ncclRecv(receive_buffer_.data(), count, ncclFloat, (ranks_.rank() + 1) % size, nccl_, stream_.get());
        return ncclGroupEnd();
      });
      check(cudaMemcpyAsync(&values[at], receive_buffer_.data(), count * sizeof(float), cudaMemcpyDeviceToDevice,
                            stream_.get()),
            "cudaMemcpyAsync");
    }
    check(cudaEventRecord(done_.get(), stream_.get()), "cudaEventRecord");
  }

  void join() override { check(cudaStreamWaitEvent(work_, done_.get()), "cudaStreamWaitEvent"); }

 private:
  template <class Call>
  ncclResult_t unless_aborted(const Call& make) {
    const std::scoped_lock lock(mutex_);
    ranks_.throw_if_broken();
    return make();
  }

  /// Polls a non-blocking NCCL call until its work is queued on the stream.
  void wait_until_queued(const char* name) {
    ranks_.note_waiting(Communicator::kHost, true);
    for (ncclResult_t state = ncclInProgress; state == ncclInProgress; std::this_thread::yield()) {
      check_nccl(unless_aborted([&] { return ncclCommGetAsyncError(nccl_, &state); }), name);
      check_nccl(state, name);
    }
    ranks_.note_waiting(Communicator::kHost, false);
  }

  template <class Call>
  void call(const char* name, const Call& make) {
    ++calls_;
    check_nccl(unless_aborted(make), name);
    wait_until_queued(name);
  }

  /// Aborts NCCL once the communicator is broken. That needs a thread of its own, because the rank's thread may be
  /// inside CUDA, waiting for a kernel that only an abort ends.
  void watch(int gpu, const std::stop_token& closing) {
    cudaSetDevice(gpu);
    std::unique_lock lock(mutex_);
    std::condition_variable_any sleeper;
    for (uint64_t seen = 0; !closing.stop_requested() && !ranks_.broken().stop_requested();) {
      const uint64_t calls = calls_;
      const bool idle = std::exchange(seen, calls) == calls;
      ranks_.note_waiting(Communicator::kDevice, idle && cudaEventQuery(done_.get()) == cudaErrorNotReady);
      try {
        ncclResult_t state = ncclSuccess;
        ncclCommGetAsyncError(nccl_, &state);
        check_nccl(state, "an exchange");
      } catch (const DeviceError&) {
        ranks_.give_up(std::current_exception());
      }
      sleeper.wait_for(lock, closing, std::chrono::milliseconds(100), [] { return false; });
    }
    ranks_.note_waiting(Communicator::kDevice, false);
    ncclCommAbort(nccl_);
  }

  Communicator& ranks_;
  cudaStream_t work_;
  Stream stream_;
  Event ready_ = make_event();
  Event done_ = make_event();
  DeviceMemory memory_;
  std::span<float> receive_buffer_;
  std::mutex mutex_;
  ncclComm_t nccl_ = nullptr;
  std::atomic<uint64_t> calls_ = 0;
  std::jthread watch_;  ///< This thread destroys `nccl_` when it ends.
};

class NcclModule : public LinkModule {
 public:
  std::unique_ptr<Link> open(Communicator& ranks, const Device& gpu, void* stream) const override {
    return std::make_unique<NcclLink>(ranks, gpu, static_cast<cudaStream_t>(stream));
  }
};

}  // namespace
}  // namespace ty::cuda

TY_MODULE(ty::LinkModule, ty::cuda::NcclModule)
