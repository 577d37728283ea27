#include "tests/support/fake_server.h"

#include <QDir>
#include <csignal>
#include <fstream>
#include <sstream>

#include "engine/device/module.h"

namespace ty::testing {
namespace {

constexpr std::string_view kSsh = R"sh(#!/bin/sh
here=${0%/bin/ssh}
echo "$*" >>"$here/calls"
refuse() { echo "$1" >&2; exit 255; }
case "$*" in *nowhere*) refuse "ssh: Could not resolve hostname nowhere: Name or service not known" ;; esac
[ ! -e "$here/cut" ] || refuse "ssh: connect to host lab port 22: Network is unreachable"
if [ -e "$here/unknown-key" ]; then
  answer=$("$SSH_ASKPASS" "The authenticity of host 'lab (10.0.0.2)' can't be established.
ED25519 key fingerprint is SHA256:Zm9yIHRoZSB0ZXN0cyBvbmx5LCBhbmQgbm8ga2V5.
Are you sure you want to continue connecting (yes/no/[fingerprint])? " </dev/null)
  [ "$answer" = yes ] || refuse "Host key verification failed."
  rm "$here/unknown-key"
fi
if [ -e "$here/password" ]; then
  answer=$("$SSH_ASKPASS" "guest@lab's password: " </dev/null)
  [ "$answer" = "$(cat "$here/password")" ] || refuse "guest@lab: Permission denied (password)."
fi
echo "Authorised use only." >&2
cd "$here/home" || exit
exec env -i HOME="$here/home" PATH=/usr/bin:/bin ${OMP_NUM_THREADS:+OMP_NUM_THREADS=$OMP_NUM_THREADS} \
  ASAN_OPTIONS="$ASAN_OPTIONS" TSAN_OPTIONS="$TSAN_OPTIONS" TRAINYARD_SLURM=off sh -c '. ./.profile; exec sh'
)sh";

/// Those of /proc have no size, which read_file() asks for.
std::string read_stream(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

}  // namespace

FakeServer::FakeServer() {
  fs::create_directories(folder_ / "bin");
  fs::permissions(folder_.write("bin/ssh", kSsh), fs::perms::owner_all);
  const fs::path shared = installed_file("libtrainyard.so").parent_path().parent_path() / "fake-server";
  for (const fs::path& folder :
       {shared / "builds", shared / "cache", home() / ".local/lib", folder_ / "cache/trainyard"})
    fs::create_directories(folder);
  for (const fs::path& build : folder_entries(shared / "builds")) {
    if (fs::last_write_time(build) < fs::last_write_time(installed_file("libtrainyard.so")) - std::chrono::minutes(30))
      fs::remove_all(build);
  }
  fs::create_directory_symlink(shared / "builds", home() / ".local/lib/trainyard");
  fs::create_directory_symlink(shared / "cache", folder_ / "cache/trainyard/builds");
  add_to_profile("echo Welcome; printf 'Quota: 12%% used'");
  // The hub's cache would move with the rest.
  const QByteArray hub = qEnvironmentVariable("HF_HOME", QDir::homePath() + "/.cache/huggingface").toLocal8Bit();
  for (const auto& [name, value] : {std::pair("PATH", QByteArray((folder_ / "bin:").c_str()).append(qgetenv("PATH"))),
                                    {"XDG_CACHE_HOME", (folder_ / "cache").c_str()},
                                    {"HF_HOME", hub}}) {
    environment_before_[name] = qgetenv(name);
    qputenv(name, value);
  }
}

FakeServer::~FakeServer() {
  signal_processes(SIGKILL, "");
  for (const auto& [name, value] : environment_before_) value.isNull() ? qunsetenv(name) : qputenv(name, value);
}

std::string FakeServer::calls() const { return read_stream(folder_ / "calls"); }

void FakeServer::ask_about_key() const { folder_.write("unknown-key", ""); }

void FakeServer::ask_for_password(const std::string& password) const { folder_.write("password", password); }

void FakeServer::cut() const {
  folder_.write("cut", "");
  signal_processes(SIGKILL, "--lasting");
}

void FakeServer::mend() const { fs::remove(folder_ / "cut"); }

void FakeServer::kill_daemon() const { signal_processes(SIGKILL, "--daemon"); }

void FakeServer::add_to_profile(const std::string& line) const { append_to_file(home() / ".profile", line + '\n'); }

void FakeServer::signal_processes(int number, std::string_view argument) const {
  for (const fs::path& process : folder_entries("/proc")) {
    const std::string words = read_stream(process / "cmdline");
    const int id = QString(process.filename().c_str()).toInt();
    if (id > 0 && words.find(home().native()) != std::string::npos && words.find(argument) != std::string::npos)
      ::kill(id, number);
  }
}

}  // namespace ty::testing
