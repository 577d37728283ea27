#include "widgets/session/run_scheduler.h"

#include <algorithm>

namespace ty::ui {

RunScheduler::RunScheduler(std::shared_ptr<Services> services, QObject* parent)
    : QObject(parent), services_(std::move(services)) {
  services_->scheduler.on_event(
      [this] { QMetaObject::invokeMethod(this, &RunScheduler::take_events, Qt::QueuedConnection); });
}

RunScheduler::~RunScheduler() {
  services_->scheduler.on_event({});
  services_->scheduler.interrupt_all();
}

void RunScheduler::take_events() {
  // Events are taken one at a time, so that each slot sees the state as its own event left it.
  while (const std::optional<api::SchedulerEvent> event = services_->scheduler.take_event()) {
    if (event->kind() == api::SchedulerEvent::CANNOT_SAVE) emit cannot_save(event->run());
    if (event->kind() != api::SchedulerEvent::ENDED) continue;
    const bool failed = event->has_failure() && event->failure().kind() != api::Failure::CANCELLED;
    emit ended(event->run(), failed ? describe(event->failure()) : QString(),
               event->failure().kind() == api::Failure::DATA_CHANGED);
  }
}

void RunScheduler::start(const std::string& run, api::TrainRequest request) {
  request.set_run(run);
  services_->scheduler.start(request);
}

void RunScheduler::dequeue(const std::set<std::string>& runs) {
  const api::SchedulerState now = state();
  // The last goes first, or it could start on devices that an earlier one was waiting for.
  for (const auto& waiting : std::views::reverse(now.queue())) {
    if (runs.contains(waiting.run())) services_->scheduler.dequeue(value_of(waiting.run()));
  }
}

bool RunScheduler::is_active(const std::string& run) const {
  return std::ranges::count(state().active(), run, &api::Run::name) > 0;
}

std::map<std::string, int> RunScheduler::queue_places() const {
  const api::SchedulerState now = state();
  std::map<std::string, int> places;
  for (int at = 0; at < now.queue_size(); ++at) places.emplace(now.queue(at).run(), at + 1);
  return places;
}

std::optional<QString> RunScheduler::reason_to_wait(const std::string& run) const {
  const api::SchedulerState now = state();
  const auto found = std::ranges::find(now.queue(), run, &api::SchedulerState::Waiting::run);
  return found == now.queue().end() ? std::nullopt : std::optional(translated(found->reason()));
}

}  // namespace ty::ui
