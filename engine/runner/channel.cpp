#include "engine/runner/channel.h"

#include <utility>

#include "engine/core/units.h"

namespace ty {

RunChannel::RunChannel(RunOwner& owner, Log log, const std::stop_token& interrupt)
    : owner_(owner),
      log_(std::move(log)),
      interrupt_(interrupt),
      on_interrupt_(interrupt, [this] { stop_.request_stop(); }),
      thread_([this](const std::stop_token& closing) { serve(closing); }) {}

void RunChannel::post(const RunRecord& record) {
  const std::scoped_lock lock(mutex_);
  record_ = last_record_ = record;
  changed_.notify_all();
}

void RunChannel::post(const MetricPoint& point) {
  const std::scoped_lock lock(mutex_);
  points_.push_back(point);
}

void RunChannel::close(const RunRecord& record) {
  thread_.request_stop();
  thread_.join();
  post(record);
  flush();
}

void RunChannel::post_last(RunStatus status, const Text& problem) {
  std::unique_lock lock(mutex_);
  RunRecord record = last_record_;
  lock.unlock();
  record.status = status;
  record.problem = problem;
  record.activity = {};
  post(record);
  const RunFolder& folder = owner_.folder();
  for (const Stopwatch clock; clock.seconds() < 1 && folder.record().status != status;) wait_a_moment();
}

bool RunChannel::told_to_stop() const { return stops() > 0; }

int RunChannel::stops() const {
  const std::scoped_lock lock(mutex_);
  return stops_;
}

bool RunChannel::told_to_pause() const {
  const std::scoped_lock lock(mutex_);
  return told_to_pause_;
}

bool RunChannel::take_snapshot_request() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(snapshot_requested_, false);
}

void RunChannel::wait_a_moment() {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, interrupt_, std::chrono::milliseconds(50),
                    [this, seen = orders_] { return orders_ != seen; });
}

void RunChannel::serve(const std::stop_token& closing) {
  while (!closing.stop_requested()) {
    for (const RunOrder& order : owner_.take_orders()) obey(order);
    flush();
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, closing, std::chrono::milliseconds(50), [this] { return record_.has_value(); });
  }
}

void RunChannel::obey(const RunOrder& order) {
  const RunCommand command = order.command;
  if (!order.folder.empty()) {
    log_.info({TY_TEXT("From now on, snapshots go to {0}."), order.folder});
    try {
      owner_.add_snapshot_place(order.folder);
    } catch (const WriteError& failure) {
      log_.warning({TY_TEXT("The run's progress cannot be recorded. {0}"), failure});
    }
  }
  {
    const std::scoped_lock lock(mutex_);
    ++orders_;
    if (command == RunCommand::pause || command == RunCommand::resume) told_to_pause_ = command == RunCommand::pause;
    if (command == RunCommand::snapshot) snapshot_requested_ = true;
    if (command == RunCommand::stop) ++stops_;
    changed_.notify_all();
  }
  if (command == RunCommand::stop) stop_.request_stop();
}

void RunChannel::flush() {
  std::unique_lock lock(mutex_);
  if (!record_) return;
  const RunRecord record = *std::exchange(record_, std::nullopt);
  const std::vector<MetricPoint> points = std::exchange(points_, {});
  lock.unlock();

  bool failed = false;
  const auto attempt = [&](const std::function<void()>& write) {
    try {
      write();
      return true;
    } catch (const std::exception& failure) {
      if (!write_failed_ && !failed) log_.warning({TY_TEXT("The run's progress cannot be recorded. {0}"), failure});
      failed = true;
      return false;
    }
  };
  // The curve goes first, so that whoever sees a status also finds the points up to it.
  const bool points_written = attempt([&] { owner_.write_points(points); });
  attempt([&] { owner_.write_record(record); });
  write_failed_ = failed;
  if (points_written) return;
  lock.lock();
  points_.insert(points_.begin(), points.begin(), points.end());
}

}  // namespace ty
