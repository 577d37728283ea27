#pragma once

#include <map>

#include "tests/support/testing.h"

namespace ty::testing {

/// While it lives, `ssh` in this process and its children is a script that runs the shell on this machine, in a home
/// folder of its own, after a banner and a chatty profile. All else is real: the upload of the build, which all tests
/// share, the daemon and the transfers. The host "nowhere" cannot be reached, and any other name leads here.
class FakeServer {
 public:
  static constexpr const char* kAddress = "guest@lab";

  FakeServer();
  /// Ends the daemon.
  ~FakeServer();

  fs::path home() const { return folder_ / "home"; }
  fs::path workspace() const { return home() / ".local/share/trainyard"; }
  /// Returns what ssh was started with, a line each time.
  std::string calls() const;

  /// From now on ssh asks whether to trust the host's key, or for this password.
  void ask_about_key() const;
  void ask_for_password(const std::string& password) const;
  /// Ends the links, and refuses new ones until mend() is called.
  void cut() const;
  void mend() const;
  /// As a restart of the server would. Its runs take no snapshot.
  void kill_daemon() const;
  /// Adds a line to the server's profile, such as "export PATH=...".
  void add_to_profile(const std::string& line) const;

 private:
  void signal_processes(int number, std::string_view argument) const;

  Scratch folder_;
  std::map<const char*, QByteArray> environment_before_;
};

}  // namespace ty::testing
