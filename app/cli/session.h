#pragma once

#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/cli/arguments.h"
#include "engine/remote/host.h"

namespace ty::cli {

/// What one command works with. Only the main thread calls it.
class Session {
 public:
  Session(Arguments arguments, std::stop_token interrupt);

  const Arguments& arguments() const { return arguments_; }
  /// A command that goes through several operands sets them anew for each.
  void set_arguments(Arguments arguments) { arguments_ = std::move(arguments); }
  /// With --host they are the server's, which is reached when the first request is made.
  Services& services() { return *services_; }
  /// Throws if the server cannot be reached, and waiting for it is of no use or has been interrupted.
  void check_link() const;
  const api::ModelList& models();
  const api::Schema& settings_of(const std::string& model) { return find_model(models(), model).settings(); }

  /// It draws a bar, takes notices, and is cancelled by a signal.
  Call call();
  /// Prints it on stderr, and keeps it for the JSON document.
  void notice(const Text& text);
  /// For those that the run's log has printed already.
  void keep_notices(const Repeated<api::Text>& texts);
  const std::vector<std::string>& notices() const { return notices_; }

  // These read what several commands share, and throw InputError for a bad value.
  /// Gives the first operand, at --step.
  api::RunRef run() const;
  /// It is empty if none was given.
  std::string name() const;
  api::Output output() const;
  api::SpecRequest spec_request() const;

 private:
  Arguments arguments_;
  std::stop_token interrupt_;
  std::optional<Host> host_;
  std::shared_ptr<Services> services_;
  std::optional<api::ModelList> models_;
  std::vector<std::string> notices_;
  std::once_flag link_was_down_;
};

/// Throws InputError.
std::optional<int64_t> parse_step(const std::optional<std::string>& text);

/// Returns a whole number from 1 to `most`, or `absent`. Throws InputError.
int64_t count_option(std::string_view option, const std::optional<std::string>& text, int64_t absent,
                     int64_t most = 4096);

}  // namespace ty::cli
