#include "tests/support/fake_slurm.h"

#include <unistd.h>

#include <csignal>

namespace ty::testing {
namespace {

/// A job is a folder, with its script, its name, and "STATE|NODES|REASON".
constexpr std::string_view kSlurmProgram = R"sh(#!/bin/sh
here=${0%/bin/*}
program=${0##*/}
printf '%s\n' "$program $*" >>"$here/calls"
if [ -s "$here/broken-$program" ]; then cat "$here/broken-$program" >&2; exit 1; fi
for last; do :; done
case $program in
sinfo)
  echo 'batch*|up|1:00:00|10|32|128000|(null)|(null)'
  echo 'gpu|up|2-00:00:00|3|64|512000|gpu:a100:4(S:0-1)|ib'
  echo 'gpu|up|2-00:00:00|1|32|256000|gpu:a100:2,nic:1|ib'
  echo 'gpu|up|2-00:00:00|2|16|64000|gpu:tesla_t4:8|(null)'
  echo 'odd|up|infinite|1|4|1|gpu:1|(null)'
  echo 'closed|down|infinite|1|4|1000|(null)|(null)' ;;
sbatch)
  id=1
  until mkdir "$here/$id" 2>/dev/null; do id=$((id + 1)); done
  cp "$last" "$here/$id/script"
  sed -n 's/^#SBATCH --job-name=//p' "$last" >"$here/$id/name"
  echo 'PENDING||Resources' >"$here/$id/state"
  printf 'Your quota is 12%% used.\n%s;lab\n' $id ;;
squeue)
  [ -z "$SQUEUE_PARTITION" ] || exit 0
  for job in "$here"/[0-9]*; do [ ! -e "$job/state" ] || echo "${job##*/}|$(cat "$job/state")|$(cat "$job/name")"; done ;;
sacct) cat "$here/${last#--jobs=}/accounted" ;;
scancel) echo 'CANCELLED||None' >"$here/$last/state" ;;
scontrol) echo 'PENDING||BeginTime' >"$here/$last/state" ;;
esac
)sh";

}  // namespace

FakeSlurm::FakeSlurm() : path_before_(qgetenv("PATH")) {
  fs::create_directories(programs());
  for (const char* name : {"sinfo", "sbatch", "squeue", "sacct", "scancel", "scontrol"})
    fs::permissions(folder_.write(programs() / name, kSlurmProgram), fs::perms::owner_all);
  folder_.write("calls", "");
  qputenv("PATH", QByteArray(programs().c_str()).append(':').append(path_before_));
  qunsetenv("TRAINYARD_SLURM");
  qunsetenv("SLURM_JOB_ID");
}

FakeSlurm::~FakeSlurm() {
  for (const auto& entry : jobs_) {
    signal_all(entry.first, SIGKILL);
    wait(entry.first);
  }
  qputenv("PATH", path_before_);
  qputenv("TRAINYARD_SLURM", "off");
}

QStringList FakeSlurm::calls(const QString& program) const {
  QStringList lines = QString::fromStdString(read_file(folder_ / "calls")).split('\n');
  lines.removeIf([&](const QString& line) { return !line.startsWith(program + ' '); });
  return lines;
}

void FakeSlurm::break_program(const std::string& program, const std::string& complaint) const {
  folder_.write("broken-" + program, complaint);
}

QString FakeSlurm::state(int job) const {
  const fs::path file = folder_ / std::to_string(job) / "state";
  return fs::exists(file) ? QString::fromStdString(read_file(file)).section('|', 0, 0) : QString();
}

void FakeSlurm::set_state(int job, const std::string& state, const std::string& reason) const {
  write_file(folder_ / std::to_string(job) / "state", state + (state == "RUNNING" ? "|ash|" : "||") + reason + '\n');
}

void FakeSlurm::forget(int job, const std::string& accounted) const {
  if (!accounted.empty()) write_file(folder_ / std::to_string(job) / "accounted", accounted + '\n');
  fs::remove(folder_ / std::to_string(job) / "state");
}

void FakeSlurm::start(int job) {
  set_state(job, "RUNNING");
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("SLURM_JOB_ID", QString::number(job));
  environment.insert("SLURM_JOB_NAME",
                     QString::fromStdString(read_file(folder_ / std::to_string(job) / "name")).trimmed());
  environment.insert("SLURM_JOB_NODELIST", "ash");
  environment.insert("SLURM_CPUS_PER_TASK", "1");
  QProcess& process = jobs_[job];
  process.setProcessEnvironment(environment);
  process.setWorkingDirectory(folder_.path().c_str());
  process.setProcessChannelMode(QProcess::MergedChannels);
  process.setStandardOutputFile((folder_ / "output").c_str(), QIODevice::Append);
  process.setChildProcessModifier([] { ::setpgid(0, 0); });
  process.start("sh", {(folder_ / std::to_string(job) / "script").c_str()});
  process.waitForStarted();
}

void FakeSlurm::warn(int job) const {
  if (const auto id = static_cast<pid_t>(jobs_.at(job).processId()); id > 1) ::kill(id, SIGUSR1);
}

void FakeSlurm::signal_all(int job, int number) const {
  if (const auto id = static_cast<pid_t>(jobs_.at(job).processId()); id > 1) ::kill(-id, number);
}

int FakeSlurm::wait(int job) {
  QProcess& process = jobs_.at(job);
  if (process.state() != QProcess::NotRunning && !process.waitForFinished(60'000)) return -1;
  return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

}  // namespace ty::testing
