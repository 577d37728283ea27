#include <xxhash.h>

#include "tests/app/program.h"

namespace ty::testing {
namespace {

/// The run has its steps up to 20 in the workspace and up to 40 in the place that is returned. Its model is in
/// then.csv.
fs::path finish_on_another_disk(const Shell& shell) {
  shell.run(kQuickRun + "--name run");
  const QString place = shell.run("snapshots redirect run disk")["path"].toString();
  shell.run("runs resume run --set epochs=40 --export then.csv");
  return place.toStdString();
}

void raise_format(const fs::path& manifest) {
  std::string bytes = read_file(manifest);
  bytes.resize(bytes.size() - sizeof(uint64_t));
  ++bytes[std::string_view("TYSNAPSH").size()];
  const uint64_t checksum = XXH3_64bits(bytes.data(), bytes.size());
  write_file(manifest, bytes.append(reinterpret_cast<const char*>(&checksum), sizeof checksum));
}

}  // namespace

/// Snapshots that must outlast what is done to their run, or to a copy of it.
class KeptSnapshotsTest : public QObject {
  Q_OBJECT

 private slots:
  void copies_of_a_workspace_part_ways_data() {
    QTest::addColumn<QString>("trained");
    QTest::addColumn<QString>("other");
    QTest::newRow("the copy trains") << "copy" << "workspace";
    QTest::newRow("the original trains") << "workspace" << "copy";
  }
  void copies_of_a_workspace_part_ways() {
    QFETCH(const QString, trained);
    QFETCH(const QString, other);
    const Shell shell;
    finish_on_another_disk(shell);
    fs::copy(shell / "workspace", shell / "copy", fs::copy_options::recursive);
    const QList<int> steps = steps_of(shell.run("snapshots list run"));
    TY_VERIFY_EXIT(
        shell.run("runs resume run --set epochs=80 --set keep_snapshots=1 --export on.csv --workspace " + trained), 0);
    TY_VERIFY_EXIT(shell.run("export run --to now.csv --workspace " + other), 0);
    QCOMPARE(shell.read("now.csv"), shell.read("then.csv"));
    if (other == "workspace") QCOMPARE(steps_of(shell.run("snapshots list run")), steps);

    TY_VERIFY_EXIT(shell.run("runs resume run --set epochs=120 --set keep_snapshots=1 --workspace " + other), 0);
    TY_VERIFY_EXIT(shell.run("export run --to now.csv --workspace " + trained), 0);
    QCOMPARE(shell.read("now.csv"), shell.read("on.csv"));
  }

  void a_copy_changes_none_of_the_originals_snapshots() {
    for (const char* line : {"snapshots delete run --step 30", "snapshots restore run --step 25 --in-place",
                             "snapshots pin run --step 30", "disk --clean --snapshots"}) {
      const Shell shell;
      const fs::path place = finish_on_another_disk(shell);
      fs::copy(shell / "workspace", shell / "copy", fs::copy_options::recursive);
      const std::map<std::string, std::string> before = files_under(place);
      TY_VERIFY_EXIT(shell.run(line + QString(" --workspace copy")), 0);
      QVERIFY2(files_under(place) == before, line);
    }
  }

  void a_moved_workspace_keeps_its_place() {
    const Shell shell;
    finish_on_another_disk(shell);
    fs::rename(shell / "workspace", shell / "moved");
    TY_VERIFY_EXIT(shell.run("runs resume run --set epochs=50 --workspace moved"), 0);
    QCOMPARE(folder_entries(shell / "disk").size(), 1);
  }

  void an_absent_disk_gives_no_early_model() {
    const Shell shell;
    finish_on_another_disk(shell);
    fs::rename(shell / "disk", shell / "unplugged");
    for (const char* line : {"export run --to now.csv", "predict run cliques.txt --to now.csv", "snapshots restore run",
                             "snapshots export run --to stick", "snapshots verify run"}) {
      const Outcome refused = shell.run(line);
      TY_VERIFY_EXIT(refused, 1);
      TY_VERIFY_CONTAINS(refused.err, "Connect its disk");
    }
    QVERIFY(!fs::exists(shell / "now.csv"));
    TY_VERIFY_EXIT(shell.run("export run --step 20 --to early.csv"), 0);
    fs::rename(shell / "unplugged", shell / "disk");
    TY_VERIFY_EXIT(shell.run("export run --to now.csv"), 0);
    QCOMPARE(shell.read("now.csv"), shell.read("then.csv"));

    fs::remove_all(folder_entries(shell / "disk").at(0) / "step-000000000040");
    for (const char* line : {"export run --to now.csv", "snapshots verify run"}) TY_VERIFY_EXIT(shell.run(line), 1);
    TY_VERIFY_EXIT(shell.run("runs resume run --export now.csv"), 0);
  }

  void a_later_format_is_refused_and_left_alone() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    const fs::path snapshots = shell / "workspace/runs/0001-run/snapshots";
    for (const char* step : {"step-000000000005", "step-000000000020"}) raise_format(snapshots / step / "manifest");
    const std::map<std::string, std::string> before = files_under(snapshots);
    for (const char* line : {"runs resume run", "runs resume run --set epochs=80", "export run --to out.csv",
                             "snapshots delete run --step 5"}) {
      const Outcome refused = shell.run(line);
      TY_VERIFY_EXIT(refused, 2);
      TY_VERIFY_CONTAINS(refused.err, "Update Trainyard");
    }
    TY_VERIFY_EXIT(shell.run("disk --clean --snapshots"), 0);
    QVERIFY(files_under(snapshots) == before);
    QVERIFY(!shell.run_plain("snapshots list run").out.contains("damaged"));
  }

  void removing_pinned_snapshots_takes_force() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    TY_VERIFY_EXIT(shell.run("snapshots pin run --step 15"), 0);
    for (const char* line : {"runs show run", "snapshots restore run --step 10 --in-place"}) {
      TY_VERIFY_EXIT(shell.run(line), 0);
      const Outcome refused = shell.run("runs remove run");
      TY_VERIFY_EXIT(refused, 2);
      TY_VERIFY_CONTAINS(refused.err, "--force");
    }
    TY_VERIFY_EXIT(shell.run("runs remove run --force"), 0);
    QVERIFY(fs::is_empty(shell / "workspace/runs"));
  }

  void training_further_keeps_the_finished_model() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run --export then.csv"), 0);
    TY_VERIFY_EXIT(shell.run("runs resume run --set epochs=200 --set keep_snapshots=1"), 0);
    TY_VERIFY_EXIT(shell.run("disk --clean"), 0);
    TY_VERIFY_EXIT(shell.run("export run --step 20 --to now.csv"), 0);
    QCOMPARE(shell.read("now.csv"), shell.read("then.csv"));
    QCOMPARE(shell.run("snapshots list run")["snapshots"][0]["finished"], true);
    TY_VERIFY_EXIT(shell.run("snapshots delete run --step 20"), 0);
  }
};

TY_TEST(KeptSnapshotsTest)

}  // namespace ty::testing

#include "kept_snapshots_test.moc"
