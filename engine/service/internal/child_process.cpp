#include "engine/service/internal/child_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "engine/core/error.h"
#include "engine/device/module.h"

namespace ty {

ChildProcess::ChildProcess(std::vector<std::string> arguments, int output, int channel) {
  const fs::path program = installed_file("trainyard-cli");
  arguments.insert(arguments.begin(), program);
  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  // What a library prints, as with NCCL_DEBUG, must not get into the parent's JSON.
  ::posix_spawn_file_actions_adddup2(&files, output >= 0 ? output : STDERR_FILENO, STDOUT_FILENO);
  if (channel >= 0) {
    ::posix_spawn_file_actions_adddup2(&files, channel, kChildChannel);
  } else {
    ::posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  }
  ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  ::posix_spawn_file_actions_addclosefrom_np(&files, channel >= 0 ? kChildChannel + 1 : kChildChannel);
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

bool ChildProcess::has_ended() {
  ended_ = ended_ || ::waitpid(id_, nullptr, WNOHANG) != 0;
  return ended_;
}

void ChildProcess::send_signal(int number) const {
  if (!ended_) ::kill(id_, number);
}

}  // namespace ty
