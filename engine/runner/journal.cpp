#include "engine/runner/journal.h"

#include <algorithm>

namespace ty {

RunJournal::RunJournal(RunOwner& owner, RunRecord record, const TrainOptions& options)
    : options_(options), result_{std::move(record)}, log_(owner.log_file()), channel_(owner, log_, options.interrupt) {}

void RunJournal::show(RunStatus status, Text activity) {
  record().status = status;
  record().activity = std::move(activity);
  publish();
}

void RunJournal::publish() {
  since_published_ = {};
  channel_.post(record());
  if (options_.listener) options_.listener(record());
}

void RunJournal::publish_if_due() {
  constexpr double kPublishSeconds = 0.2;
  if (since_published_.seconds() >= kPublishSeconds) publish();
}

void RunJournal::notify(const std::vector<Text>& notices) {
  for (const Text& notice : notices) {
    if (std::ranges::count(result_.notices, notice) > 0) continue;
    log_.warning(notice);
    result_.notices.push_back(notice);
  }
}

void RunJournal::add_event(Text label, Text story) {
  record().events.push_back({.step = record().step,
                             .train_seconds = record().train_seconds,
                             .label = std::move(label),
                             .story = std::move(story)});
}

RunStatus RunJournal::status_after_stop() const {
  return channel_.told_to_stop() || result_.record.weak ? RunStatus::stopped : RunStatus::interrupted;
}

void RunJournal::close() {
  record().activity = {};
  record().waits_to_save = false;
  channel_.close(record());
  if (options_.listener) options_.listener(record());
}

}  // namespace ty
