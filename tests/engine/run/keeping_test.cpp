#include <cmath>
#include <thread>

#include "engine/runner/snapshots.h"
#include "engine/snapshot/statistics.h"
#include "tests/engine/run/fake_family.h"

namespace ty::testing {

/// Retention, and what a person does with snapshots.
class KeepingTest : public QObject {
  Q_OBJECT

  static RunFolder finished_run(FakeBench& bench) {
    RunFolder folder = bench.create("run", {"snapshot_every_steps=10"});
    bench.train("run");
    return folder;
  }

 private slots:
  void the_last_the_best_the_pinned_and_the_finished_stay() {
    FakeBench bench;
    bench.family.on_step = [](int64_t step) { return step > 20 && step <= 30 ? 0.5 : 1.0; };
    finished_run(bench);
    pin_snapshot(snapshot_at(bench.run_folder("run").all_snapshots(), 10).path, true);
    bench.train("run", {.changes = {"steps=90", "keep_snapshots=2"}});
    QCOMPARE(snapshot_steps(bench.run_folder("run")), (Steps{10, 30, 50, 80, 90}));
  }

  void the_pinned_and_the_last_good_one_cannot_be_deleted() {
    FakeBench bench;
    const RunFolder folder = finished_run(bench);
    pin_snapshot(snapshot_at(bench.run_folder("run").all_snapshots(), 10).path, true);
    TY_VERIFY_CONTAINS(message_of([&] { bench.services.snapshots.remove(run_ref("run", 10)); }), "pinned");
    damage_snapshot(folder, 10);
    for (const int step : {50, 20, 30}) bench.services.snapshots.remove(run_ref("run", step));
    QCOMPARE(folder.record().step, 40);
    QCOMPARE(folder.record().status, RunStatus::stopped);
    TY_VERIFY_CONTAINS(message_of([&] { bench.services.snapshots.remove(run_ref("run", 40)); }), "last good");
    QCOMPARE(snapshot_steps(folder), (Steps{10, 40}));
  }

  void restore_refuses_damage_and_offers_the_one_before() {
    FakeBench bench;
    const RunFolder folder = finished_run(bench);
    damage_snapshot(folder, 40);
    damage_snapshot(folder, 30);
    for (const QString& refusal : {message_of<Error>([&] { bench.restore("run", 40, "again"); }),
                                   message_of<Error>([&] { bench.restore("run", 40, std::nullopt); })}) {
      TY_VERIFY_CONTAINS(refusal, "\"sum\"");
      TY_VERIFY_CONTAINS(refusal, "at step 20, is good");
    }
    QCOMPARE(bench.workspace.runs().size(), 1);
    QCOMPARE(folder.record().step, 50);
  }

  void restoring_in_place_sets_later_snapshots_aside() {
    FakeBench bench;
    const RunFolder folder = finished_run(bench);
    QCOMPARE(bench.restore("run", 20, std::nullopt).step(), 20);
    QCOMPARE(snapshot_steps(folder), (Steps{10, 20}));
    QCOMPARE(curve_of(folder).back().step, 20);
    QCOMPARE(bench.train("run").record.metrics.at("sum"), sum_to(50));
    size_t aside = 0;
    for (const fs::path& entry : folder_entries(folder.snapshots())) {
      if (entry.filename().string().starts_with("set-aside")) aside += list_snapshots(entry).size();
    }
    QCOMPARE(aside, 3);
  }

  void a_branch_takes_changes_and_compares() {
    FakeBench bench;
    bench.family.on_state = [] { return 4.F; };
    finished_run(bench);
    QVERIFY_THROWS_EXCEPTION(InputError, bench.restore("run", 20, "branch", {"width=9"}));
    QCOMPARE(bench.restore("run", 20, "branch", {"steps=70"}).total_steps(), 70);
    bench.family.on_state = [] { return -1.F; };
    QCOMPARE(bench.train("branch").record.metrics.at("sum"), sum_to(70));

    api::SnapshotPair pair;
    *pair.mutable_first() = run_ref("run");
    *pair.mutable_second() = run_ref("branch", 50);
    const api::SnapshotComparison found = bench.services.snapshots.compare(pair);
    QCOMPARE(found.settings_size(), 1);
    QCOMPARE(found.settings(0).second(), "70");
    QCOMPARE(found.tensors().at(0).change(), api::SnapshotComparison::TensorChange::SAME);
    QCOMPARE(found.tensors().at(1).distance().largest(), 5.0);
    QCOMPARE(found.tensors().at(1).distance().relative(), 1.25);
    QCOMPARE(found.tensors().at(1).distance().cosine(), -1.0);
  }

  void a_loaded_snapshot_outlasts_its_files() {
    FakeBench bench;
    const fs::path snapshot = finished_run(bench).all_snapshots().back().path;
    const State loaded = load_snapshot(snapshot).state;
    const std::vector<std::byte> before(loaded[0].bytes.begin(), loaded[0].bytes.end());
    for (const fs::path& file : folder_entries(snapshot)) fs::resize_file(file, 0);
    QVERIFY(!before.empty() && std::ranges::equal(loaded[0].bytes, before));
  }

  void a_status_that_is_cut_short_meanwhile_kills_no_reader() {
    FakeBench bench;
    const RunFolder folder = finished_run(bench);
    const std::string status = read_file(folder.path() / "status");
    const std::jthread writer([&](const std::stop_token& done) {
      while (!done.stop_requested()) FileSystem::real().create(folder.path() / "status")->append(bytes_of(status));
    });
    for (int turn = 0; turn < 2000; ++turn) QCOMPARE(folder.record().step, 50);
  }

  void statistics_describe_a_tensor() {
    const TensorStatistics found =
        describe_tensors({Tensor::of<float>("x", {2, 2}, {-2, 0, 0, 6})}).at(0).statistics.value();
    QCOMPARE(found.mean, 1.0);
    QCOMPARE(found.deviation, 3.0);
    QCOMPARE(found.zeros, 2);
    std::vector<int64_t> histogram(kHistogramBins);
    histogram.front() = histogram.back() = 1;
    histogram[kHistogramBins / 4] = 2;
    QCOMPARE(found.histogram, histogram);
  }

  void a_snapshot_from_another_computer_opens_and_trains_on() {
    FakeBench there;
    finished_run(there);
    FakeBench here;
    api::FolderRequest copy;
    *copy.mutable_run() = run_ref("run", 30);
    copy.set_folder((here.scratch / "stick").native());
    const std::string carried = there.services.snapshots.copy_to(copy).files().at(0);
    QVERIFY_THROWS_EXCEPTION(InputError, there.services.snapshots.copy_to(copy));
    fs::remove_all(there.scratch.path());

    api::RestoreRequest open;
    open.set_folder(here.scratch.path().native());
    TY_VERIFY_CONTAINS(message_of([&] { here.services.snapshots.restore(open); }), "not a snapshot");
    open.set_folder(carried);
    open.set_name("guest");
    QCOMPARE(here.services.snapshots.restore(open).step(), 30);
    QCOMPARE(here.train("guest").record.metrics.at("sum"), sum_to(50));
  }
};

TY_TEST(KeepingTest)

}  // namespace ty::testing

#include "keeping_test.moc"
