#pragma once

#include <sys/types.h>

#include "engine/remote/client/ssh_questions.h"

namespace ty::remote {

/// The network has failed, so another try may succeed.
class LinkLost : public Error {
  using Error::Error;
};

/// Returns the address without a user and a port. Throws InputError for one that ssh or a shell could take for more
/// than a name.
std::string host_name_in(const std::string& address);

/// The system's ssh, which runs `sh` on the server. It has no terminal, so that Ctrl-C does not end it. One thread
/// uses it.
class Ssh {
 public:
  /// With `shares_links`, it may use another ssh's connection, as the person's configuration says. Throws Error.
  Ssh(const Host::Options& options, bool shares_links);
  ~Ssh();
  Ssh(const Ssh&) = delete;
  Ssh& operator=(const Ssh&) = delete;

  /// It is joined to the shell's input and output.
  int socket() const { return socket_.number(); }
  bool is_asking() const { return questions_ && questions_->is_asking(); }
  bool was_declined() const { return questions_ && questions_->was_declined(); }
  /// Call it when the shell has ended or does not answer. Throws LinkLost, or Error if trying again would not help.
  [[noreturn]] void fail();

 private:
  /// Returns ssh's exit code, or nothing if it had to be ended.
  std::optional<int> finish(double patience_seconds);

  std::string address_;
  std::optional<SshQuestions> questions_;
  OwnedFd socket_;
  OwnedFd complaints_;
  pid_t id_ = 0;
};

}  // namespace ty::remote
