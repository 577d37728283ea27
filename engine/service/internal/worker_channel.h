#pragma once

// The socket between a worker process and its parent. The parent sends a request and closes its direction. The worker
// sends a byte several times a second, to show that it lives, and at last its reply.

#include <exception>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include "engine/service/internal/child_process.h"
#include "engine/service/internal/worker.pb.h"

namespace ty {

/// The argument that makes trainyard-cli a worker.
inline constexpr std::string_view kWorkerArgument = "--serve-parent";

/// The parent's end. Destroying it kills a worker that has not ended.
class Worker {
 public:
  /// Throws Error if it cannot be started.
  explicit Worker(const proto::WorkerRequest& request);
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// Waits a moment, and returns whether the worker has replied or died.
  bool is_done();
  /// Does not count time in which this process was suspended too.
  double silent_seconds() const { return silent_seconds_; }
  /// Has it take a snapshot and reply.
  void interrupt() const;
  /// Ends the process, by force if need be. Returns its reply, if it sent one.
  std::optional<proto::WorkerReply> finish();

 private:
  int socket_ = -1;
  std::optional<ChildProcess> child_;
  std::string heard_;
  bool closed_ = false;
  double silent_seconds_ = 0;
};

/// The worker's end.
class ParentChannel {
 public:
  /// Reads the request. Throws InputError if this process has no such parent.
  ParentChannel();

  const proto::WorkerRequest& request() const { return request_; }
  /// It is requested here when the parent has died.
  std::stop_source interrupt() const { return interrupt_; }
  /// Any thread may call it, and only the first call counts.
  void reply(const proto::WorkerReply& reply);

 private:
  void pulse(const std::stop_token& closing);

  proto::WorkerRequest request_;
  std::stop_source interrupt_;
  std::mutex mutex_;
  bool replied_ = false;
  std::jthread pulses_;
};

}  // namespace ty
