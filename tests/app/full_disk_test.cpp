#include "tests/app/program.h"

namespace ty::testing {

/// A workspace whose disk is full or read-only.
class FullDiskTest : public QObject {
  Q_OBJECT

 private slots:
  void a_full_disk_can_be_read_and_freed_data() {
    QTest::addColumn<bool>("released");
    QTest::newRow("this release's") << false;
    QTest::newRow("version 1") << true;
  }
  void a_full_disk_can_be_read_and_freed() {
    QFETCH(const bool, released);
    const Shell shell;
    const SmallDisk disk(shell / "workspace", 4);
    if (!disk.is_mounted()) QSKIP("Mounting a small disk needs root.");
    if (released) {
      fs::copy(source_folder() / "tests/app/workspaces/0.1.0", shell.path(), fs::copy_options::recursive);
      append_to_file(shell / "workspace/runs/0001-old/lock", "");
    } else {
      TY_VERIFY_EXIT(shell.run(kQuickRun + "--name old"), 0);
    }
    // Its index is behind, as after a run was copied in.
    fs::copy(shell / "workspace/runs/0001-old", shell / "workspace/runs/0002-twin", fs::copy_options::recursive);
    disk.fill();
    QCOMPARE(shell.run("runs list")["runs"].toArray().size(), 2);
    QCOMPARE(shell.run("data list")["datasets"].toArray().size(), 1);
    TY_VERIFY_EXIT(shell.run("export 0001-old --to out.csv"), 0);
    TY_VERIFY_EXIT(shell.run("disk --clean"), 0);
    TY_VERIFY_EXIT(shell.run("runs remove 0002-twin"), 0);
    QVERIFY(!fs::exists(shell / "workspace/runs/0002-twin"));
    QVERIFY(fs::space(shell / "workspace").available > 0);
    QCOMPARE(names_of(shell.run("runs list")["runs"]), QStringList{"old"});
    QCOMPARE(shell.run("data list")["datasets"].toArray().size(), 1);
  }

  void a_read_only_workspace_predicts_and_exports() {
    const Shell shell;
    const SmallDisk disk(shell / "workspace", 8);
    if (!disk.is_mounted()) QSKIP("Mounting a small disk needs root.");
    QString table = "x,y\n";
    for (int row = 0; row < 60; ++row) table += QString("%1,%2\n").arg(row).arg(row < 30 ? "low" : "high");
    shell.write("table.csv", table.toStdString());
    TY_VERIFY_EXIT(shell.run("train trees table.csv --devices cpu --set label=y --set epochs=3 --name run"), 0);
    TY_VERIFY_EXIT(shell.run("predict run table.csv --to then.csv"), 0);
    fs::remove(shell / "workspace/workspace.db");
    disk.make_read_only();
    for (const char* line : {"predict run table.csv --to now.csv", "evaluate run table", "export run --to trees.json",
                             "snapshots export run --to stick", "snapshots verify run"}) {
      TY_VERIFY_EXIT(shell.run(line), 0);
    }
    QCOMPARE(shell.read("now.csv"), shell.read("then.csv"));
    const Outcome refused = shell.run("runs tag run late");
    TY_VERIFY_EXIT(refused, 1);
    TY_VERIFY_CONTAINS(refused.err, "Read-only");
  }
};

TY_TEST(FullDiskTest)

}  // namespace ty::testing

#include "full_disk_test.moc"
