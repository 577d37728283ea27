#include "tests/engine/run/fake_family.h"

namespace ty::testing {

class RunnerFailureTest : public QObject {
  Q_OBJECT

 private slots:
  void a_device_failure_is_recorded() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    bench.family.on_step = [](int64_t /*step*/) -> double { throw DeviceError(TY_TEXT("The GPU fell off the bus.")); };
    QVERIFY_THROWS_EXCEPTION(DeviceError, bench.train("run"));
    QCOMPARE(folder.record().status, RunStatus::failed);
    QCOMPARE(folder.record().problem.str(), "The GPU fell off the bus.");
    QVERIFY(!folder.has_owner());
  }

  void a_fault_leaves_the_run_interrupted_and_the_resume_is_marked() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"snapshot_every_steps=10"});
    bench.family.on_step = [](int64_t step) { return step == 25 ? throw DeviceFault(TY_TEXT("Illegal.")) : 1.0; };
    QVERIFY_THROWS_EXCEPTION(DeviceFault, bench.train("run"));
    QCOMPARE(folder.record().status, RunStatus::interrupted);
    bench.family.on_step = [](int64_t /*step*/) { return 1.0; };
    const RunRecord record = bench.train("run").record;
    QCOMPARE(record.metrics.at("sum"), sum_to(50));
    QCOMPARE(record.events.at(0).step, 20);
    QCOMPARE(record.events.at(0).story.str(), "Illegal.");
  }

  void changed_data_is_refused_with_the_reason() {
    FakeBench bench;
    bench.create("run");
    bench.train("run");
    bench.scratch.write("triangle.txt", "1 2\n2 3\n3 1\n\n");
    QCOMPARE(bench.train("run", {.changes = {"steps=60"}}).record.step, 60);

    bench.scratch.write("triangle.txt", "1 2\n2 3\n3 1\n3 4\n");
    TY_VERIFY_CONTAINS(message_of<DataChanged>([&] { bench.train("run", {.changes = {"steps=70"}}); }),
                       "nodes was 3, and is 4");
    QCOMPARE(bench.run_folder("run").record().step, 60);
    QCOMPARE(bench.train("run", {.changes = {"steps=70"}, .as_imported = true}).record.step, 70);

    fs::remove(bench.scratch / "triangle.txt");
    QCOMPARE(check_data(bench.workspace, bench.run_folder("run"), {}).state, SourceState::missing);
    QCOMPARE(bench.train("run", {.changes = {"steps=80"}}).record.step, 80);
  }

  void a_lost_or_damaged_catalog_is_rebuilt_data() {
    QTest::addColumn<int>("bytes_left");
    QTest::newRow("lost") << -1;
    QTest::newRow("garbage") << 0;
    QTest::newRow("cut short") << 5000;
  }
  void a_lost_or_damaged_catalog_is_rebuilt() {
    QFETCH(const int, bytes_left);
    FakeBench bench;
    bench.create("run");
    bench.train("run");
    const fs::path root = bench.scratch / "copy";
    fs::copy(bench.workspace.root, root, fs::copy_options::recursive);
    const std::string remains =
        read_file(root / "workspace.db").substr(0, std::max(bytes_left, 0)) + std::string(200, 'x');
    fs::remove(root / "workspace.db");
    if (bytes_left >= 0) write_file(root / "workspace.db", remains);

    Bench reopened(root, {&bench.family});
    QCOMPARE(reopened.notice.empty(), bytes_left < 0);
    QCOMPARE(reopened.workspace.catalog.list().at(0).name, "triangle");
    QCOMPARE(reopened.train("run", {.changes = {"steps=60"}}).record.metrics.at("sum"), sum_to(60));
    const auto is_old_file = [&](const fs::path& file) {
      return fs::is_regular_file(file) && read_file(file) == remains;
    };
    QCOMPARE(std::ranges::count_if(folder_entries(root), is_old_file), bytes_left >= 0 ? 1 : 0);
    QVERIFY(Bench(root, {}).notice.empty());
  }

  void resume_skips_damaged_snapshots_and_replaces_them() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"snapshot_every_steps=10"});
    bench.train("run");
    damage_snapshot(folder, 40);
    damage_snapshot(folder, 50);
    QCOMPARE(bench.open_model("run").header.step, 30);
    QVERIFY_THROWS_EXCEPTION(Error, bench.open_model("run", 50));

    const Bench::Trained result = bench.train("run");
    QCOMPARE(result.reply.notices_size(), 2);
    QCOMPARE(result.record.metrics.at("sum"), sum_to(50));
    QCOMPARE(bench.open_model("run").header.step, 50);
  }

  void a_run_whose_snapshots_are_all_damaged_does_not_start_over() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    bench.train("run");
    damage_snapshot(folder, 50);
    TY_VERIFY_CONTAINS(message_of<Error>([&] { bench.train("run", {.changes = {"steps=60"}}); }), "Every snapshot");
    QCOMPARE(bench.run_spec("run").settings.get("steps"), "50");
  }

  void a_failed_export_or_evaluation_keeps_the_model() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    bench.family.on_export = bench.family.on_evaluate = [] { throw WriteError(TY_TEXT("No space left.")); };
    QVERIFY_THROWS_EXCEPTION(WriteError, bench.train("run", {.export_to = bench.scratch / "out.sum"}));
    QCOMPARE(folder.record().status, RunStatus::finished);
    QCOMPARE(snapshot_steps(folder), Steps{50});
  }

  void refused_options_leave_the_run_as_it_was() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    bench.train("run");
    const std::string spec = read_file(folder.spec_file());
    const auto refusal = [&](const Training& options) { return message_of([&] { bench.train("run", options); }); };
    TY_VERIFY_CONTAINS(refusal({.changes = {"width=7"}}), "cannot change \"width\"");
    TY_VERIFY_CONTAINS(refusal({.changes = {"steps=20"}}), "already at step 50");
    TY_VERIFY_CONTAINS(refusal({.changes = {"steps=60"}, .devices = "abacus"}), "abacus");
    TY_VERIFY_CONTAINS(refusal({.changes = {"steps=60"}, .export_to = bench.scratch / "out.xyz"}), ".sum");
    QCOMPARE(folder.record().status, RunStatus::finished);
    QCOMPARE(read_file(folder.spec_file()), spec);
  }
};

TY_TEST(RunnerFailureTest)

}  // namespace ty::testing

#include "runner_failure_test.moc"
