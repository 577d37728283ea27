#include "engine/service/internal/slurm/commands.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "engine/core/descriptor.h"
#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/core/units.h"
#include "engine/schema/values.h"

namespace ty::slurm {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// A distribution's package may be installed without any cluster. Its programs would then search the network for one.
bool is_configured(const fs::path& sbatch) {
  if (sbatch != "/usr/bin/sbatch" && sbatch != "/bin/sbatch") return true;
  constexpr std::array kFiles = {"/etc/slurm/slurm.conf", "/etc/slurm-llnl/slurm.conf", "/run/slurm/conf/slurm.conf"};
  return !variable("SLURM_CONF").empty() || !variable("SLURM_CONF_SERVER").empty() ||
         std::ranges::any_of(kFiles, [](const char* file) { return ::access(file, F_OK) == 0; });
}

/// A person's own filters, such as SQUEUE_PARTITION, would hide jobs from us.
std::vector<char*> environment_for(const std::string& program) {
  std::vector<char*> kept;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (program == "sbatch" || !lower_case(*entry).starts_with(program + '_')) kept.push_back(*entry);
  }
  kept.push_back(nullptr);
  return kept;
}

/// A file in memory, which takes a program's output however long that is.
class Capture {
 public:
  Capture() = default;
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture() { ::close(number); }

  std::string text() const { return read_file(descriptor_path(number)); }

  const int number = ::memfd_create("slurm", MFD_CLOEXEC);
};

pid_t start_command(std::vector<std::string>& words, const Capture& output, const Capture& complaints) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  ::posix_spawn_file_actions_adddup2(&files, output.number, STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&files, complaints.number, STDERR_FILENO);
  ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  // Ctrl-C must not end sbatch between the submission and the printing of the job's id.
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t child = 0;
  const int code =
      ::posix_spawnp(&child, arguments[0], &files, &attributes, arguments.data(), environment_for(words[0]).data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  if (code != 0) throw Error(TY_TEXT("The program {0} cannot be started: {1}."), words[0], system_message(code));
  return child;
}

}  // namespace

bool is_login_node() {
  const std::string wish = lower_case(variable("TRAINYARD_SLURM"));
  if (wish == "off" || own_job_id() != 0) return false;
  for (const std::string& folder : split_at(variable("PATH"), ':')) {
    if (const fs::path sbatch = fs::path(folder) / "sbatch"; ::access(sbatch.c_str(), X_OK) == 0)
      return wish == "on" || is_configured(sbatch);
  }
  return false;
}

int64_t own_job_id() { return parse_integer(variable("SLURM_JOB_ID")).value_or(0); }

std::string run_command(std::vector<std::string> words, double patience_seconds) {
  const Capture output;
  const Capture complaints;
  const pid_t child = start_command(words, output, complaints);
  int status = 0;
  for (const Stopwatch clock; ::waitpid(child, &status, WNOHANG) == 0;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    if (clock.seconds() < patience_seconds) continue;
    ::kill(-child, SIGKILL);
    ::waitpid(child, nullptr, 0);
    throw Error(TY_TEXT("{0} has not answered within {1}."), words[0], format_seconds(patience_seconds));
  }
  if (status == 0) return output.text();
  const std::string said = joined(split_at(complaints.text(), '\n'), "; ");
  throw Error(said.empty() ? Text(TY_TEXT("{0} has failed without a message."), words[0])
                           : Text::verbatim(said.ends_with('.') ? said : said + '.'));
}

std::vector<std::vector<std::string>> rows_in(const std::string& output, size_t count) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : split_at(output, '\n')) {
    std::vector<std::string> cells(1);
    for (const char letter : line) {
      if (letter == '|' && cells.size() < count) {
        cells.emplace_back();
      } else {
        cells.back() += letter;
      }
    }
    if (cells.size() == count) rows.push_back(std::move(cells));
  }
  return rows;
}

}  // namespace ty::slurm
