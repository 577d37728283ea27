#pragma once

// Runs the real trainyard-cli, as a script would.

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <map>

#include "tests/support/testing.h"

namespace ty::testing {

struct Outcome {
  int exit_code = -1;  ///< -1 if a signal ended it.
  QString out;
  QString err;

  /// Fails the test unless stdout is exactly one JSON object.
  QJsonObject json() const;
  QJsonValue operator[](const QString& key) const { return json().value(key); }
};

/// Killed with this object, if it is still running.
class Process {
 public:
  /// Above 0, `most_open_files` is as ulimit -n.
  Process(const QStringList& arguments, const fs::path& folder, int most_open_files = 0);
  /// Another program, such as one that starts trainyard-cli.
  Process(const QString& program, const QStringList& arguments, const fs::path& folder, int most_open_files = 0);
  ~Process();

  void send_signal(int number);
  Outcome wait();
  qint64 id() const { return process_.processId(); }

 private:
  QProcess process_;
};

/// A folder to run commands in, with a workspace of its own and the graph "cliques.txt": two cliques of ten nodes,
/// a0 to a9 and b0 to b9, with one edge between them.
class Shell : public Scratch {
 public:
  Shell();

  /// `line` is split at blanks, except within double quotes. Both add --json.
  Outcome run(const QString& line) const { return start(line)->wait(); }
  std::unique_ptr<Process> start(const QString& line) const;
  Outcome run_plain(const QString& line) const;

  QString read(const fs::path& name) const { return QString::fromStdString(read_file(path() / name)); }
  /// The rows of a CSV file that has no quoted cells.
  QList<QStringList> read_csv(const fs::path& name) const;
};

/// A small disk of its own on a folder, for as long as this object lives. Mounting needs root.
class SmallDisk {
 public:
  SmallDisk(fs::path folder, int mebibytes);
  ~SmallDisk();

  bool is_mounted() const { return mounted_; }
  /// Leaves no room, not even for another file or folder.
  void fill() const;
  void make_read_only() const;

 private:
  fs::path folder_;
  bool mounted_ = false;
};

/// Each plain file under `folder` by its relative path, with its contents.
std::map<std::string, std::string> files_under(const fs::path& folder);
/// 0 if it has none.
pid_t child_of(qint64 process);
/// The addresses other than loopback on which a process listens.
QStringList open_ports_of(qint64 process);
/// The steps in a reply that lists snapshots.
QList<int> steps_of(const Outcome& listing);
/// The names in a reply's list of runs or datasets.
QStringList names_of(const QJsonValue& list);

/// The start of a command that trains on the cliques in 20 steps, with a snapshot at every fifth.
inline const QString kQuickRun =
    "train deepwalk cliques.txt --devices cpu --set dim=4 --set batch_size=91 --set epochs=20 --set snapshot_every_steps=5 ";

fs::path source_folder();

}  // namespace ty::testing

#define TY_VERIFY_EXIT(outcome, code)                                                                               \
  do {                                                                                                              \
    const ::ty::testing::Outcome ended = (outcome); /* NOLINT(performance-*): may be part of a temporary */         \
    QVERIFY2(ended.exit_code == (code), qPrintable("exit " + QString::number(ended.exit_code) + ": " + ended.err)); \
  } while (false)
