#include "engine/run/fresh_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "engine/core/units.h"
#include "engine/device/faults.h"
#include "engine/device/module.h"
#include "engine/workspace/draft.h"

namespace ty {
namespace {

/// In a row, without a new snapshot between them.
constexpr int kMostFaults = 3;

/// A trainyard-cli in a session of its own, so that a terminal's signals reach it only through us.
class Helper {
 public:
  /// Its JSON goes to `reply`.
  Helper(const fs::path& root, std::vector<std::string> arguments, const fs::path& reply) {
    const fs::path program = installed_file("trainyard-cli");
    arguments.insert(arguments.begin(), {program, "--json", "--workspace", root, "runs", "resume", "--as-imported"});
    std::vector<char*> words(arguments.size() + 1);
    std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_addclosefrom_np(&files, 0);
    ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, reply.c_str(), O_WRONLY | O_CREAT, 0666);
    ::posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    // It inherits our blocked signals, and so misses none that comes before it waits for them itself.
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    const int code = ::posix_spawn(&id_, program.c_str(), &files, &attributes, words.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    if (code != 0) {
      throw Error({program}, TY_TEXT("This program cannot be started: {0}. Build or install Trainyard again."),
                  system_message(code));
    }
  }

  /// Waits a moment. Not to be called again once it has returned true.
  bool has_ended() {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return ::waitpid(id_, &status_, WNOHANG) != 0;
  }
  void interrupt() const { ::kill(id_, SIGTERM); }
  bool refused_input() const { return WIFEXITED(status_) && WEXITSTATUS(status_) == 2; }

 private:
  pid_t id_ = 0;
  int status_ = 0;
};

nlohmann::json read_reply(const fs::path& file) {
  const nlohmann::json reply = nlohmann::json::parse(read_file(file), nullptr, false);
  return reply.is_object() ? reply : nlohmann::json::object();
}

std::vector<std::string> helper_arguments(const std::string& run, const TrainOptions& options) {
  std::vector<std::string> words = {"--no-restart"};
  for (const std::string& change : options.changes) words.insert(words.end(), {"--set", change});
  if (options.devices) words.insert(words.end(), {"--devices", *options.devices});
  if (!options.export_to.empty()) words.insert(words.end(), {"--export", fs::absolute(options.export_to)});
  if (!options.export_options.layer.empty()) words.push_back("--layer=" + options.export_options.layer);
  if (!options.export_options.escape_formulas) words.emplace_back("--no-escape-formulas");
  words.insert(words.end(), {"--", run});
  return words;
}

TrainResult train_in_helper(Workbench& workbench, const std::string& run, const TrainOptions& options) {
  const RunFolder folder = workbench.run_folder(run);
  const Draft draft(workbench.root());
  Helper helper(workbench.root(), helper_arguments(run, options), draft.path() / "reply");
  for (bool interrupted = false; !helper.has_ended();) {
    if (options.interrupt.stop_requested() && !std::exchange(interrupted, true)) helper.interrupt();
    if (options.listener) options.listener(folder.record());
  }
  const nlohmann::json reply = read_reply(draft.path() / "reply");
  if (reply.contains("error") && !options.interrupt.stop_requested()) {
    const Text text = Text::verbatim(reply.value("error", ""));
    if (reply.value("gpu_fault", false)) throw DeviceFault(text);
    if (helper.refused_input()) throw InputError(text);
    throw Error(text);
  }
  if (reply.empty() && !options.interrupt.stop_requested()) {
    throw Error(TY_TEXT("The process that trained this run has died. Resume the run to go on from its snapshot."));
  }
  TrainResult result{folder.record()};
  for (const std::string& file : reply.value("files", std::vector<std::string>()))
    result.exported.files.emplace_back(file);
  for (const std::string& notice : reply.value("notices", std::vector<std::string>())) {
    result.notices.push_back(Text::verbatim(notice));
  }
  return result;
}

int64_t newest_snapshot_step(const RunFolder& folder) {
  const std::vector<SnapshotInfo> snapshots = folder.all_snapshots();
  return snapshots.empty() ? 0 : snapshots.back().header.step;
}

}  // namespace

TrainResult train_through_faults(Workbench& workbench, const std::string& run, const TrainOptions& options) {
  Text notice;
  try {
    return workbench.train(run, options);
  } catch (const DeviceFault& fault) {
    if (options.interrupt.stop_requested()) throw;
    notice = {TY_TEXT("{0} The run went on in a fresh process."), fault};
  }
  GpuUse::wait_for_all();
  const RunFolder folder = workbench.run_folder(run);
  for (int faults = 1;; ++faults) {
    const int64_t step = newest_snapshot_step(folder);
    try {
      TrainResult result = train_in_helper(workbench, run, options);
      result.notices.insert(result.notices.begin(), notice);
      return result;
    } catch (const DeviceFault& fault) {
      if (newest_snapshot_step(folder) > step) faults = 1;
      if (faults < kMostFaults) continue;
      throw DeviceError(
          TY_TEXT("{0} It failed in fresh processes too. Check the card with nvidia-smi, then resume the run."), fault);
    }
  }
}

void train_in_background(const Workbench& workbench, const std::vector<std::string>& runs) {
  const RunFolder first = workbench.run_folder(runs.at(0));
  std::vector<std::string> words = runs;
  words.insert(words.begin(), "--");
  const Draft draft(workbench.root());
  Helper helper(workbench.root(), words, draft.path() / "reply");
  for (const Stopwatch clock; !first.has_owner() || first.record().status != RunStatus::running;) {
    if (clock.seconds() > 60) return;
    if (!helper.has_ended()) continue;
    const std::string error = read_reply(draft.path() / "reply").value("error", "");
    if (error.empty() && first.record().status == RunStatus::finished) return;
    throw Error(TY_TEXT("The training could not be moved to the background. {0}"), error);
  }
}

}  // namespace ty
