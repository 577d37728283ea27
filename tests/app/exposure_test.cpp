#include <sys/stat.h>

#include <QRegularExpression>

#include "tests/app/program.h"

namespace ty::testing {
namespace {

int mode_of(const fs::path& path) { return static_cast<int>(fs::status(path).permissions()); }

/// How many files at or under `path` that class of people can get to and read.
size_t readable_files(const fs::path& path, fs::perms people) {
  const int rights = mode_of(path) & static_cast<int>(people);
  if (!fs::is_directory(path)) return (rights & 0444) != 0 ? 1 : 0;
  size_t count = 0;
  for (const fs::path& inner : folder_entries(path)) count += (rights & 0111) != 0 ? readable_files(inner, people) : 0;
  return count;
}

}  // namespace

/// What other people, and terminals, get to see.
class ExposureTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { mask_ = ::umask(022); }
  void cleanupTestCase() const { ::umask(mask_); }

  void a_new_workspace_is_private_data() {
    QTest::addColumn<bool>("exists");
    QTest::newRow("a new folder") << false;
    QTest::newRow("the person's folder") << true;
  }
  void a_new_workspace_is_private() {
    QFETCH(const bool, exists);
    const Shell shell;
    if (exists) fs::create_directory(shell / "workspace");
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    TY_VERIFY_EXIT(shell.run("snapshots redirect run disk"), 0);
    TY_VERIFY_EXIT(shell.run("runs resume run --set epochs=30"), 0);
    QCOMPARE(readable_files(shell / "workspace", fs::perms::others_all), 0);
    QCOMPARE(readable_files(shell / "disk", fs::perms::others_all), 0);
    if (exists) QCOMPARE(mode_of(shell / "workspace"), 0755);
  }

  void a_shared_workspace_stays_shared() {
    const Shell shell;
    fs::create_directory(shell / "workspace");
    ::chmod((shell / "workspace").c_str(), 02775);
    ::chmod((shell / "cliques.txt").c_str(), 0600);
    TY_VERIFY_EXIT(shell.run(kQuickRun), 0);
    QCOMPARE(mode_of(shell / "workspace"), 02775);
    QCOMPARE(readable_files(shell / "workspace", fs::perms::group_all), files_under(shell / "workspace").size());
    QCOMPARE(readable_files(shell / "workspace", fs::perms::others_all), 0);
  }

  void a_private_source_stays_private_in_an_open_workspace() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run("runs list"), 0);
    ::chmod((shell / "workspace").c_str(), 0755);
    const size_t at_first = readable_files(shell / "workspace", fs::perms::others_all);
    ::chmod((shell / "cliques.txt").c_str(), 0600);
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    TY_VERIFY_EXIT(shell.run("snapshots restore run"), 0);
    QCOMPARE(readable_files(shell / "workspace", fs::perms::others_all), at_first);

    for (const char* name : {"parts/a.txt", "parts/b.txt", "parts/c.txt"}) shell.write(name, "4 5\n5 6\n");
    ::chmod((shell / "parts/b.txt").c_str(), 0600);
    for (const char* line : {"data add parts", "data add parts/*.txt --name glob"}) TY_VERIFY_EXIT(shell.run(line), 0);
    QCOMPARE(readable_files(shell / "workspace", fs::perms::others_all), at_first);

    shell.write("open.txt", "a1 a2\na2 a3\n");
    TY_VERIFY_EXIT(shell.run("data add open.txt"), 0);
    QCOMPARE(readable_files(shell / "workspace", fs::perms::others_all), at_first + 2);
    QCOMPARE(mode_of(shell / "workspace"), 0755);

    // A run is as private as each of its inputs, and its snapshots as the folders above it.
    TY_VERIFY_EXIT(shell.run("train deepwalk open --devices cpu --set epochs=1 --set dim=4 --set start_run=run"), 0);
    QCOMPARE(readable_files(shell / "workspace", fs::perms::others_all), at_first + 2);
    TY_VERIFY_EXIT(shell.run("train deepwalk open --devices cpu --set epochs=1 --name public"), 0);
    QCOMPARE(mode_of(shell.run("snapshots redirect public disk")["path"].toString().toStdString()), 0700);
  }

  void an_output_keeps_its_permissions() {
    const Shell shell;
    for (const char* name : {"out.npy", "out.html"}) ::chmod(shell.write(name, "old").c_str(), 0600);
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run --export out.npy"), 0);
    TY_VERIFY_EXIT(shell.run("report run --to out.html"), 0);
    for (const char* name : {"out.npy", "out.names.txt", "out.html"}) QCOMPARE(mode_of(shell / name), 0600);
    TY_VERIFY_EXIT(shell.run("export run --to new.csv"), 0);
    QCOMPARE(mode_of(shell / "new.csv"), 0644);
  }

  void control_codes_do_not_reach_the_terminal() {
    const Shell shell;
    const QString file = QString("t\x1b]0;title\a") + QChar(0x9B) + "2J.csv";
    QString table = QString("x\x1b[31m,z") + QChar(0x9B) + "1m\x7f,y\n";
    for (int row = 0; row < 40; ++row) table += QString("%1,1,c\x1b[%2m\n").arg(row).arg(row / 20);
    shell.write(file.toStdString(), table.toStdString());
    const QRegularExpression control("[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f]");
    for (const QString& line : QStringList{
             "data preview " + file, "data add " + file + " --name t", "train trees t --devices cpu --set label=none",
             "train trees " + file + " --devices cpu --set label=y --set epochs=2 --name run", "runs show run",
             "runs command run", "data add absent" + file, "export run --to out" + file + ".json"}) {
      for (const Outcome& outcome : {shell.run_plain(line), shell.run(line)}) {
        QVERIFY2(!(outcome.out + outcome.err).isEmpty() && !(outcome.out + outcome.err).contains(control),
                 qPrintable(line));
      }
    }
    QCOMPARE(shell.run("data preview " + file)["column_names"][1], QString("z") + QChar(0x9B) + "1m\x7f");
    // The command still names the same file.
    const QString command =
        shell.run("runs command run")["command"].toString().replace("trainyard-cli", TY_CLI_PROGRAM);
    TY_VERIFY_EXIT(Process("sh", {"-c", command}, shell.path()).wait(), 0);
  }

  void trees_open_no_port_unless_told_to() {
    const Shell shell;
    QString table = "x,y\n";
    for (int row = 0; row < 200; ++row) table += QString("%1,%2.5\n").arg(row).arg(row * row % 97);
    shell.write("table.csv", table.toStdString());
    const QString train =
        "train trees table.csv --devices cpu --set label=y --set ranks_per_device=2 --set epochs=100000 --set patience=0 ";
    for (const bool allowed : {false, true}) {
      const QString name = allowed ? "open" : "closed";
      const auto training = shell.start(train + "--name " + name + (allowed ? " --set open_ports=true" : ""));
      QTRY_VERIFY_WITH_TIMEOUT(shell.run("runs show " + name)["step"].toInt() > 0, 60'000);
      QCOMPARE((open_ports_of(training->id()) + open_ports_of(child_of(training->id()))).isEmpty(), !allowed);
      TY_VERIFY_EXIT(shell.run("runs stop " + name), 0);
      QCOMPARE(training->wait().err.contains("open_ports=true"), !allowed);
    }
  }

 private:
  mode_t mask_ = 0;
};

TY_TEST(ExposureTest)

}  // namespace ty::testing

#include "exposure_test.moc"
