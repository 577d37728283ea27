#include "engine/runner/saver.h"

#include <algorithm>
#include <utility>

namespace ty {
namespace {

constexpr double kFirstRetrySeconds = 0.5;
constexpr double kLongestRetrySeconds = 30;

}  // namespace

void Saver::write_and_prune(const std::function<void(const fs::path&)>& write) {
  writing_ = true;
  const auto note_end = [](std::atomic<bool>* flag) { *flag = false; };
  const std::unique_ptr<std::atomic<bool>, decltype(note_end)> until_the_end(&writing_, note_end);
  const fs::path place = snapshot_place(folder_);
  write(place);
  try {
    prune_snapshots(place, keep_, files_);
  } catch (const Error& failure) {
    log_.warning({TY_TEXT("Older snapshots could not be removed. {0}"), failure});
  }
}

void Saver::write_behind(SnapshotHeader header, std::function<State()> state) {
  writing_step_ = header.step;
  write_ = std::async(std::launch::async, [this, header = std::move(header), state = std::move(state)]() mutable {
    // The copy is freed here, and not by the training thread.
    write_and_prune([&](const fs::path& place) { write_snapshot(place, header, std::exchange(state, {})(), files_); });
  });
}

void Saver::write_now(const SnapshotHeader& header, const std::vector<TensorStream>& tensors) {
  writing_step_ = header.step;
  write_ = std::async(std::launch::deferred, [&] {
    write_and_prune([&](const fs::path& place) { stream_snapshot(place, header, tensors, files_); });
  });
  write_.wait();
}

bool Saver::still_has(int64_t step) {
  if (saved_step_ != step) return false;
  try {
    for (const SnapshotInfo& snapshot : list_snapshots(snapshot_place(folder_))) {
      if (snapshot.ok && snapshot.header.step == step) return true;
    }
  } catch (const Error& failure) {
    log_.warning(failure.text());
  }
  saved_step_.reset();
  return false;
}

bool Saver::busy() const {
  return write_.valid() && write_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

void Saver::settle() {
  if (!write_.valid()) return;
  try {
    write_.get();
  } catch (const Diverged&) {
    throw;
  } catch (const DeviceError&) {
    throw;
  } catch (const std::exception&) {
    retry_seconds_ = failure_ ? std::min(2 * retry_seconds_, kLongestRetrySeconds) : kFirstRetrySeconds;
    since_failure_ = {};
    failure_ = std::current_exception();
    const Text problem{TY_TEXT("The snapshot at step {0} was not saved, and will be tried again. {1}"), writing_step_,
                       failure_text(failure_)};
    if (std::exchange(problem_, problem) != problem) log_.warning(problem);
    return;
  }
  saved_step_ = writing_step_;
  failure_ = nullptr;
  problem_ = {};
  log_.info({TY_TEXT("Saved a snapshot at step {0}."), writing_step_});
}

}  // namespace ty
