#pragma once

// Collective operations on main memory among the ranks of one run. A rank is a thread, a device and a communicator.

#include <array>
#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/core/text.h"

namespace ty {

/// A command from the first rank to the others. The sender defines what `what` means, except that 0 tells them to exit.
struct Order {
  int64_t what = 0;
  std::array<int64_t, 3> numbers = {};
};

/// Every rank makes the same calls in the same order, with spans of the same length, and ends up with the same bits.
/// Once any rank has given up, each call throws. Only the rank's own thread calls it, except where noted.
class Communicator {
 public:
  static constexpr size_t kHost = 0;
  static constexpr size_t kDevice = 1;

  Communicator(int rank, int size) : rank_(rank), size_(size) {}
  virtual ~Communicator() = default;

  int rank() const { return rank_; }
  int size() const { return size_; }
  /// Whether this is the first rank, which is the root of every broadcast.
  bool leads() const { return rank_ == 0; }

  /// Copies the first rank's bytes to all the others.
  virtual void broadcast(std::span<std::byte> bytes) = 0;
  virtual void all_reduce(std::span<float> values) = 0;
  virtual void all_reduce(std::span<double> values) = 0;
  /// Shifts values around the ring: each rank gets those of the next rank, and the last gets the first's.
  virtual void ring_shift(std::span<float> values) = 0;
  /// Whether the ranks are threads of one process.
  virtual bool shares_memory() const = 0;
  /// Whether two of them use one GPU, which NCCL refuses.
  virtual bool shares_a_gpu() const { return false; }

  /// Broadcasts one value, and returns it.
  template <class T>
  T from_first(T value) {
    broadcast(std::as_writable_bytes(std::span(&value, 1)));
    return value;
  }
  /// Broadcasts a string or a vector, whose length only the first rank need know.
  template <class Values>
  void share(Values& values) {
    values.resize(from_first(values.size()));
    broadcast(std::as_writable_bytes(std::span(values)));
  }
  /// Calls `make` once in each process: ranks that are threads share the first rank's object.
  template <class T>
  std::shared_ptr<const T> make_once(const std::function<std::shared_ptr<const T>()>& make) {
    if (!shares_memory()) return make();
    // A member holds the object, so that the others can still copy the pointer if this rank fails meanwhile.
    if (leads()) made_ = make();
    auto object = std::static_pointer_cast<const T>(*from_first(&made_));
    barrier();
    made_.reset();
    return object;
  }

  void order(const Order& next) { from_first(next); }
  /// await_order() and barrier() have no timeout: they wait for as long as the other ranks are alive.
  Order await_order();
  void barrier();

  /// Any thread may call the functions from here on. give_up() aborts the communicator on all ranks, whose calls then
  /// throw the first failure that was given.
  void give_up(const std::exception_ptr& failure);
  std::stop_token broken() const { return shared_->broken.get_token(); }
  /// Returns that first failure. It is set once broken() is.
  std::exception_ptr failure() const { return shared_->first; }
  void throw_if_broken() const;
  /// Like throw_if_broken(), but first waits a few seconds for another process to report a failure.
  void await_failure() const;
  /// Records that this rank's host (kHost) or device (kDevice) has begun, or ceased, to wait for the others.
  void note_waiting(size_t who, bool waiting);
  double waiting_seconds() const;
  /// Returns how long this rank has been carrying out its latest order, or 0 while it awaits one.
  double obeying_seconds() const;

 protected:
  struct Failure {
    std::mutex mutex;
    std::exception_ptr first;
    std::stop_source broken;
  };

  /// Tells the other processes of the failure. It is called before this rank's own calls begin to throw.
  virtual void announce(const std::exception_ptr& /*failure*/) {}
  void share_failures_with(const Communicator& other) { shared_ = other.shared_; }
  /// Whether the current call may wait for any length of time without counting as a hang.
  bool without_timeout() const { return without_timeout_; }

 private:
  using Moment = std::chrono::steady_clock::time_point;

  int rank_;
  int size_;
  bool without_timeout_ = false;
  std::shared_ptr<const void> made_;
  std::shared_ptr<Failure> shared_ = std::make_shared<Failure>();
  std::array<std::atomic<Moment>, 2> waiting_since_ = {};
  std::atomic<Moment> obeying_since_ = Moment();
};

/// Returns the advice for a person whose run hung in an exchange.
Text hang_advice();

/// Makes a communicator for each of `size` threads of this process. All those threads must end before any of the
/// communicators is destroyed.
std::vector<std::unique_ptr<Communicator>> thread_communicators(int size, bool share_a_gpu = false);

}  // namespace ty
