#include "tests/app/program.h"

#include <sys/mount.h>
#include <sys/resource.h>

#include <QJsonDocument>
#include <csignal>

namespace ty::testing {

QJsonObject Outcome::json() const {
  const QJsonDocument document = QJsonDocument::fromJson(out.toUtf8());
  if (!document.isObject()) QTest::qFail(qPrintable("Not one JSON object: " + out + err), __FILE__, __LINE__);
  return document.object();
}

Process::Process(const QStringList& arguments, const fs::path& folder, int most_open_files)
    : Process(TY_CLI_PROGRAM, arguments, folder, most_open_files) {}

Process::Process(const QString& program, const QStringList& arguments, const fs::path& folder, int most_open_files) {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("TRAINYARD_WORKSPACE", QString::fromStdString(folder / "workspace"));
  process_.setProcessEnvironment(environment);
  process_.setWorkingDirectory(QString::fromStdString(folder));
  process_.setChildProcessModifier([files = static_cast<rlim_t>(most_open_files)] {
    const rlimit limit{files, files};
    if (files > 0) ::setrlimit(RLIMIT_NOFILE, &limit);
  });
  process_.start(program, arguments);
  process_.waitForStarted();
}

Process::~Process() {
  // A launcher that is killed outright leaves its ranks behind.
  if (process_.program() != TY_CLI_PROGRAM) {
    process_.terminate();
    process_.waitForFinished();
  }
  process_.kill();
  process_.waitForFinished();
}

void Process::send_signal(int number) {
  // The id 0, of a process that has ended, would mean our whole group.
  if (process_.processId() > 0) ::kill(static_cast<pid_t>(process_.processId()), number);
}

Outcome Process::wait() {
  process_.waitForFinished(300'000);
  const bool exited = process_.state() == QProcess::NotRunning && process_.exitStatus() == QProcess::NormalExit &&
                      process_.error() != QProcess::FailedToStart;
  return {exited ? process_.exitCode() : -1, QString::fromUtf8(process_.readAllStandardOutput()),
          QString::fromUtf8(process_.readAllStandardError())};
}

Shell::Shell() {
  QString edges = "a0 b0\n";
  for (int first = 0; first < 10; ++first) {
    for (int second = 0; second < first; ++second) edges += QString("a%1 a%2\nb%1 b%2\n").arg(first).arg(second);
  }
  write("cliques.txt", edges.toStdString());
}

std::unique_ptr<Process> Shell::start(const QString& line) const {
  return std::make_unique<Process>(QProcess::splitCommand("--json " + line), path());
}

Outcome Shell::run_plain(const QString& line) const { return Process(QProcess::splitCommand(line), path()).wait(); }

QList<QStringList> Shell::read_csv(const fs::path& name) const {
  QList<QStringList> rows;
  for (const QString& line : read(name).split('\n', Qt::SkipEmptyParts)) rows.append(line.split(','));
  return rows;
}

SmallDisk::SmallDisk(fs::path folder, int mebibytes) : folder_(std::move(folder)) {
  fs::create_directories(folder_);
  const std::string options = "mode=700,nr_inodes=400,size=" + std::to_string(mebibytes) + "m";
  mounted_ = ::mount("tmpfs", folder_.c_str(), "tmpfs", 0, options.c_str()) == 0;
}

SmallDisk::~SmallDisk() {
  if (mounted_) ::umount2(folder_.c_str(), MNT_DETACH);
}

void SmallDisk::fill() const {
  const std::string block(4096, 'x');
  while (message_of<WriteError>([&] { append_to_file(folder_ / "filler", block); }).isEmpty()) continue;
  std::error_code full;
  for (int count = 0; !full; ++count) fs::create_directory(folder_ / ("filler" + std::to_string(count)), full);
}

void SmallDisk::make_read_only() const { ::mount(nullptr, folder_.c_str(), nullptr, MS_REMOUNT | MS_RDONLY, nullptr); }

std::map<std::string, std::string> files_under(const fs::path& folder) {
  std::map<std::string, std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(folder)] = read_file(entry.path());
  }
  return files;
}

pid_t child_of(qint64 process) { return Process("pgrep", {"-P", QString::number(process)}, ".").wait().out.toInt(); }

QStringList open_ports_of(qint64 process) {
  QStringList addresses;
  for (const QString& line : Process("ss", {"-Hltnp"}, ".").wait().out.split('\n')) {
    if (!line.contains(QString("pid=%1,").arg(process))) continue;
    const QString address = line.simplified().section(' ', 3, 3);
    if (!address.startsWith("127.") && !address.startsWith("[::1]")) addresses << address;
  }
  return addresses;
}

QList<int> steps_of(const Outcome& listing) {
  QList<int> steps;
  for (const QJsonValue snapshot : listing["snapshots"].toArray()) steps << snapshot["step"].toInt();
  return steps;
}

QStringList names_of(const QJsonValue& list) {
  QStringList names;
  for (const QJsonValue entry : list.toArray()) names << entry["name"].toString();
  return names;
}

fs::path source_folder() { return TY_SOURCE_FOLDER; }

}  // namespace ty::testing
