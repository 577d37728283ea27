// Ranks that are threads work straight on each other's buffers, each on a stretch of its own.

#include <algorithm>
#include <condition_variable>
#include <cstring>

#include "engine/device/communicator.h"

namespace ty {
namespace {

struct Meeting {
  explicit Meeting(int size) : buffers(size) {}

  std::mutex mutex;
  std::condition_variable_any changed;
  size_t arrived = 0;
  uint64_t held = 0;
  std::vector<void*> buffers;
};

class ThreadCommunicator : public Communicator {
 public:
  ThreadCommunicator(int rank, std::shared_ptr<Meeting> meeting, const Communicator* first, bool shares_a_gpu)
      : Communicator(rank, static_cast<int>(meeting->buffers.size())),
        meeting_(std::move(meeting)),
        shares_a_gpu_(shares_a_gpu) {
    if (first != nullptr) share_failures_with(*first);
  }

  void broadcast(std::span<std::byte> bytes) override {
    together(bytes.data(), [&] {
      if (!leads()) std::copy_n(buffer<std::byte>(0), bytes.size(), bytes.data());
    });
  }
  void all_reduce(std::span<float> values) override { add_up(values); }
  void all_reduce(std::span<double> values) override { add_up(values); }

  void pass_back(std::span<float> values) override {
    by_pieces(values, [this](size_t at, size_t count) {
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
    return static_cast<T*>(meeting_->buffers[rank]);
  }

  /// False if it was stopped first.
  bool wait_for_all(const std::stop_token& stop) {
    Meeting& meeting = *meeting_;
    std::unique_lock lock(meeting.mutex);
    if (stop.stop_requested()) return false;
    const uint64_t number = meeting.held;
    if (++meeting.arrived == meeting.buffers.size()) {
      meeting.arrived = 0;
      ++meeting.held;
      meeting.changed.notify_all();
    }
    if (meeting.changed.wait(lock, stop, [&] { return meeting.held != number; })) return true;
    --meeting.arrived;
    return false;
  }

  /// Once all have come, nobody may leave before the others are done with its buffer.
  void together(void* own, const std::function<void()>& work) {
    meeting_->buffers[rank()] = own;
    note_waiting(kHost, !patient());
    const bool all_came = wait_for_all(broken());
    note_waiting(kHost, false);
    if (!all_came) throw_if_broken();
    work();
    note_waiting(kHost, true);
    wait_for_all({});
    note_waiting(kHost, false);
  }

  /// The pieces stay in the cache while they go through all the ranks.
  template <class T, class Work>
  void by_pieces(std::span<T> values, Work work) {
    constexpr size_t kPiece = 4096;
    together(values.data(), [&] {
      const size_t end = values.size() * (rank() + 1) / size();
      for (size_t at = values.size() * rank() / size(); at < end; at += kPiece) work(at, std::min(kPiece, end - at));
    });
  }

  template <class T>
  void add_up(std::span<T> values) {
    by_pieces(values, [this](size_t at, size_t count) {
      T* total = buffer<T>(0) + at;
      for (int from = 1; from < size(); ++from)
        std::transform(total, total + count, buffer<T>(from) + at, total, std::plus());
      for (int to = 1; to < size(); ++to) std::copy_n(total, count, buffer<T>(to) + at);
    });
  }

  std::shared_ptr<Meeting> meeting_;
  bool shares_a_gpu_;
};

}  // namespace

std::vector<std::unique_ptr<Communicator>> thread_communicators(int size, bool share_a_gpu) {
  const auto meeting = std::make_shared<Meeting>(size);
  std::vector<std::unique_ptr<Communicator>> ranks(size);
  for (int rank = 0; rank < size; ++rank) {
    ranks[rank] = std::make_unique<ThreadCommunicator>(rank, meeting, ranks[0].get(), share_a_gpu);
  }
  return ranks;
}

}  // namespace ty
