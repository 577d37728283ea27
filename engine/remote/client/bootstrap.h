#pragma once

#include "engine/remote/client/build_parts.h"
#include "engine/remote/client/ssh.h"

namespace ty::remote {

/// Talks to the server's shell, to put this build into the home folder and to start it. It needs only what every
/// Linux has: sh, the core utilities, tar and gzip. Every call throws what Ssh::fail() does, or Cancelled.
class Bootstrap {
 public:
  /// Returns once the shell answers. It waits for as long as a question is open, and otherwise `patience_seconds`.
  Bootstrap(Ssh& ssh, const BuildParts& build, Progress progress, double patience_seconds);

  /// Sends the parts that the server lacks. An upload that was cut off goes on where it ended.
  void install();
  /// From now on the socket carries frames. Returns what has been read of them.
  std::string start(const std::optional<std::string>& workspace);

 private:
  /// Has the shell run the script, in which `say` prints a reply.
  void run(const std::string& script);
  /// Returns the words of the next reply.
  std::vector<std::string> hear(double patience_seconds);
  void send_part(const std::string& part, const BuildArchive& archive, int64_t bytes_before, int64_t all_bytes);

  Ssh& ssh_;
  const BuildParts& build_;
  Progress progress_;
  /// It starts each reply, and so tells one from whatever the server's profile prints.
  const std::string mark_ = random_id();
  std::string heard_;
  std::vector<std::string> facts_;
};

}  // namespace ty::remote
