#include "engine/service/internal/slurm/jobs.h"

#include <unistd.h>

#include <algorithm>
#include <regex>

#include "engine/service/devices.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/internal/slurm/commands.h"
#include "engine/service/internal/slurm/job_file.h"
#include "engine/service/internal/slurm/partitions.h"
#include "engine/service/internal/slurm/queue.h"
#include "engine/service/internal/slurm/script.h"
#include "engine/service/internal/train_here.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/run_owner.h"

namespace ty::slurm {
namespace {

constexpr double kSubmitSeconds = 60;

bool may_train(const proto::StoredJob& stored) { return is_open(stored) && !stored.stop_requested(); }

[[noreturn]] void refuse_beside(const proto::StoredJob& stored, const RunFolder& folder) {
  throw InputError(TY_TEXT("The run \"{0}\" has the Slurm job {1}. Stop it first."), folder.origin().name,
                   stored.job().id());
}

/// In the name of a job's output, Slurm expands what follows a percent sign, unless the name has a backslash.
std::string output_pattern(const std::string& file) {
  const char special = file.find('\\') == std::string::npos ? '%' : '\\';
  std::string pattern;
  for (const char letter : file) pattern.append(letter == special ? 2 : 1, letter);
  return pattern;
}

int64_t run_sbatch(const JobPlan& job, const RunFolder& folder) {
  // The options are given again, since variables such as SBATCH_EXPORT overrule those in a script.
  std::vector<std::string> words = sbatch_options(job, folder);
  words.insert(words.begin(), {"sbatch", "--parsable"});
  words.push_back("--output=" + output_pattern(folder.path() / run_files::kJobLog));
  words.push_back(folder.path() / run_files::kJobScript);
  try {
    // A site's own messages may come before the id.
    const std::string output = run_command(std::move(words), kSubmitSeconds);
    for (const std::string& line : split_at(output, '\n')) {
      if (std::smatch id; std::regex_match(line, id, std::regex(R"(([1-9]\d{0,17})(;\S+)?)")))
        return std::stoll(id.str(1));
    }
    throw Error(TY_TEXT("sbatch has printed no job's id."));
  } catch (const Error& refusal) {
    throw InputError(
        TY_TEXT("Slurm has not taken the job. {0} An account and the like go among the devices, as in {1}."), refusal,
        "slurm:" + job.allocation.partition() + ",account=NAME");
  }
}

void submit(Backend& backend, const RunFolder& folder, const RunSpec& spec, const api::TrainRequest& request,
            const std::stop_token& interrupt) {
  const Workspace& workspace = backend.workspace();
  const JobPlan job = plan_job(workspace, spec, folder.record().step);
  check_not_past_end(newest_good_step(folder), job.plan.total_steps);
  if (!job.plan.fits) throw InputError(job.plan.problem);

  JobEdit edit(folder);
  if (may_train(edit.stored)) refuse_beside(edit.stored, folder);
  Progress{interrupt}.throw_if_cancelled();
  // This throws if the run is being trained.
  std::ignore = RunLock(folder.path(), request.run());
  const proto::StoredJob before = std::exchange(edit.stored, {});
  edit.stored.set_selection(job.plan.spec.devices);
  edit.stored.set_name(job_name(folder));
  edit.stored.set_user(::getuid());
  *edit.stored.mutable_request() = request;
  const auto exports = backend.pending_exports.with([&](auto& all) { return all.extract(folder.path()); });
  for (const fs::path& file : exports ? exports.mapped() : std::vector<fs::path>())
    edit.stored.add_exports(file.native());
  write_file(folder.path() / run_files::kJobScript, batch_script(job, workspace.root, folder));
  // A job finds its request even if this process dies before it has noted the id.
  edit.save();
  try {
    edit.stored.mutable_job()->set_id(run_sbatch(job, folder));
  } catch (const Error&) {
    // The run keeps the devices that it had.
    edit.stored = before;
    before.selection().empty() ? FileSystem::real().remove(folder.path() / run_files::kJob) : edit.save();
    throw;
  }
  edit.stored.mutable_job()->set_partition(job.allocation.partition());
  edit.set_state(api::Run::Job::PENDING);
  edit.save();
  const Log log(folder.path() / run_files::kLog);
  log.info({TY_TEXT("Submitted as Slurm job {0}."), edit.stored.job().id()});
  log.info(text_of(job.allocation.summary()));
  for (const Text& warning : job.plan.warnings) log.warning(warning);
}

api::TrainReply follow(const Backend& backend, const RunFolder& folder, bool waits, const TrainOptions& options) {
  proto::StoredJob stored = read_job(folder).value_or(proto::StoredJob());
  for (const int64_t id = stored.job().id(); waits && !options.interrupt.stop_requested();) {
    refresh_job(folder);
    stored = read_job(folder).value_or(proto::StoredJob());
    if (options.listener) options.listener(folder.record());
    if (stored.job().id() != id || (!is_open(stored) && !folder.has_owner())) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
  api::TrainReply reply = is_open(stored) ? api::TrainReply() : stored.reply();
  *reply.mutable_run() = to_message(folder.record(), backend.models);
  if (reply.failure().kind() == api::Failure::CANCELLED) reply.clear_failure();
  if (waits) reply.mutable_exported();
  if (is_open(stored)) {
    const Text notice{TY_TEXT("Slurm job {0} goes on by itself. Resume the run to follow it, or stop the run."),
                      stored.job().id()};
    *reply.add_notices() = to_message(notice);
    Log(folder.path() / run_files::kLog).info(notice);
  } else if (reply.run().status() != api::Run::FAILED && has_fallen_short(stored) && reply.run().has_problem()) {
    // The run has been submitted, so this is not a request to be corrected.
    *reply.mutable_failure() = failure_of(std::make_exception_ptr(Error(text_of(reply.run().problem()))));
  }
  return reply;
}

}  // namespace

std::optional<api::TrainReply> train_as_job(Backend& backend, const RunFolder& folder, const api::TrainRequest& request,
                                            const TrainOptions& options) {
  const Workspace& workspace = backend.workspace();
  refresh_job(folder);
  const std::optional<proto::StoredJob> stored = read_job(folder);
  if (stored && may_train(*stored) && is_login_node()) {
    const bool is_same = request.changes().empty() && request.output().path().empty() &&
                         (!request.has_devices() || request.devices() == stored->selection());
    if (!is_same) refuse_beside(*stored, folder);
    return follow(backend, folder, !request.no_wait(), options);
  }
  std::string devices =
      request.has_devices() ? request.devices() : devices_of(folder, workspace.spec_of(folder).devices);
  if (workspace.cluster == nullptr) devices = off_login_node(devices);
  if (!is_slurm(devices)) {
    if (request.no_wait())
      throw InputError(TY_TEXT("Only a Slurm job goes on by itself. Choose a partition, or wait for the run."));
    return std::nullopt;
  }
  std::optional<RunSpec> spec = spec_to_train(workspace, folder, request, {options.interrupt});
  if (!spec) return std::nullopt;
  spec->devices = devices;
  submit(backend, folder, *spec, request, options.interrupt);
  return follow(backend, folder, !request.no_wait(), options);
}

bool stop_job(const RunFolder& folder) {
  if (!read_job(folder) && (!is_login_node() || folder.has_owner())) return false;
  // This waits for a submission that is under way.
  JobEdit edit(folder);
  if (!is_open(edit.stored)) return false;
  const bool was_asked = edit.stored.stop_requested();
  edit.stored.set_stop_requested(true);
  if (folder.has_owner()) {
    edit.save();
    folder.send(RunCommand::stop);
    return true;
  }
  if (was_asked) return true;
  // If Slurm cannot be told, the job reads the request when it begins, and leaves.
  edit.save();
  if (!is_login_node()) return true;
  try {
    run_command({"scancel", "--name=" + edit.stored.name(), std::to_string(edit.stored.job().id())});
  } catch (const Error& failure) {
    // A job that Slurm has forgotten needs no cancelling.
    if (std::string_view(failure.what()).find("Invalid job id") == std::string_view::npos) {
      throw Error(
          TY_TEXT("The run is stopped, but Slurm job {0} could not be cancelled, and will leave when it begins. {1}"),
          edit.stored.job().id(), failure);
    }
  }
  edit.set_state(api::Run::Job::CANCELLED);
  edit.save();
  return true;
}

bool has_job_to_follow(const RunFolder& folder) {
  const std::optional<proto::StoredJob> stored = read_job(folder);
  return stored && may_train(*stored) && is_login_node() && folder.record().status != RunStatus::paused;
}

void require_no_job(const RunFolder& folder) {
  refresh_job(folder);
  if (const auto stored = read_job(folder); stored && may_train(*stored)) refuse_beside(*stored, folder);
}

}  // namespace ty::slurm
