#pragma once

#include <deque>
#include <mutex>

#include "engine/core/files.h"
#include "engine/remote/views.pb.h"
#include "engine/service/scheduler.h"

namespace ty::remote {

/// Shares one scheduler among clients that come and go. It keeps the latest events, so that each hears all of them.
/// Any thread may call it.
class SchedulerLog {
 public:
  explicit SchedulerLog(Scheduler& scheduler) : scheduler_(scheduler) {}

  wire::SchedulerNews answer(const wire::SchedulerQuery& query);
  /// Takes the scheduler's events, without which a run that has ended cannot start again. Returns whether any run is
  /// active or waits.
  bool tend();

 private:
  void obey(const wire::SchedulerOrder& order);
  void take_events();

  Scheduler& scheduler_;
  const std::string id_ = random_id();
  std::mutex mutex_;
  std::deque<api::SchedulerEvent> events_;
  /// It also counts those that are no longer kept.
  uint64_t event_count_ = 0;
};

}  // namespace ty::remote
