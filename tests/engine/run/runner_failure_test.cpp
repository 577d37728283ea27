#include <atomic>
#include <cmath>

#include "tests/engine/run/fake_family.h"

namespace ty::testing {
namespace {

struct FullDisk : FileSystem {
  std::unique_ptr<WritableFile> create(const fs::path& file) override {
    if (full) throw WriteError({file}, TY_TEXT("No space left."));
    return FileSystem::create(file);
  }
  std::atomic<bool> full = true;
};

}  // namespace

class RunnerFailureTest : public QObject {
  Q_OBJECT

 private slots:
  void a_loss_that_is_not_finite_fails_the_run_data() {
    QTest::addColumn<double>("loss");
    QTest::newRow("nan") << std::nan("");
    QTest::newRow("infinite") << HUGE_VAL;
  }
  void a_loss_that_is_not_finite_fails_the_run() {
    QFETCH(const double, loss);
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"snapshot_every_steps=10"});
    bench.family.on_step = [&](int64_t step) { return step == 25 ? loss : 1.0; };
    TY_VERIFY_CONTAINS(message_of<Error>([&] { bench.workbench.train("run"); }), "diverged");
    QCOMPARE(folder.record().status, RunStatus::failed);
    QCOMPARE(folder.record().metrics.at("loss"), 1.0);
    QCOMPARE(snapshot_steps(folder), (Steps{10, 20}));

    bench.family.on_step = [](int64_t /*step*/) { return 1.0; };
    const RunRecord record = bench.workbench.train("run").record;
    QCOMPARE(record.metrics.at("sum"), sum_to(50));
    QVERIFY(record.problem.empty());
    QCOMPARE(curve_of(folder).size(), 50);
  }

  void a_device_failure_is_recorded() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    bench.family.on_step = [](int64_t /*step*/) -> double { throw DeviceError(TY_TEXT("The GPU fell off the bus.")); };
    QVERIFY_THROWS_EXCEPTION(DeviceError, bench.workbench.train("run"));
    QCOMPARE(folder.record().status, RunStatus::failed);
    QCOMPARE(folder.record().problem.str(), "The GPU fell off the bus.");
    QVERIFY(!folder.has_owner());
  }

  void resume_skips_damaged_snapshots_and_replaces_them() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"snapshot_every_steps=10"});
    bench.workbench.train("run");
    damage_snapshot(folder, 40);
    damage_snapshot(folder, 50);
    QCOMPARE(bench.workbench.open_snapshot("run").header.step, 30);
    QVERIFY_THROWS_EXCEPTION(Error, bench.workbench.open_model("run", 50));

    const TrainResult result = bench.workbench.train("run");
    QCOMPARE(result.notices.size(), 2);
    QCOMPARE(result.record.metrics.at("sum"), sum_to(50));
    QCOMPARE(bench.workbench.open_snapshot("run").header.step, 50);
  }

  void a_run_whose_snapshots_are_all_damaged_does_not_start_over() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    bench.workbench.train("run");
    damage_snapshot(folder, 50);
    TY_VERIFY_CONTAINS(message_of<Error>([&] { bench.workbench.train("run", {.changes = {"steps=60"}}); }),
                       "Every snapshot");
    QCOMPARE(bench.workbench.run_spec("run").settings.get("steps"), "50");
  }

  void a_full_disk_does_not_end_training() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"snapshot_every_steps=10"});
    FullDisk disk;
    bench.family.on_step = [&](int64_t step) {
      disk.full = step < 35;
      return 1.0;
    };
    QCOMPARE(bench.workbench.train("run", {.snapshot_files = &disk}).record.status, RunStatus::finished);
    QCOMPARE(snapshot_steps(folder).back(), 50);
    Cursor start;
    TY_VERIFY_CONTAINS(QString::fromStdString(folder.read_log(start)), "step 10 was not saved");
  }

  void a_run_without_its_last_snapshot_is_not_finished() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    FullDisk disk;
    const TrainOptions options{.export_to = bench.scratch / "out.sum", .snapshot_files = &disk};
    QVERIFY_THROWS_EXCEPTION(WriteError, bench.workbench.train("run", options));
    QCOMPARE(folder.record().status, RunStatus::failed);
    QCOMPARE(read_file(options.export_to), "1275");
  }

  void a_failed_export_or_evaluation_keeps_the_model() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    bench.family.on_export = bench.family.on_evaluate = [] { throw WriteError(TY_TEXT("No space left.")); };
    QVERIFY_THROWS_EXCEPTION(WriteError, bench.workbench.train("run", {.export_to = bench.scratch / "out.sum"}));
    QCOMPARE(folder.record().status, RunStatus::finished);
    QCOMPARE(snapshot_steps(folder), Steps{50});
  }

  void refused_options_leave_the_run_as_it_was() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    bench.workbench.train("run");
    const std::string spec = read_file(folder.spec_file());
    const auto refusal = [&](const TrainOptions& options) {
      return message_of([&] { bench.workbench.train("run", options); });
    };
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
