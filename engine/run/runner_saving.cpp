// The Runner's snapshots, and the end of a run.

#include <utility>

#include "engine/core/descriptor.h"
#include "engine/family/class_report.h"
#include "engine/family/explanation.h"
#include "engine/run/runner.h"

namespace ty {

void Runner::check_room_for_snapshots() {
  hold_descriptor_reserve();
  try {
    try_snapshot_folder(snapshot_place(folder_), plan_.snapshot_bytes, *options_.snapshot_files);
  } catch (const WriteError&) {
    record_.cannot_save = true;
    throw;
  }
}

void Runner::keep_finished_model() {
  // The snapshot at the old end tells, even if the run was killed before it could say that it had finished.
  if (plan_.total_steps <= before_.total_steps) return;
  for (const SnapshotInfo& snapshot : folder_.readable_snapshots()) {
    if (snapshot.header.step == before_.total_steps) mark_finished(snapshot.path);
  }
}

void Runner::snapshot_if_due() {
  const bool by_steps = policy_.every_steps > 0 && record_.step % policy_.every_steps == 0;
  // A step that was asked for is worth waiting for the write before. The clock and a request can wait instead.
  if (!by_steps && saver_.busy()) return;
  const Stopwatch stall;
  settle_snapshot();
  if (guard_.suspicious()) return;
  const bool by_clock =
      policy_.every_seconds > 0 && record_.train_seconds - snapshot_train_seconds_ >= policy_.every_seconds;
  if (!channel_.take_snapshot_request() && !by_steps && !by_clock && !saver_.retry_due()) return;
  start_snapshot();
  record_.longest_stall_seconds = std::max(record_.longest_stall_seconds, stall.seconds());
}

void Runner::start_snapshot() {
  settle_snapshot();
  if (saver_.still_has(record_.step)) return;
  post_point();
  publish();
  snapshot_train_seconds_ = record_.train_seconds;
  SnapshotHeader header{record_.step, record_.samples, record_.train_seconds, record_.metrics, spec_text_, profile_};
  if (final_state_) return saver_.write_behind(std::move(header), [state = *final_state_] { return state; });
  plan_.staged ? saver_.write_behind(std::move(header), stage_state(*trainer_))
               : saver_.write_now(header, stream_state(*trainer_));
}

void Runner::settle_snapshot() {
  saver_.settle();
  if (record_.cannot_save || saver_.failure()) record_.problem = saver_.problem();
  record_.cannot_save = saver_.failure() != nullptr;
}

void Runner::insist_on_snapshot() {
  settle_snapshot();
  // Only a stop that comes after the failure gives the model up.
  const int stops = channel_.stops();
  while (saver_.saved_step() != record_.step) {
    if (!std::exchange(record_.waits_to_save, true)) {
      log_.warning(TY_TEXT(
          "The model stays in memory until it can be saved. Make room, or redirect the snapshots to another folder. A stop gives it up."));
    }
    show(RunStatus::paused, TY_TEXT("Waiting to save"));
    const auto give_up = [&] { return channel_.stops() > stops || channel_.interrupted(); };
    while (!saver_.retry_due() && !channel_.take_snapshot_request() && !give_up()) channel_.wait_a_moment();
    start_snapshot();
    settle_snapshot();
    if (saver_.failure() && give_up()) std::rethrow_exception(saver_.failure());
  }
  record_.waits_to_save = false;
}

void Runner::stop_early() {
  record_.activity = TY_TEXT("Saving a snapshot");
  start_snapshot();
  insist_on_snapshot();
  record_.status = status_after_stop();
  log_.info({TY_TEXT("Stopped at step {0} of {1}. The run can be resumed."), record_.step, record_.total_steps});
}

void Runner::finish() {
  show(RunStatus::running, TY_TEXT("Saving and evaluating"));
  // First, so that host memory never holds two copies.
  settle_snapshot();
  if (plan_.staged) {
    final_state_ = trainer_->state();
    require_finite(*final_state_);
    start_snapshot();
  } else {
    start_snapshot();
    insist_on_snapshot();
    final_state_ = load_snapshot(snapshot_at(folder_.all_snapshots(), record_.step).path).state;
  }
  const std::unique_ptr<Model> model = setting_.family.open_model(plan_.spec, *final_state_, setting_.data);
  const Progress progress{channel_.stop()};
  auto evaluation = std::async(std::launch::async,
                               [&] { return model->evaluate({}, setting_.family.evaluation_options(), progress); });
  auto exporting = std::async(std::launch::async, [&] {
    if (options_.export_to.empty()) return;
    result_.exported = model->export_to(options_.export_to, options_.export_options, progress);
    for (const fs::path& file : result_.exported.files) log_.info({TY_TEXT("Exported {0}."), file});
    for (const Text& notice : result_.exported.notices) log_.warning(notice);
  });
  end_trainer();

  insist_on_snapshot();
  note_evaluation(evaluation);
  record_.status = RunStatus::finished;
  exporting.get();
  log_.info({TY_TEXT("Finished after {0} of training."), format_seconds(record_.train_seconds)});
}

void Runner::note_evaluation(std::future<Evaluation>& evaluation) {
  Evaluation found;
  try {
    found = evaluation.get();
  } catch (const Cancelled&) {
    throw;
  } catch (const std::exception&) {
    if (failure_is<DeviceError>(std::current_exception()) && any_gpu_has_faulted()) throw;
    record_.problem = {TY_TEXT("The model was trained, but could not be evaluated. {0}"),
                       failure_text(std::current_exception())};
    found.notices = {record_.problem};
  }
  keep_results(found);
  for (const auto& [name, value] : found.metrics) {
    record_.metrics[name] = value;
    log_.info({Pattern{"{0}: {1}"}, name, value});
  }
  tell(found.notices);
}

void Runner::keep_results(const Evaluation& found) {
  try {
    if (found.classes) write_class_report(folder_, record_.step, *found.classes);
    if (found.explanation) write_explanation(folder_, record_.step, *found.explanation);
  } catch (const WriteError& failure) {
    log_.warning({TY_TEXT("The detailed results were not saved. Evaluate the run to see them. {0}"), failure});
  }
}

}  // namespace ty
