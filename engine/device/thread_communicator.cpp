// Ranks that are threads read and write each other's buffers directly. Each rank works on its own slice of them.

#include <algorithm>
#include <condition_variable>
#include <cstring>

#include "engine/device/communicator.h"

namespace ty {
namespace {

/// A reusable barrier, with the buffer that each rank brought to it.
struct Barrier {
  explicit Barrier(int size) : buffers(size) {}

  std::mutex mutex;
  std::condition_variable_any changed;
  size_t arrived = 0;
  uint64_t generation = 0;
  std::vector<void*> buffers;
};

class ThreadCommunicator : public Communicator {
 public:
  ThreadCommunicator(int rank, std::shared_ptr<Barrier> state, const Communicator* first, bool shares_a_gpu)
      : Communicator(rank, static_cast<int>(state->buffers.size())),
        barrier_(std::move(state)),
        shares_a_gpu_(shares_a_gpu) {
    if (first != nullptr) share_failures_with(*first);
  }

  void broadcast(std::span<std::byte> bytes) override {
    between_barriers(bytes.data(), [&] {
      if (!leads()) std::copy_n(buffer<std::byte>(0), bytes.size(), bytes.data());
    });
  }
  void all_reduce(std::span<float> values) override { sum_in_place(values); }
  void all_reduce(std::span<double> values) override { sum_in_place(values); }

  void ring_shift(std::span<float> values) override {
    for_each_piece(values, [this](size_t at, size_t count) {
      for (int from = 1; from < size(); ++from) {
        std::swap_ranges(buffer<float>(from) + at, buffer<float>(from) + at + count, buffer<float>(from - 1) + at);
      }
    });
  }

  bool shares_memory() const override { return true; }
  bool shares_a_gpu() const override { return shares_a_gpu_; }

 private:
  template <class T>
  T* buffer(int rank) const {
    return static_cast<T*>(barrier_->buffers[rank]);
  }

  /// Waits at the barrier. Returns false if `stop` came before all ranks had arrived.
  bool wait_for_all(const std::stop_token& stop) {
    Barrier& state = *barrier_;
    std::unique_lock lock(state.mutex);
    if (stop.stop_requested()) return false;
    const uint64_t generation = state.generation;
    if (++state.arrived == state.buffers.size()) {
      state.arrived = 0;
      ++state.generation;
      state.changed.notify_all();
    }
    if (state.changed.wait(lock, stop, [&] { return state.generation != generation; })) return true;
    --state.arrived;
    return false;
  }

  /// Runs `work` between two barriers. The second cannot be cancelled, because the others may still use this buffer.
  void between_barriers(void* own, const std::function<void()>& work) {
    barrier_->buffers[rank()] = own;
    note_waiting(kHost, !without_timeout());
    const bool all_arrived = wait_for_all(broken());
    note_waiting(kHost, false);
    if (!all_arrived) throw_if_broken();
    work();
    note_waiting(kHost, true);
    wait_for_all({});
    note_waiting(kHost, false);
  }

  /// Works on this rank's slice in pieces that stay in the cache while every rank's buffer is visited.
  template <class T, class Work>
  void for_each_piece(std::span<T> values, Work work) {
    constexpr size_t kPiece = 4096;
    between_barriers(values.data(), [&] {
      const size_t end = values.size() * (rank() + 1) / size();
      for (size_t at = values.size() * rank() / size(); at < end; at += kPiece) work(at, std::min(kPiece, end - at));
    });
  }

  template <class T>
  void sum_in_place(std::span<T> values) {
    for_each_piece(values, [this](size_t at, size_t count) {
      T* total = buffer<T>(0) + at;
      for (int from = 1; from < size(); ++from)
        std::transform(total, total + count, buffer<T>(from) + at, total, std::plus());
      for (int to = 1; to < size(); ++to) std::copy_n(total, count, buffer<T>(to) + at);
    });
  }

  std::shared_ptr<Barrier> barrier_;
  bool shares_a_gpu_;
};

}  // namespace

std::vector<std::unique_ptr<Communicator>> thread_communicators(int size, bool share_a_gpu) {
  const auto state = std::make_shared<Barrier>(size);
  std::vector<std::unique_ptr<Communicator>> ranks(size);
  for (int rank = 0; rank < size; ++rank) {
    ranks[rank] = std::make_unique<ThreadCommunicator>(rank, state, ranks[0].get(), share_a_gpu);
  }
  return ranks;
}

}  // namespace ty
