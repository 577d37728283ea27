// The Runner's snapshots, and the end of a run.

#include "engine/run/class_report.h"
#include "engine/run/runner.h"

namespace ty {

void Runner::snapshot_if_due() {
  const bool by_steps = policy_.every_steps > 0 && record_.step % policy_.every_steps == 0;
  // A step that was asked for is worth waiting for the write before. The clock and a request can wait instead.
  if (!by_steps && writer_.busy()) return;
  settle_snapshot();
  const bool by_clock =
      policy_.every_seconds > 0 && record_.train_seconds - snapshot_train_seconds_ >= policy_.every_seconds;
  if (channel_.take_snapshot_request() || by_steps || by_clock) start_snapshot([this] { return trainer_->state(); });
}

void Runner::start_snapshot(const std::function<State()>& state) {
  settle_snapshot();
  if (saved_step_ == record_.step) return;
  post_point();
  publish();
  snapshot_train_seconds_ = record_.train_seconds;
  writer_.start({record_.step, record_.samples, record_.train_seconds, record_.metrics, spec_text_}, state());
}

std::exception_ptr Runner::settle_snapshot() {
  const std::optional<SnapshotWriter::Outcome> outcome = writer_.take_outcome();
  if (!outcome) return nullptr;
  if (outcome->failure) {
    record_.problem = {TY_TEXT("The snapshot at step {0} was not saved. {1}"), outcome->step,
                       failure_text(outcome->failure).str()};
    log_.warning(record_.problem);
    return outcome->failure;
  }
  saved_step_ = outcome->step;
  record_.problem = {};
  log_.info({TY_TEXT("Saved a snapshot at step {0}."), outcome->step});
  if (outcome->pruning_failure) {
    log_.warning({TY_TEXT("Older snapshots could not be removed. {0}"), failure_text(outcome->pruning_failure).str()});
  }
  return nullptr;
}

std::exception_ptr Runner::snapshot_and_wait() {
  record_.activity = TY_TEXT("Saving a snapshot");
  start_snapshot([this] { return trainer_->state(); });
  return settle_snapshot();
}

void Runner::finish() {
  show(RunStatus::running, TY_TEXT("Saving and evaluating"));
  // First, so that host memory never holds two copies.
  settle_snapshot();
  State state = trainer_->state();
  start_snapshot([&] { return state; });
  const std::unique_ptr<Model> model = family_.open_model(plan_.spec, std::move(state), data_);
  const Progress progress{channel_.stop()};
  auto evaluation =
      std::async(std::launch::async, [&] { return model->evaluate({}, family_.evaluation_options(), progress); });
  auto exporting = std::async(std::launch::async, [&] {
    if (options_.export_to.empty()) return;
    result_.exported = model->export_to(options_.export_to, options_.export_options, progress);
    for (const fs::path& file : result_.exported.files) log_.info({TY_TEXT("Exported {0}."), file});
    for (const Text& notice : result_.exported.notices) log_.warning(notice);
  });
  trainer_.reset();

  const std::exception_ptr unsaved = settle_snapshot();
  note_evaluation(evaluation);
  if (unsaved) std::rethrow_exception(unsaved);
  record_.status = RunStatus::finished;
  exporting.get();
  log_.info({TY_TEXT("Finished after {0} of training."), format_seconds(record_.train_seconds)});
}

void Runner::note_evaluation(std::future<Evaluation>& evaluation) {
  Evaluation found;
  try {
    found = evaluation.get();
  } catch (const Cancelled&) {
    if (saved_step_ == record_.step) throw;
  } catch (const std::exception&) {
    record_.problem = {TY_TEXT("The model was trained, but could not be evaluated. {0}"),
                       failure_text(std::current_exception()).str()};
    found.notices = {record_.problem};
  }
  if (found.classes) keep_classes(*found.classes);
  for (const auto& [name, value] : found.metrics) {
    record_.metrics[name] = value;
    log_.info({Pattern{"{0}: {1}"}, name, value});
  }
  for (const Text& notice : found.notices) {
    log_.warning(notice);
    result_.notices.push_back(notice);
  }
}

void Runner::keep_classes(const ClassReport& report) {
  try {
    write_class_report(folder_, record_.step, report);
  } catch (const WriteError& failure) {
    log_.warning(
        {TY_TEXT("The scores of the classes were not saved. Evaluate the run to see them. {0}"), failure.what()});
  }
}

}  // namespace ty
