#include <future>
#include <thread>

#include "tests/engine/run/fake_family.h"

namespace ty::testing {
namespace {

using namespace std::chrono_literals;

/// Trains "run" on another thread. It stays far from its end until let_finish().
class BackgroundRun {
 public:
  explicit BackgroundRun(FakeBench& bench) {
    bench.family.on_step = [this](int64_t /*step*/) {
      if (slow_) std::this_thread::sleep_for(1ms);
      return 1.0;
    };
    result_ = std::async(std::launch::async, [&] { return bench.train("run", {interrupt_.get_token()}); });
  }
  ~BackgroundRun() { interrupt_.request_stop(); }

  void let_finish() { slow_ = false; }
  RunRecord wait() { return result_.get().record; }

 private:
  std::atomic<bool> slow_ = true;
  std::stop_source interrupt_;
  std::future<Bench::Trained> result_;
};

/// Holds each caller until `count` have come, and throws if they never do.
class Meeting {
 public:
  explicit Meeting(int count) : missing_(count) {}

  void attend() {
    if (--missing_ == 0) all_here_.set_value();
    if (std::shared_future(arrived_).wait_for(30s) != std::future_status::ready) throw Error(TY_TEXT("Nobody came."));
  }

 private:
  std::atomic<int> missing_;
  std::promise<void> all_here_;
  std::shared_future<void> arrived_ = all_here_.get_future();
};

/// Attends the meeting before the first snapshot appears.
struct MeetingFileSystem : FileSystem {
  explicit MeetingFileSystem(int count) : meeting(count) {}
  void rename(const fs::path& from, const fs::path& to) override {
    meeting.attend();
    FileSystem::rename(from, to);
  }
  Meeting meeting;
};

}  // namespace

class RunnerTest : public QObject {
  Q_OBJECT

 private slots:
  void finishes_with_a_snapshot_a_score_and_an_export() {
    FakeBench bench;
    const RunFolder folder = bench.create("run");
    QCOMPARE(folder.record().status, RunStatus::created);
    bench.train("run", {.export_to = bench.scratch / "out.sum"});

    const RunRecord record = folder.record();
    QCOMPARE(record.status, RunStatus::finished);
    QCOMPARE(record.step, 50);
    QCOMPARE(record.samples, 500);
    QCOMPARE(record.metrics, (Metrics{{"loss", 1}, {"sum", sum_to(50)}}));
    QCOMPARE(snapshot_steps(folder), Steps{50});
    QCOMPARE(read_file(bench.scratch / "out.sum"), "1275");
    QVERIFY(!folder.has_owner());
  }

  void a_short_run_has_a_whole_curve() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"steps=100000"});
    const RunRecord record = bench.train("run").record;
    const std::vector<MetricPoint> curve = curve_of(folder);
    QVERIFY(curve.size() >= 100);
    QCOMPARE(curve.back().step, 100000);
    QVERIFY(std::abs(curve.back().train_seconds - record.train_seconds) < 1e-6);
  }

  void keeps_the_newest_periodic_snapshots() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"steps=1000", "snapshot_every_steps=141", "keep_snapshots=3"});
    bench.train("run");
    QCOMPARE(snapshot_steps(folder), (Steps{846, 987, 1000}));
    QCOMPARE(bench.open_model("run", 846).model->evaluate({}, {}, {}).metrics.at("sum"), sum_to(846));
  }

  void the_clock_takes_snapshots() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"steps=1000000", "snapshot_every_seconds=0.001"});
    const BackgroundRun run(bench);
    QTRY_VERIFY_WITH_TIMEOUT(snapshot_steps(folder).size() >= 2, 30'000);
  }

  void trains_on_while_a_snapshot_is_written() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"snapshot_every_steps=30"});
    MeetingFileSystem files(2);
    bench.family.on_step = [&](int64_t step) {
      if (step == 40) files.meeting.attend();
      return 1.0;
    };
    bench.train("run", {.snapshot_files = &files});
    QCOMPARE(snapshot_steps(folder), (Steps{30, 50}));
  }

  void saves_evaluates_and_exports_at_once() {
    FakeBench bench;
    bench.create("run");
    MeetingFileSystem files(3);
    bench.family.on_evaluate = bench.family.on_export = [&] { files.meeting.attend(); };
    const Bench::Trained result =
        bench.train("run", {.export_to = bench.scratch / "out.sum", .snapshot_files = &files});
    QCOMPARE(result.record.metrics.at("sum"), sum_to(50));
    QCOMPARE(result.reply.exported().files_size(), 1);
  }

  void pauses_with_a_snapshot_and_goes_on() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"steps=1000000"});
    BackgroundRun run(bench);
    QTRY_VERIFY_WITH_TIMEOUT(folder.record().step > 0, 30'000);
    folder.send(RunCommand::pause);
    QTRY_COMPARE_WITH_TIMEOUT(folder.record().status, RunStatus::paused, 30'000);
    QCOMPARE(snapshot_steps(folder), Steps{folder.record().step});
    TY_VERIFY_CONTAINS(message_of([&] { bench.train("run"); }), "being trained");
    TY_VERIFY_CONTAINS(message_of([&] { bench.trash("run"); }), "being trained");

    run.let_finish();
    folder.send(RunCommand::resume);
    QCOMPARE(run.wait().metrics.at("sum"), sum_to(1000000));
  }

  void stops_with_a_snapshot_and_resumes() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"steps=1000000"});
    BackgroundRun run(bench);
    QTRY_VERIFY_WITH_TIMEOUT(folder.record().step > 0, 30'000);
    folder.send(RunCommand::stop);
    const RunRecord stopped = run.wait();
    QCOMPARE(stopped.status, RunStatus::stopped);
    QCOMPARE(snapshot_steps(folder), Steps{stopped.step});

    run.let_finish();
    const RunRecord finished = bench.train("run").record;
    QCOMPARE(finished.metrics.at("sum"), sum_to(1000000));
    QCOMPARE(finished.samples, 10'000'000);
  }

  void an_interrupt_at_any_step_loses_and_repeats_nothing() {
    FakeBench bench;
    const RunFolder folder = bench.create("run", {"steps=8"});
    std::stop_source interrupt;
    Steps trained;
    bench.family.on_step = [&](int64_t step) {
      trained.push_back(step);
      if (step < 8) interrupt.request_stop();
      return 1.0;
    };
    for (int64_t step = 1; step <= 8; ++step) {
      interrupt = {};
      bench.train("run", {interrupt.get_token()});
      QCOMPARE(folder.record().status, step < 8 ? RunStatus::interrupted : RunStatus::finished);
      QCOMPARE(snapshot_steps(folder).back(), step);
    }
    QCOMPARE(trained, (Steps{1, 2, 3, 4, 5, 6, 7, 8}));
    QCOMPARE(folder.record().metrics.at("sum"), sum_to(8));
  }
};

TY_TEST(RunnerTest)

}  // namespace ty::testing

#include "runner_test.moc"
