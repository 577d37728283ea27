#include "engine/service/internal/slurm/job_file.h"

#include <unistd.h>

#include "engine/service/internal/slurm/commands.h"
#include "engine/service/messages.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/run_files.h"

namespace ty::slurm {
namespace {

using Job = api::Run::Job;

/// The first byte of the run's lock file is its owner's.
constexpr int64_t kJobByte = 1;

Text state_sentence(const Job& job) {
  const auto with_reason = [&job](const Text& state) {
    return job.reason().empty() ? state : Text(Pattern{"{0} ({1})"}, state, job.reason());
  };
  switch (job.state()) {
    case Job::PENDING:
      return with_reason({TY_TEXT("Slurm job {0} is pending"), job.id()});
    case Job::REQUEUED:
      return with_reason({TY_TEXT("Slurm job {0} is requeued"), job.id()});
    case Job::RUNNING:
      return with_reason({TY_TEXT("Slurm job {0} is running on {1}"), job.id(), job.nodes()});
    case Job::COMPLETED:
      return {TY_TEXT("Slurm job {0} has completed"), job.id()};
    case Job::CANCELLED:
      return {TY_TEXT("Slurm job {0} was cancelled"), job.id()};
    default:
      return with_reason({TY_TEXT("Slurm job {0} has failed"), job.id()});
  }
}

/// Says why a job has ended before its run, and what to do.
Text end_sentence(const proto::StoredJob& stored, const RunFolder& folder) {
  const Job& job = stored.job();
  if (stored.has_problem()) return text_of(stored.problem());
  if (job.reason() == "OUT_OF_MEMORY")
    return {TY_TEXT("Slurm job {0} ran out of memory. Resume the run with a larger memory= among its devices."),
            job.id()};
  if (job.reason() == "TIMEOUT") {
    return {
        TY_TEXT(
            "Slurm job {0} was ended at its time limit before it could requeue. Resume the run, with a longer time= among its devices."),
        job.id()};
  }
  if (job.state() == Job::CANCELLED)
    return {TY_TEXT("Slurm job {0} was cancelled. Resume the run to go on."), job.id()};
  if (stored.reply().has_failure() && stored.reply().failure().kind() != api::Failure::CANCELLED)
    return text_of(stored.reply().failure());
  if (job.reason().empty())
    return {TY_TEXT("Slurm no longer knows job {0}. Resume the run to go on from its snapshot."), job.id()};
  const fs::path output = folder.path() / run_files::kJobLog;
  if (stored.starts() == 0 && job.reason() == "FAILED") {
    return {
        TY_TEXT(
            "Slurm job {0} failed before Trainyard had started. Its nodes must see the program and the workspace at the same paths. Any output is in {1}."),
        job.id(), output};
  }
  return {TY_TEXT("Slurm job {0} ended as {1}. Resume the run to go on from its snapshot. Any output is in {2}."),
          job.id(), job.reason(), output};
}

}  // namespace

std::optional<proto::StoredJob> read_job(const RunFolder& folder) {
  const fs::path file = folder.path() / run_files::kJob;
  proto::StoredJob stored;
  // A file that another machine replaces in mid-read fails as stale, and the next attempt reads the new one.
  for (int attempt = 0; attempt < 3; ++attempt) {
    if (::access(file.c_str(), F_OK) != 0) return std::nullopt;
    try {
      if (stored.ParseFromString(read_file(file)) && !stored.selection().empty()) return stored;
    } catch (const InputError&) {
      continue;
    }
  }
  // Even a damaged file keeps the run off the login node.
  stored.Clear();
  stored.set_selection("slurm");
  return stored;
}

bool is_open(const proto::StoredJob& stored) {
  const Job::State state = stored.job().state();
  return stored.job().id() != 0 && (state == Job::PENDING || state == Job::RUNNING || state == Job::REQUEUED);
}

bool has_fallen_short(const proto::StoredJob& stored) {
  return stored.job().id() != 0 && !is_open(stored) && !stored.stop_requested() &&
         (stored.job().state() != Job::COMPLETED || stored.starts() == 0);
}

std::string devices_of(const RunFolder& folder, const std::string& own) {
  const std::optional<proto::StoredJob> stored = read_job(folder);
  return stored ? stored->selection() : own;
}

JobEdit::JobEdit(RunFolder folder, double patience_seconds)
    : folder_(std::move(folder)), lock_(folder_.path() / run_files::kLock, kJobByte, patience_seconds) {
  if (lock_.failure() != 0) fail_write(folder_.path() / run_files::kJob, lock_.failure());
  stored = read_job(folder_).value_or(proto::StoredJob());
}

void JobEdit::set_state(Job::State state) {
  stored.mutable_job()->set_state(state);
  stored.mutable_job()->clear_reason();
  stored.mutable_job()->clear_unanswered();
  stored.set_changed_unix_ms(now_unix_ms());
  stored.set_checked_unix_ms(stored.changed_unix_ms());
}

void JobEdit::save() const { write_file(folder_.path() / run_files::kJob, stored.SerializeAsString()); }

void put_job(const RunFolder& folder, api::Run& run) {
  const std::optional<proto::StoredJob> stored = read_job(folder);
  if (!stored) return;
  // A client that resumes a run on its devices must not get the login node's of the same names.
  run.clear_devices();
  run.add_devices(stored->selection());
  if (stored->job().id() == 0) return;
  *run.mutable_job() = stored->job();
  const Text state = state_sentence(stored->job());
  const bool is_stale = stored->job().unanswered() && is_open(*stored) && !is_live(run.status());
  *run.mutable_job()->mutable_summary() =
      to_message(is_stale ? Text(TY_TEXT("{0}, but Slurm does not answer now"), state) : state);
  if (is_live(run.status()) || stored->job().id() == own_job_id()) return;
  const bool has_ended = run.status() == api::Run::FINISHED || run.status() == api::Run::FAILED;
  if (stored->stop_requested()) {
    if (has_ended) return;
    run.set_status(api::Run::STOPPED);
    run.clear_problem();
  } else if (is_open(*stored)) {
    // A job still runs for a moment after its run has ended.
    if (has_ended && stored->job().state() == Job::RUNNING) return;
    run.set_queued(true);
    run.clear_problem();
    *run.mutable_activity() = run.job().summary();
  } else if (has_fallen_short(*stored)) {
    if (!has_ended) run.set_status(api::Run::INTERRUPTED);
    *run.mutable_problem() = to_message(end_sentence(*stored, folder));
  }
}

}  // namespace ty::slurm
