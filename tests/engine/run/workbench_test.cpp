#include <future>
#include <set>

#include "tests/engine/run/fake_family.h"

namespace ty::testing {

class WorkbenchTest : public QObject {
  Q_OBJECT

 private slots:
  void a_run_stores_every_resolved_value() {
    FakeBench bench;
    bench.create("run");
    const Settings stored = bench.workbench.run_spec("run").settings;
    QCOMPARE(stored.get("width"), "3");
    for (const Field& field : stored.fields()) QVERIFY2(stored.is_set(field.key), field.key.c_str());
  }

  void a_finished_run_trains_further() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    bench.workbench.train("run");
    QCOMPARE(bench.workbench.train("run", {.changes = {"steps=80"}}).record.metrics.at("sum"), sum_to(80));
    QCOMPARE(bench.workbench.run_spec("run").settings.get("steps"), "80");
    QCOMPARE(snapshot_steps(folder), (Steps{50, 80}));
  }

  void a_note_shows_while_the_run_trains() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    std::string seen;
    bench.family.on_step = [&](int64_t step) {
      if (step == 10) folder.edit_notes([](RunNotes& notes) { notes.note = "promising"; });
      if (step == 20) seen = folder.record().notes.note;
      return 1.0;
    };
    bench.workbench.train("run");
    QCOMPARE(seen, "promising");
    QCOMPARE(folder.record().notes.note, "promising");
  }

  void restore_makes_a_new_stopped_run() {
    FakeBench bench;
    const RunFolder original = bench.create("run", {"snapshot_every_steps=20"});
    bench.workbench.train("run");
    const RunRecord restored = bench.workbench.restore("run", 20, "again");
    QCOMPARE(restored.status, RunStatus::stopped);
    QCOMPARE(restored.step, 20);
    QCOMPARE(curve_of(RunFolder(restored.folder)).back().step, 20);
    QCOMPARE(snapshot_steps(original), (Steps{20, 40, 50}));
    TY_VERIFY_CONTAINS(message_of([&] { bench.workbench.restore("run", 21, ""); }), "20, 40, 50");

    bench.workbench.discard_removed_run(bench.workbench.remove_run("run"));
    QCOMPARE(bench.workbench.train("again").record.metrics.at("sum"), sum_to(50));
  }

  void a_run_outlives_its_dataset_and_its_source() {
    FakeBench bench;
    bench.create("run");
    bench.workbench.catalog().rename("triangle", "renamed");
    bench.workbench.catalog().remove("renamed");
    fs::remove(bench.dataset.source);
    QCOMPARE(bench.workbench.train("run").record.status, RunStatus::finished);

    QVERIFY(!fs::is_empty(bench.workbench.root() / "datasets"));
    bench.workbench.discard_removed_run(bench.workbench.remove_run("run"));
    QVERIFY(fs::is_empty(bench.workbench.root() / "datasets"));
  }

  void a_run_never_goes_on_with_other_data() {
    FakeBench bench;
    bench.create("run");
    fs::remove_all(bench.workbench.root() / "datasets");
    bench.scratch.write("triangle.txt", "1 2\n2 3\n3 4\n4 5\n");
    TY_VERIFY_CONTAINS(message_of([&] { bench.workbench.train("run"); }), "has changed");
  }

  void names_are_text_data() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"../up", "/root", ".", "a/b", "it's \"x\"; DROP TABLE runs", "{0} %s <b>", "图 é"}) {
      QTest::newRow(name) << QString::fromUtf8(name);
    }
  }
  void names_are_text() {
    QFETCH(const QString, name);
    FakeBench bench;
    const RunFolder folder = bench.create(name.toStdString());
    QCOMPARE(folder.path().parent_path(), bench.workbench.root() / "runs");
    QCOMPARE(bench.workbench.train(name.toStdString()).record.name, name.toStdString());
    TY_VERIFY_CONTAINS(message_of([&] { bench.create(name.toStdString()); }), name);
  }

  void the_index_is_rebuilt_in_a_moved_workspace() {
    FakeBench bench;
    bench.create("first");
    bench.create("second");
    bench.workbench.train("first");
    fs::copy(bench.workbench.root(), bench.scratch / "moved", fs::copy_options::recursive);
    fs::remove(bench.scratch / "moved/workspace.db");

    Workbench moved(bench.scratch / "moved", {&bench.family});
    const std::vector<RunRecord> runs = moved.runs();
    QCOMPARE(runs.size(), 2);
    QCOMPARE(runs[1].name, "first");
    QCOMPARE(runs[1].status, RunStatus::finished);
    QCOMPARE(moved.train("second").record.status, RunStatus::finished);
    QCOMPARE(moved.create_run(bench.spec(), "third").number, 3);
  }

  void a_damaged_run_is_listed_and_can_be_removed() {
    FakeBench bench;
    write_file(bench.create("broken").path() / "origin", "?");
    bench.create("whole");
    const std::vector<RunRecord> runs = bench.workbench.runs();
    QCOMPARE(runs.size(), 2);
    TY_VERIFY_CONTAINS(QString::fromStdString(runs[1].problem.str()), "damaged");
    bench.workbench.remove_run("broken");
    QCOMPARE(bench.workbench.runs().size(), 1);
  }

  void removal_can_be_undone() {
    FakeBench bench;
    bench.create("run");
    const fs::path trashed = bench.workbench.remove_run("run");
    QVERIFY(bench.workbench.runs().empty());
    bench.workbench.undo_remove_run(trashed);
    QCOMPARE(bench.workbench.train("run").record.status, RunStatus::finished);
    bench.workbench.discard_removed_run(bench.workbench.run_folder("run").path());
    QCOMPARE(bench.workbench.runs().size(), 1);
  }

  void runs_made_at_once_get_their_own_names() {
    FakeBench bench;
    const RunSpec spec = bench.spec();
    std::vector<std::future<RunRecord>> makers(6);
    for (auto& maker : makers) {
      maker = std::async(std::launch::async,
                         [&] { return Workbench(bench.workbench.root(), {&bench.family}).create_run(spec); });
    }
    std::set<std::string> names;
    for (auto& maker : makers) names.insert(maker.get().name);
    QCOMPARE(names.size(), makers.size());
  }

  void a_run_that_cannot_work_is_not_created() {
    FakeBench bench;
    TY_VERIFY_CONTAINS(message_of([&] { bench.create("run", {"width=1e15"}); }), "main memory");
    TY_VERIFY_CONTAINS(message_of([&] { bench.create("run", {"notes=absent.txt"}); }), "absent.txt");
    QVERIFY(bench.workbench.runs().empty());
  }
};

TY_TEST(WorkbenchTest)

}  // namespace ty::testing

#include "workbench_test.moc"
