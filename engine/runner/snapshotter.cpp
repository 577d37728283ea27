#include "engine/runner/snapshotter.h"

#include <algorithm>
#include <utility>

#include "engine/core/descriptor.h"

namespace ty {

Snapshotter::Snapshotter(const RunFolder& folder, const Plan& plan, RunJournal& journal, FileSystem& files, Write write)
    : folder_(folder),
      plan_(plan),
      journal_(journal),
      files_(files),
      write_(std::move(write)),
      policy_(snapshot_policy(plan.spec)),
      saver_(folder, policy_.keep, files, journal.log()) {}

void Snapshotter::check_room() {
  hold_descriptor_reserve();
  try {
    try_snapshot_folder(snapshot_place(folder_), plan_.snapshot_bytes, files_);
  } catch (const WriteError&) {
    record_.cannot_save = true;
    throw;
  }
}

void Snapshotter::restart(std::optional<int64_t> saved_step) {
  saver_.set_saved_step(saved_step);
  last_train_seconds_ = record_.train_seconds;
}

bool Snapshotter::is_periodic() const {
  // The plan's time is rough, hence the margin.
  return (policy_.every_steps > 0 && policy_.every_steps < record_.total_steps) ||
         (policy_.every_seconds > 0 && policy_.every_seconds < 3 * plan_.seconds);
}

void Snapshotter::take_if_due(bool suspect) {
  const bool by_steps = policy_.every_steps > 0 && record_.step % policy_.every_steps == 0;
  // A step that was asked for is worth waiting for the write before. The clock and a request can wait instead.
  if (!by_steps && saver_.busy()) return;
  const Stopwatch stall;
  settle();
  if (suspect) return;
  const bool by_clock =
      policy_.every_seconds > 0 && record_.train_seconds - last_train_seconds_ >= policy_.every_seconds;
  if (!channel_.take_snapshot_request() && !by_steps && !by_clock && !saver_.retry_due()) return;
  start();
  record_.longest_stall_seconds = std::max(record_.longest_stall_seconds, stall.seconds());
}

void Snapshotter::start() {
  settle();
  if (saver_.still_has(record_.step)) return;
  last_train_seconds_ = record_.train_seconds;
  write_(saver_);
}

void Snapshotter::settle() {
  saver_.settle();
  if (record_.cannot_save || saver_.failure()) record_.problem = saver_.problem();
  record_.cannot_save = saver_.failure() != nullptr;
}

void Snapshotter::settle_quietly() {
  try {
    saver_.settle();
  } catch (const Error& failure) {
    journal_.log().warning(failure.text());
  }
}

void Snapshotter::wait_until_saved() {
  settle();
  // Only a stop that comes after the failure gives the model up.
  const int stops = channel_.stops();
  while (saver_.saved_step() != record_.step) {
    if (!std::exchange(record_.waits_to_save, true)) {
      journal_.log().warning(TY_TEXT(
          "The model stays in memory until it can be saved. Make room, or redirect the snapshots to another folder. A stop gives it up."));
    }
    journal_.show(RunStatus::paused, TY_TEXT("Waiting to save"));
    const auto give_up = [&] { return channel_.stops() > stops || channel_.interrupted(); };
    while (!saver_.retry_due() && !channel_.take_snapshot_request() && !give_up()) channel_.wait_a_moment();
    start();
    settle();
    if (saver_.failure() && give_up()) std::rethrow_exception(saver_.failure());
  }
  record_.waits_to_save = false;
}

}  // namespace ty
