#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace ty {

/// A trainyard-cli in a session of its own, so that a terminal's signals reach it only through its parent. It outlives
/// this object.
class ChildProcess {
 public:
  /// `output` becomes its standard output, and `channel` its descriptor 3. Either may be -1. A child with a channel
  /// shares this process's standard error. Throws Error.
  ChildProcess(std::vector<std::string> arguments, int output, int channel);

  /// Does not wait.
  bool has_ended();
  /// Does nothing once it has ended.
  void send_signal(int number) const;

 private:
  pid_t id_ = 0;
  bool ended_ = false;
};

inline constexpr int kChildChannel = 3;

}  // namespace ty
