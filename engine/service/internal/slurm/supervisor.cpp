#include "engine/service/internal/slurm/supervisor.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "engine/core/log.h"
#include "engine/service/internal/slurm/commands.h"
#include "engine/service/internal/slurm/job_file.h"
#include "engine/service/internal/train_here.h"
#include "engine/service/messages.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/run_owner.h"

namespace ty::slurm {
namespace {

/// Slurm requeues by itself too, after a preemption or a node's failure.
constexpr int kMostIdleStarts = 5;

std::string slurm_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

class Supervisor {
 public:
  explicit Supervisor(RunFolder folder) : folder_(std::move(folder)) {
    ::sigemptyset(&signals_);
    for (const int number : {SIGUSR1, SIGTERM, SIGINT, SIGCHLD}) ::sigaddset(&signals_, number);
    ::sigprocmask(SIG_BLOCK, &signals_, nullptr);
  }

  /// Notes the start in the job's file. Returns false if the job is not to train.
  bool begin(const std::string& selection) {
    JobEdit edit(folder_);
    proto::StoredJob& stored = edit.stored;
    if (stored.job().id() != id_) {
      // A job that Trainyard has submitted and then replaced must not take the run back.
      if (stored.job().id() > id_ && is_open(stored)) return false;
      std::ignore = RunLock(folder_.path(), folder_.origin().name);
      // A person has submitted the script, unless the file waits for this very job.
      if (stored.job().id() != 0) stored.Clear();
      stored.set_selection(selection);
      stored.set_user(::getuid());
      stored.mutable_job()->set_id(id_);
    }
    if (const std::string name = slurm_variable("SLURM_JOB_NAME"); !name.empty()) stored.set_name(name);
    stored.mutable_job()->set_partition(slurm_variable("SLURM_JOB_PARTITION"));
    stored.mutable_job()->set_nodes(slurm_variable("SLURM_JOB_NODELIST"));
    stored.mutable_job()->set_restarts(stored.starts());
    stored.clear_reply();
    stored.clear_problem();
    const int64_t step = newest_good_step(folder_);
    stored.set_idle_starts(stored.starts() > 0 && step == stored.start_step() ? stored.idle_starts() + 1 : 0);
    stored.set_start_step(step);
    stored.set_starts(stored.starts() + 1);
    edit.set_state(stored.stop_requested() ? api::Run::Job::CANCELLED : api::Run::Job::RUNNING);
    if (stored.idle_starts() >= kMostIdleStarts) {
      fail(
          edit,
          {TY_TEXT(
               "Slurm has restarted job {0} {1} times without a new snapshot. Take snapshots more often, then resume the run."),
           id_, stored.idle_starts()});
    }
    edit.save();
    return is_open(stored);
  }

  /// Returns whether the command has ended with success.
  bool run(std::vector<std::string>& command) {
    const pid_t child = start(command);
    int status = 0;
    for (bool has_asked = false; ::waitpid(child, &status, WNOHANG) == 0;) {
      // The command may have no owner yet to take the order, so this looks again each second.
      const timespec second{.tv_sec = 1};
      const int number = ::sigtimedwait(&signals_, nullptr, &second);
      is_late_ |= number == SIGUSR1;
      if ((number == SIGTERM || number == SIGINT) && !std::exchange(is_ended_, true)) {
        // Slurm may have signalled the command already, and a second signal would end it without a snapshot.
        if (!ask_to_stop()) ::kill(child, SIGTERM);
        has_asked = true;
      }
      if (is_late_ && !has_asked) has_asked = ask_to_stop();
    }
    // The command may have ended before Slurm's signal was taken here.
    sigset_t pending;
    ::sigpending(&pending);
    is_late_ |= ::sigismember(&pending, SIGUSR1) == 1;
    is_ended_ |= ::sigismember(&pending, SIGTERM) == 1 || ::sigismember(&pending, SIGINT) == 1;
    return status == 0;
  }

  /// Notes the end, or requeues the job. An end that Slurm has caused is left for the login node to ask about.
  int end(bool succeeded) {
    {
      JobEdit edit(folder_);
      const proto::StoredJob& stored = edit.stored;
      if (stored.job().id() != id_ || !is_open(stored)) return 0;
      const RunStatus status = folder_.record().status;
      const bool has_replied = stored.reply().has_run();
      const bool has_progressed = newest_good_step(folder_) > stored.start_step();
      // A finished run that is to train further stays finished if it is stopped before its first step.
      const bool has_finished = status == RunStatus::finished && has_replied && !stored.reply().has_failure() &&
                                (has_progressed || !was_finished_);
      const bool is_wanted = stored.stop_requested() || folder_.record().weak;
      if (has_finished || is_wanted || (succeeded && !is_late_ && !is_ended_))
        return close(edit, api::Run::Job::COMPLETED);
      const bool is_refused = stored.reply().has_failure() && is_bad_input(stored.reply().failure());
      if (is_refused || (status == RunStatus::failed && has_replied)) return close(edit, api::Run::Job::FAILED);
      if (is_ended_ || !is_late_) {
        if (is_ended_) note_interruption({});
        return 1;
      }
      // A pause is kept, but not the node.
      if (was_paused_) {
        edit.stored.set_stop_requested(true);
        return close(edit, api::Run::Job::COMPLETED);
      }
      const Text story{TY_TEXT("Slurm job {0} reached its time limit."), id_};
      note_interruption(story);
      if (!has_progressed) {
        fail(
            edit,
            {TY_TEXT(
                 "{0} It had made no progress, and is not requeued. Resume the run with a longer time= among its devices."),
             story});
        return 1;
      }
      Log(folder_.path() / run_files::kLog)
          .info({TY_TEXT("{0} It is requeued, and will go on from the snapshot."), story});
      edit.set_state(api::Run::Job::REQUEUED);
      edit.save();
    }
    run_command({"scontrol", "requeue", std::to_string(id_)}, 60);
    return 0;
  }

  void give_up(const Text& problem) const {
    JobEdit edit(folder_);
    if (edit.stored.job().id() == id_) fail(edit, problem);
  }

 private:
  static pid_t start(std::vector<std::string>& command) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    sigset_t none;
    ::sigemptyset(&none);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigmask(&attributes, &none);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    pid_t child = 0;
    const int code = ::posix_spawnp(&child, words[0], nullptr, &attributes, words.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    if (code != 0) throw Error(TY_TEXT("The program {0} cannot be started: {1}."), command[0], system_message(code));
    return child;
  }

  /// An order reaches the first rank wherever that is, whereas mpirun answers a signal by killing its ranks.
  bool ask_to_stop() {
    try {
      was_paused_ = folder_.record().status == RunStatus::paused;
      folder_.send(RunCommand::stop);
      return true;
    } catch (const Error&) {
      return false;
    }
  }

  /// The run has obeyed an order to stop, but no person gave it.
  void note_interruption(const Text& story) const {
    RunRecord record = folder_.record();
    if (record.status != RunStatus::stopped) return;
    RunOwner owner(folder_, record.name);
    record.status = RunStatus::interrupted;
    record.problem = story;
    owner.write_record(record);
  }

  static int close(JobEdit& edit, api::Run::Job::State state) {
    edit.set_state(state);
    edit.save();
    return state == api::Run::Job::FAILED ? 1 : 0;
  }

  void fail(JobEdit& edit, const Text& problem) const {
    *edit.stored.mutable_problem() = to_message(problem);
    close(edit, api::Run::Job::FAILED);
    Log(folder_.path() / run_files::kLog).error(problem);
  }

  RunFolder folder_;
  int64_t id_ = own_job_id();
  sigset_t signals_{};
  bool is_late_ = false;   ///< The time limit is near.
  bool is_ended_ = false;  ///< Slurm is ending the job.
  bool was_paused_ = false;
  bool was_finished_ = folder_.record().status == RunStatus::finished;
};

}  // namespace

int supervise(const RunFolder& folder, const std::string& selection, std::vector<std::string> command) {
  if (own_job_id() == 0) throw InputError(TY_TEXT("This script is for Slurm. Submit it with sbatch."));
  Supervisor supervisor(folder);
  if (!supervisor.begin(selection)) return 0;
  try {
    return supervisor.end(supervisor.run(command));
  } catch (const Error& failure) {
    supervisor.give_up({TY_TEXT("Slurm job {0} cannot go on. {1}"), own_job_id(), failure});
    throw;
  }
}

}  // namespace ty::slurm
