#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "engine/service/services.h"

namespace ty {

namespace remote {
class Client;
}

/// Another machine, reached through the system's ssh. Its services work as this machine's do:
///
/// - A path that exists here is uploaded when a request needs it. Any other, and one written HOST:PATH, is the
///   server's. Replies spell paths in the same way.
/// - Outputs are written here, unless they are written HOST:PATH.
/// - A request waits while the link is being made or mended, reports that as its progress, and takes effect once.
///
/// Any thread may call it, and only connect() and close() block.
class Host {
 public:
  /// Something that ssh asks the person.
  struct Question {
    /// A `notice` wants no answer, and is withdrawn when it no longer holds.
    enum class Kind { secret, yes_or_no, notice };

    Kind kind = Kind::secret;
    std::string text;
  };

  /// Returns the answer, which for yes_or_no is "yes", or nothing if the person declines. It is called on a thread of
  /// the host's, and must return soon once the question is withdrawn.
  using Asker = std::function<std::optional<std::string>(const Question&, const std::stop_token& withdrawn)>;

  struct Status {
    /// Once it has `failed`, requests throw until connect() is called.
    enum class State { idle, connecting, connected, reconnecting, failed };

    State state = State::idle;
    /// What is being done, or why it has failed.
    Text text;
    /// Of the upload of Trainyard itself, while that lasts.
    std::optional<double> fraction;
  };

  struct Options {
    /// [USER@]HOST, an alias from ssh's configuration, or ssh://[USER@]HOST[:PORT].
    std::string address;
    /// A folder on the server. Without it, the server's default is taken.
    std::optional<std::string> workspace;
    /// Without it, ssh can ask only through the person's own SSH_ASKPASS.
    Asker ask;
    /// It is called on any thread when status() has changed, and must not call this object.
    std::function<void()> on_change;
  };

  /// Connects when the first request is made. Throws InputError if the address is none.
  explicit Host(Options options);
  ~Host();
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;

  const std::string& address() const;
  /// The address without a user and a port. With a colon, it stands before the server's paths.
  const std::string& name() const;
  /// They may outlive this object, and then every request throws Cancelled.
  const std::shared_ptr<Services>& services() const { return services_; }
  Status status() const;

  /// Waits until the server answers. After a failure it tries again. Throws Error or Cancelled.
  void connect(const Call& call = {});
  /// Hangs up for good, after a few seconds at most for the scheduler's last orders. The server's runs go on.
  void close();

 private:
  std::shared_ptr<remote::Client> client_;
  std::shared_ptr<Services> services_;
};

/// If ssh started this process to put a question to a Host, it does that and returns the exit code.
std::optional<int> forward_ssh_question(int argc, const char* const* argv);

}  // namespace ty
