#include "engine/remote/client/ssh.h"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "engine/core/descriptor.h"
#include "engine/core/files.h"
#include "engine/core/units.h"

namespace ty::remote {
namespace {

/// Ssh exits with this for its own failures, and otherwise with the shell's code.
constexpr int kSshFailed = 255;

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

std::vector<std::string> environment_with(std::vector<std::string> own) {
  const size_t added = own.size();
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry, name = text.substr(0, text.find('=') + 1);
    if (std::none_of(own.data(), own.data() + added, [&](const std::string& one) { return one.starts_with(name); }))
      own.emplace_back(text);
  }
  return own;
}

/// A banner comes first, and the cause last.
std::string last_lines(const std::string& text) {
  constexpr size_t kMostLines = 3, kMostBytes = 600;
  std::vector<std::string> lines = split_at(text, '\n');
  lines.erase(lines.begin(), lines.end() - static_cast<ptrdiff_t>(std::min(lines.size(), kMostLines)));
  const std::string tail = joined(lines, " ");
  return printable(tail.substr(tail.size() - std::min(tail.size(), kMostBytes)));
}

}  // namespace

std::string host_name_in(const std::string& address) {
  constexpr std::string_view kScheme = "ssh://";
  const bool is_url = address.starts_with(kScheme);
  const std::string rest = address.substr(is_url ? kScheme.size() : 0);
  std::string name = rest.substr(rest.rfind('@') + 1);
  const size_t colon = name.rfind(':');
  const bool has_port = colon != std::string::npos && (colon == name.find(':') || name[colon - 1] == ']');
  if (has_port && is_url) name.erase(colon);
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("._-+@:[]").find(static_cast<char>(letter)) != std::string::npos;
  };
  if (name.empty() || name[0] == '-' || rest[0] == '-' || (has_port && !is_url) ||
      !std::ranges::all_of(rest, is_plain)) {
    throw InputError(TY_TEXT("\"{0}\" is not a server's address. Write HOST, USER@HOST or ssh://USER@HOST:PORT."),
                     address);
  }
  return name;
}

Ssh::Ssh(const Host::Options& options, bool shares_links)
    : address_(options.address), complaints_(::memfd_create("ssh", MFD_CLOEXEC)) {
  if (options.ask) questions_.emplace(options.ask);
  std::array<int, 2> ends = {-1, -1};
  ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  socket_ = OwnedFd(ends[0]);
  const OwnedFd theirs(ends[1]);
  // What the person's configuration sets up for a login has no place in a transfer: a terminal, a command, ports.
  std::vector<std::string> words = {
      "ssh", "-T", "-x", "-oClearAllForwardings=yes", "-oPermitLocalCommand=no", "-oRemoteCommand=none"};
  if (!shares_links) words.emplace_back("-oControlPath=none");
  words.insert(words.end(), {"--", address_, "sh"});
  std::vector<std::string> variables =
      environment_with(questions_ ? questions_->environment() : std::vector<std::string>());

  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  ::posix_spawn_file_actions_adddup2(&files, theirs.number(), STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&files, theirs.number(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&files, complaints_.number(), STDERR_FILENO);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t unblocked;
  ::sigemptyset(&unblocked);
  ::posix_spawnattr_setsigmask(&attributes, &unblocked);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  const int code =
      ::posix_spawnp(&id_, "ssh", &files, &attributes, pointers_to(words).data(), pointers_to(variables).data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  if (code != 0)
    throw Error(TY_TEXT("The program ssh cannot be started: {0}. Install OpenSSH's client."), system_message(code));
}

Ssh::~Ssh() { finish(0); }

std::optional<int> Ssh::finish(double patience_seconds) {
  const pid_t id = std::exchange(id_, 0);
  if (id == 0) return std::nullopt;
  int status = 0;
  const auto ends_within = [&](double seconds) {
    for (const Stopwatch clock; ::waitpid(id, &status, WNOHANG) == 0;) {
      if (clock.seconds() >= seconds) return false;
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
  };
  if (ends_within(patience_seconds)) return WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt;
  for (const int signal : {SIGTERM, SIGKILL}) {
    ::kill(id, signal);
    if (ends_within(1)) break;
  }
  return std::nullopt;
}

void Ssh::fail() {
  if (was_declined()) throw Error(TY_TEXT("{0} was not reached, since ssh's question got no answer."), address_);
  const std::optional<int> code = finish(1);
  if (!code) throw LinkLost(TY_TEXT("{0} does not answer. Check the network, and the address."), address_);
  const std::string all = read_file(descriptor_path(complaints_.number())), said = last_lines(all);
  if (code != kSshFailed && code != 0) throw Error(TY_TEXT("Trainyard cannot be set up on {0}: {1}"), address_, said);
  const Text cause{TY_TEXT("Ssh cannot reach {0}: {1}"), address_, said};
  // Trying these again and again could get the account locked.
  for (const char* refusal : {"Permission denied", "Host key verification failed", "authentication failures"}) {
    if (said.find(refusal) != std::string::npos) throw Error(cause);
  }
  throw LinkLost(cause);
}

}  // namespace ty::remote
