#pragma once

// How the ranks of one run exchange main memory. A rank is a thread, a device and one of these.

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

/// What the first rank tells the others to do next. The meaning is the sender's, but for 0, which dismisses them.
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
  bool leads() const { return rank_ == 0; }

  /// From the first rank.
  virtual void broadcast(std::span<std::byte> bytes) = 0;
  virtual void all_reduce(std::span<float> values) = 0;
  virtual void all_reduce(std::span<double> values) = 0;
  /// Each rank gets the values of the next, and the last gets the first's.
  virtual void pass_back(std::span<float> values) = 0;
  /// Whether the ranks are threads of one process.
  virtual bool shares_memory() const = 0;
  /// Whether two of them use one GPU, which NCCL refuses.
  virtual bool shares_a_gpu() const { return false; }

  template <class T>
  T from_first(T value) {
    broadcast(std::as_writable_bytes(std::span(&value, 1)));
    return value;
  }
  /// For a string or a vector, whose length only the first rank need know.
  template <class Values>
  void share(Values& values) {
    values.resize(from_first(values.size()));
    broadcast(std::as_writable_bytes(std::span(values)));
  }
  /// Threads get the first rank's object; processes each make their own.
  template <class T>
  std::shared_ptr<const T> make_once(const std::function<std::shared_ptr<const T>()>& make) {
    if (!shares_memory()) return make();
    // The others must be able to copy it even if this rank fails meanwhile.
    if (leads()) made_ = make();
    auto object = std::static_pointer_cast<const T>(*from_first(&made_));
    barrier();
    made_.reset();
    return object;
  }

  void order(const Order& next) { from_first(next); }
  /// These two wait for as long as the other ranks are alive.
  Order await_order();
  void barrier();

  /// Any thread may call the rest. Only the first failure counts, and is what the ranks' calls throw.
  void give_up(const std::exception_ptr& failure);
  std::stop_token broken() const { return shared_->broken.get_token(); }
  /// What they throw. It is set once broken() is.
  std::exception_ptr failure() const { return shared_->first; }
  void throw_if_broken() const;
  /// The same, after waiting a little for news from other processes.
  void await_failure() const;
  /// Notes that this rank's host or device has begun, or ceased, to wait for the others.
  void note_waiting(size_t who, bool waiting);
  double waiting_seconds() const;
  /// How long it has been at its latest order. It is 0 while it awaits one.
  double obeying_seconds() const;

 protected:
  struct Failure {
    std::mutex mutex;
    std::exception_ptr first;
    std::stop_source broken;
  };

  /// Tells the other processes. No call of this rank's has been given up yet.
  virtual void announce(const std::exception_ptr& /*failure*/) {}
  void share_failures_with(const Communicator& other) { shared_ = other.shared_; }
  bool patient() const { return patient_; }

 private:
  using Moment = std::chrono::steady_clock::time_point;

  int rank_;
  int size_;
  bool patient_ = false;
  std::shared_ptr<const void> made_;
  std::shared_ptr<Failure> shared_ = std::make_shared<Failure>();
  std::array<std::atomic<Moment>, 2> waiting_since_ = {};
  std::atomic<Moment> obeying_since_ = Moment();
};

/// What to do about an exchange that hung.
Text hang_advice();

/// For that many threads of this process. They must all end before any of these does.
std::vector<std::unique_ptr<Communicator>> thread_communicators(int size, bool share_a_gpu = false);

}  // namespace ty
