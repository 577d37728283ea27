#pragma once

#include <QProcess>
#include <map>

#include "tests/support/testing.h"

namespace ty::testing {

/// While it lives, this process and its children are on a login node whose Slurm is a set of scripts. A job waits until
/// the test starts it, and then really runs its script. The partitions are "batch", Slurm's default, with no GPUs and
/// an hour's limit, and "gpu" with two kinds of card.
class FakeSlurm {
 public:
  FakeSlurm();
  /// Kills the jobs that run.
  ~FakeSlurm();

  /// The folder of its programs.
  fs::path programs() const { return folder_ / "bin"; }
  /// Returns the calls of a program, with their arguments.
  QStringList calls(const QString& program) const;
  /// From now on the program fails with this complaint, or works again if that is empty.
  void break_program(const std::string& program, const std::string& complaint) const;

  /// Ids count from 1. Returns the job's state, or "" if there is no such job.
  QString state(int job) const;
  void set_state(int job, const std::string& state, const std::string& reason = "None") const;
  /// As Slurm does some minutes after the end. Its accounts keep `accounted`, if that is given.
  void forget(int job, const std::string& accounted = {}) const;

  void start(int job);
  /// Signals only the job's first process, as Slurm does before the time limit.
  void warn(int job) const;
  void signal_all(int job, int number) const;
  /// Returns the job's exit code, or -1 after a signal.
  int wait(int job);

 private:
  Scratch folder_;
  QByteArray path_before_;
  std::map<int, QProcess> jobs_;
};

}  // namespace ty::testing
