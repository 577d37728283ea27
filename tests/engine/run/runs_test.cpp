#include <future>
#include <set>

#include "tests/engine/run/fake_family.h"

namespace ty::testing {

class RunsTest : public QObject {
  Q_OBJECT

 private slots:
  void a_run_stores_every_resolved_value() {
    FakeBench bench;
    bench.create("run");
    const Settings stored = bench.run_spec("run").settings;
    QCOMPARE(stored.get("width"), "3");
    for (const Field& field : stored.fields()) QVERIFY2(stored.is_set(field.key), field.key.c_str());
  }

  void a_finished_run_trains_further() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    bench.train("run");
    QCOMPARE(bench.train("run", {.changes = {"steps=80"}}).record.metrics.at("sum"), sum_to(80));
    QCOMPARE(bench.run_spec("run").settings.get("steps"), "80");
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
    bench.train("run");
    QCOMPARE(seen, "promising");
    QCOMPARE(folder.record().notes.note, "promising");
  }

  void restore_makes_a_new_stopped_run() {
    FakeBench bench;
    const RunFolder original = bench.create("run", {"snapshot_every_steps=20"});
    bench.train("run");
    const RunRecord restored = RunFolder(bench.restore("run", 20, "again").path()).record();
    QCOMPARE(restored.status, RunStatus::stopped);
    QCOMPARE(restored.step, 20);
    QCOMPARE(curve_of(RunFolder(restored.folder)).back().step, 20);
    QCOMPARE(snapshot_steps(original), (Steps{20, 40, 50}));
    TY_VERIFY_CONTAINS(message_of([&] { bench.restore("run", 21, ""); }), "20, 40, 50");

    bench.services.runs.discard(bench.trash("run"));
    QCOMPARE(bench.train("again").record.metrics.at("sum"), sum_to(50));
  }

  void a_run_outlives_its_dataset_and_its_source() {
    FakeBench bench;
    bench.create("run");
    bench.workspace.catalog.rename("triangle", "renamed");
    bench.workspace.catalog.remove("renamed");
    fs::remove(bench.dataset.source);
    QCOMPARE(bench.train("run").record.status, RunStatus::finished);

    QVERIFY(!fs::is_empty(bench.workspace.root / "datasets"));
    bench.services.runs.discard(bench.trash("run"));
    QVERIFY(fs::is_empty(bench.workspace.root / "datasets"));
  }

  void a_run_never_goes_on_with_other_data() {
    FakeBench bench;
    bench.create("run");
    fs::remove_all(bench.workspace.root / "datasets");
    bench.scratch.write("triangle.txt", "1 2\n2 3\n3 4\n4 5\n");
    TY_VERIFY_CONTAINS(message_of([&] { bench.train("run"); }), "has changed");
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
    QCOMPARE(folder.path().parent_path(), bench.workspace.root / "runs");
    QCOMPARE(bench.train(name.toStdString()).record.name, name.toStdString());
    TY_VERIFY_CONTAINS(message_of([&] { bench.create(name.toStdString()); }), name);
  }

  void the_index_is_rebuilt_in_a_moved_workspace() {
    FakeBench bench;
    bench.create("first");
    bench.create("second");
    bench.train("first");
    fs::copy(bench.workspace.root, bench.scratch / "moved", fs::copy_options::recursive);
    fs::remove(bench.scratch / "moved/workspace.db");

    Bench moved(bench.scratch / "moved", {&bench.family});
    const std::vector<RunRecord> runs = moved.workspace.runs();
    QCOMPARE(runs.size(), 2);
    QCOMPARE(runs[1].name, "first");
    QCOMPARE(runs[1].status, RunStatus::finished);
    QCOMPARE(moved.train("second").record.status, RunStatus::finished);
    QCOMPARE(moved.create_run(bench.spec(), "third").origin().number, 3);
  }

  void a_damaged_run_is_listed_and_can_be_removed() {
    FakeBench bench;
    write_file(bench.create("broken").path() / "origin", "?");
    bench.create("whole");
    const std::vector<RunRecord> runs = bench.workspace.runs();
    QCOMPARE(runs.size(), 2);
    TY_VERIFY_CONTAINS(QString::fromStdString(runs[1].problem.str()), "damaged");
    bench.trash("broken");
    QCOMPARE(bench.workspace.runs().size(), 1);
  }

  void removal_can_be_undone() {
    FakeBench bench;
    bench.create("run");
    const api::Value trashed = bench.trash("run");
    QVERIFY(bench.workspace.runs().empty());
    bench.services.runs.take_from_trash(trashed);
    QCOMPARE(bench.train("run").record.status, RunStatus::finished);
    bench.services.runs.discard(value_of(bench.run_folder("run").path().native()));
    QCOMPARE(bench.workspace.runs().size(), 1);
  }

  void runs_made_at_once_get_their_own_names() {
    FakeBench bench;
    const RunSpec spec = bench.spec();
    std::vector<std::future<RunRecord>> makers(6);
    for (auto& maker : makers) {
      maker = std::async(std::launch::async,
                         [&] { return Bench(bench.workspace.root, {&bench.family}).create_run(spec).record(); });
    }
    std::set<std::string> names;
    for (auto& maker : makers) names.insert(maker.get().name);
    QCOMPARE(names.size(), makers.size());
  }

  void a_run_that_cannot_work_is_not_created() {
    FakeBench bench;
    TY_VERIFY_CONTAINS(message_of([&] { bench.create("run", {"width=1e15"}); }), "main memory");
    TY_VERIFY_CONTAINS(message_of([&] { bench.create("run", {"notes=absent.txt"}); }), "absent.txt");
    QVERIFY(bench.workspace.runs().empty());
  }
};

TY_TEST(RunsTest)

}  // namespace ty::testing

#include "runs_test.moc"
