#pragma once

#include <atomic>
#include <thread>

#include "engine/remote/host.h"
#include "engine/remote/local_socket.h"

namespace ty::remote {

/// Takes the questions of one ssh. For each, ssh starts trainyard-cli as its SSH_ASKPASS, which passes the question
/// here over a local socket and prints the answer. No answer is kept.
class SshQuestions {
 public:
  explicit SshQuestions(Host::Asker ask);

  /// Returns what ssh needs in its environment, each as NAME=VALUE.
  std::vector<std::string> environment() const;
  bool is_asking() const { return is_asking_; }
  /// Whether the person has refused to answer.
  bool was_declined() const { return was_declined_; }

 private:
  void answer(const OwnedFd& socket, const std::stop_token& closing);

  Host::Asker ask_;
  std::string name_;
  OwnedFd listener_;
  std::atomic<bool> is_asking_ = false;
  std::atomic<bool> was_declined_ = false;
  std::jthread thread_;
};

}  // namespace ty::remote
