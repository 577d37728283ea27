#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>

#include "tests/engine/run/fake_family.h"
#include "tests/engine/snapshot/failing_disk.h"

namespace ty::testing {
namespace {

/// Has no room under `full_folder` while `full` is set.
struct FullDisk : FileSystem {
  explicit FullDisk(fs::path folder) : full_folder(std::move(folder)) {}
  std::unique_ptr<WritableFile> create(const fs::path& file) override {
    if (full && file.string().starts_with(full_folder.string())) throw WriteError({file}, TY_TEXT("No space left."));
    return FileSystem::create(file);
  }
  fs::path full_folder;
  std::atomic<bool> full = false;
};

struct GarblingDisk : FileSystem {
  void read_back(const fs::path& file, size_t piece_bytes, const std::function<void(Bytes)>& take) override {
    file.extension() == ".bin" ? take(bytes_of("other")) : FileSystem::read_back(file, piece_bytes, take);
  }
};

/// Takes every descriptor that the process may still open.
class DescriptorThief {
 public:
  DescriptorThief() {
    ::getrlimit(RLIMIT_NOFILE, &limit_);
    const rlimit lowered{256, limit_.rlim_max};
    ::setrlimit(RLIMIT_NOFILE, &lowered);
  }
  ~DescriptorThief() {
    for (const int number : taken_) ::close(number);
    ::setrlimit(RLIMIT_NOFILE, &limit_);
  }
  void steal() {
    for (int number = 0; (number = ::open("/dev/null", O_RDONLY | O_CLOEXEC)) >= 0;) taken_.push_back(number);
  }
  size_t taken() const { return taken_.size(); }

 private:
  rlimit limit_ = {};
  std::vector<int> taken_;
};

bool all_verify(const RunFolder& folder) {
  return std::ranges::all_of(folder.all_snapshots(),
                             [](const SnapshotInfo& one) { return verify_snapshot(one.path).ok; });
}

/// Calls `act` once, when the run first says that it waits to save.
std::function<void(const RunRecord&)> when_waiting(std::function<void()> act) {
  return [once = std::move(act)](const RunRecord& record) mutable {
    if (record.waits_to_save && once) std::exchange(once, {})();
  };
}

}  // namespace

class SavingTest : public QObject {
  Q_OBJECT

 private slots:
  void a_folder_that_cannot_be_written_is_found_before_training() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    FullDisk disk(folder.path());
    disk.full = true;
    TY_VERIFY_CONTAINS(message_of<WriteError>([&] { bench.train("run", {.snapshot_files = &disk}); }), "No space");
    QCOMPARE(folder.record().step, 0);
    QVERIFY(folder.record().cannot_save);
    bench.redirect(folder, bench.scratch / "elsewhere");
    QCOMPARE(bench.train("run", {.snapshot_files = &disk}).record.status, RunStatus::finished);
  }

  void a_full_disk_does_not_end_training() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"snapshot_every_steps=10"});
    FullDisk disk(folder.path());
    bench.family.on_step = [&](int64_t step) {
      disk.full = step < 35;
      return 1.0;
    };
    QString shown;
    const auto listen = [&](const RunRecord& record) {
      if (record.cannot_save) shown = QString::fromStdString(record.problem.str());
    };
    const RunRecord record = bench.train("run", {.listener = listen, .snapshot_files = &disk}).record;
    QCOMPARE(record.status, RunStatus::finished);
    QVERIFY(record.problem.empty());
    TY_VERIFY_CONTAINS(shown, "No space left");
    QCOMPARE(snapshot_steps(folder).back(), 50);
    TY_VERIFY_CONTAINS(log_of(folder), "step 10 was not saved");
  }

  void a_finished_model_waits_in_memory_data() {
    QTest::addColumn<QString>("rescue");
    for (const char* rescue : {"room", "another folder", "none"}) QTest::newRow(rescue) << rescue;
  }
  void a_finished_model_waits_in_memory() {
    QFETCH(const QString, rescue);
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    FullDisk disk(folder.path());
    int steps = 0;
    bench.family.on_step = [&](int64_t /*step*/) {
      disk.full = ++steps > 0;
      return 1.0;
    };
    const auto help = [&] {
      if (rescue == "room") disk.full = false;
      if (rescue == "another folder") bench.redirect(folder, bench.scratch / "elsewhere");
      if (rescue == "none") folder.send(RunCommand::stop);
    };
    const Training options{
        .export_to = bench.scratch / "out.sum", .listener = when_waiting(help), .snapshot_files = &disk};
    const QString failure = message_of<WriteError>([&] { bench.train("run", options); });
    QCOMPARE(steps, 50);
    QCOMPARE(read_file(options.export_to), "1275");
    QCOMPARE(failure.contains("No space"), rescue == "none");
    QCOMPARE(folder.record().status, rescue == "none" ? RunStatus::failed : RunStatus::finished);
    if (rescue != "none") QCOMPARE(bench.open_model("run").header.step, 50);
  }

  void a_paused_run_saves_again_if_its_snapshot_is_lost_data() {
    QTest::addColumn<bool>("unreadable");
    QTest::newRow("removed") << false;
    QTest::newRow("unreadable") << true;
  }
  void a_paused_run_saves_again_if_its_snapshot_is_lost() {
    QFETCH(const bool, unreadable);
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"steps=1e9"});
    bool paused = false;
    bool lost = false;
    const auto listen = [&](const RunRecord& record) {
      if (record.step > 0 && !std::exchange(paused, true)) folder.send(RunCommand::pause);
      if (record.status != RunStatus::paused || std::exchange(lost, true)) return;
      fs::remove_all(folder.snapshots());
      if (unreadable) {
        write_file(folder.snapshots(), "not a folder");
        bench.redirect(folder, bench.scratch / "elsewhere");
      }
      folder.send(RunCommand::stop);
    };
    const RunRecord record = bench.train("run", {.listener = listen}).record;
    QCOMPARE(record.status, RunStatus::stopped);
    QCOMPARE(snapshot_steps(folder), Steps{record.step});
  }

  void a_chosen_folder_that_vanishes_is_not_made_again() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    const fs::path disk = bench.scratch / "disk";
    bench.redirect(folder, disk);
    bench.family.on_step = [&](int64_t step) {
      if (step == 5) fs::rename(disk, bench.scratch / "unmounted");
      return 1.0;
    };
    bool made_again = true;
    const auto mount = [&] {
      made_again = fs::exists(disk);
      fs::rename(bench.scratch / "unmounted", disk);
    };
    QCOMPARE(bench.train("run", {.listener = when_waiting(mount)}).record.status, RunStatus::finished);
    QVERIFY(!made_again);
  }

  void a_snapshot_that_reads_back_wrong_does_not_count() {
    const Scratch scratch;
    GarblingDisk disk;
    TY_VERIFY_CONTAINS(
        message_of<WriteError>([&] { write_snapshot(scratch.path(), {}, {Tensor::of<float>("x", {1}, {1})}, disk); }),
        "other bytes");
    QVERIFY(list_snapshots(scratch.path()).empty());
  }

  void a_run_outlives_its_folder() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"snapshot_every_steps=10"});
    bench.family.on_step = [&](int64_t step) {
      if (step == 5) fs::rename(folder.path(), bench.scratch / "gone");
      return 1.0;
    };
    QCOMPARE(bench.train("run").record.status, RunStatus::finished);
    const Bench reopened(bench.workspace.root, {&bench.family});
    QCOMPARE(reopened.open_model("run").header.step, 50);
  }

  void a_run_outlives_the_theft_of_every_descriptor() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"snapshot_every_steps=10"});
    {
      DescriptorThief thief;
      bench.family.on_step = [&](int64_t /*step*/) {
        thief.steal();
        return 1.0;
      };
      bench.train("run");
      QVERIFY(thief.taken() > 100);
    }
    QCOMPARE(folder.record().status, RunStatus::finished);
    QCOMPARE(snapshot_steps(folder), (Steps{10, 20, 30, 40, 50}));
    QVERIFY(all_verify(folder));
    QCOMPARE(curve_of(folder).size(), 50);
  }

  void any_file_operation_may_fail_data() {
    QTest::addColumn<bool>("power_cut");
    QTest::addColumn<bool>("renames_survive");
    QTest::newRow("once") << false << false;
    QTest::newRow("power cut") << true << false;
    QTest::newRow("power cut that keeps renames") << true << true;
  }
  void any_file_operation_may_fail() {
    QFETCH(const bool, power_cut);
    QFETCH(const bool, renames_survive);
    FakeBench bench;
    int call = 0;
    for (bool failed = true; failed; ++call) {
      const std::string run = "run" + std::to_string(call);
      const RunFolder folder = bench.create(run, {"steps=30", "snapshot_every_steps=10", "keep_snapshots=1"});
      FailingDisk disk(call, power_cut);
      std::stop_source interrupt;
      const auto hurry = [&] {
        power_cut ? static_cast<void>(interrupt.request_stop()) : folder.send(RunCommand::snapshot);
      };
      message_of<WriteError>([&] {
        bench.train(run,
                    {.interrupt = interrupt.get_token(), .listener = when_waiting(hurry), .snapshot_files = &disk});
      });
      failed = disk.failed();
      int64_t promised = 0;
      for (const int step : {10, 20, 30}) {
        if (log_of(folder).contains(QString("Saved a snapshot at step %1.").arg(step))) promised = step;
      }
      if (power_cut) {
        disk.cut_power(renames_survive);
        // These are never synced.
        for (const char* file : {"status", "metrics.csv", "log.txt"})
          write_file(folder.path() / file, "", Durability::cached);
      }

      Bench reopened(bench.workspace.root, {&bench.family});
      const std::vector<SnapshotInfo> left = folder.all_snapshots();
      QVERIFY(left.empty() ? promised == 0
                           : left.back().header.step >= promised && verify_snapshot(left.back().path).ok);
      QCOMPARE(reopened.train(run).record.status, RunStatus::finished);
      QCOMPARE(reopened.open_model(run).model->evaluate({}, {}, {}).metrics.at("sum"), sum_to(30));
    }
    qInfo("Failed each of %d operations", call - 1);
    QVERIFY(call > 40);
  }

  void a_state_too_large_to_stage_is_written_in_chunks() {
    FakeBench bench;
    QVERIFY(bench.plan(bench.spec()).staged);
    QVERIFY(!bench.plan(bench.spec({"staging_mib=0"})).staged);
    const RunFolder folder = bench.create("run", {"staging_mib=0", "snapshot_every_steps=20"});
    QCOMPARE(bench.train("run").record.metrics.at("sum"), sum_to(50));
    QCOMPARE(snapshot_steps(folder), (Steps{20, 40, 50}));
    QVERIFY(all_verify(folder));
  }
};

TY_TEST(SavingTest)

}  // namespace ty::testing

#include "saving_test.moc"
