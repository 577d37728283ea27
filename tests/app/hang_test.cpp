#include <csignal>

#include "engine/service/internal/worker.h"
#include "tests/app/program.h"

namespace ty::testing {
namespace {

/// An epoch is a step, and the ranks exchange at each.
std::unique_ptr<Process> start_on_two_gpus(const Shell& shell, int timeout_seconds) {
  qputenv("TRAINYARD_FAKE_HANG", (shell / "hang").c_str());
  return shell.start(
      "train deepwalk cliques.txt --name run --devices 0,1 --set dim=8 --set epochs=1e9 --set batch_size=91 "
      "--set deterministic=true --set snapshot_every_seconds=0.2 --set rank_timeout_seconds=" +
      QString::number(timeout_seconds));
}

}  // namespace

/// Runs on two of the made-up GPUs, whose exchange hangs on request.
class HangTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() {
    if (!fs::exists(TY_MACHINE_FOLDER)) QSKIP("A build without CUDA loads no GPU modules.");
    qputenv("TRAINYARD_MODULES", TY_MACHINE_FOLDER);
  }
  void cleanupTestCase() {
    for (const char* name : {"TRAINYARD_MODULES", "TRAINYARD_FAKE_HANG"}) qunsetenv(name);
  }

  void a_hang_ends_the_run_and_it_resumes_data() {
    QTest::addColumn<bool>("frozen");
    QTest::addColumn<bool>("stopped");
    QTest::newRow("a rank hangs until the timeout") << false << false;
    QTest::newRow("a rank hangs until a stop") << false << true;
    QTest::newRow("the process freezes until the timeout") << true << false;
    QTest::newRow("the process freezes until a stop") << true << true;
  }
  void a_hang_ends_the_run_and_it_resumes() {
    QFETCH(const bool, frozen);
    QFETCH(const bool, stopped);
    const Shell shell;
    const auto training = start_on_two_gpus(shell, stopped ? 1000 : 3);
    QTRY_VERIFY_WITH_TIMEOUT(!steps_of(shell.run("snapshots list run")).empty(), 60'000);
    QVERIFY(child_of(training->id()) > 0);
    if (frozen) {
      ::kill(child_of(training->id()), SIGSTOP);
    } else {
      shell.write("hang", "");
      QTRY_VERIFY_WITH_TIMEOUT(fs::file_size(shell / "hang") > 0, 60'000);
    }
    if (stopped) TY_VERIFY_EXIT(shell.run("runs stop run"), 0);
    const Outcome outcome = training->wait();
    TY_VERIFY_EXIT(outcome, 1);
    const Outcome shown = shell.run("runs show run");
    QCOMPARE(shown["status"], stopped ? "stopped" : "interrupted");
    if (!stopped) {
      for (const QString& text : {outcome["error"].toString(), shown["problem"].toString()}) {
        TY_VERIFY_CONTAINS(text, frozen ? "has not answered" : "Rank 1 (Test card) has kept");
        TY_VERIFY_CONTAINS(text, "NCCL_P2P_DISABLE=1");
      }
    }
    fs::remove(shell / "hang");
    const int step = steps_of(shell.run("snapshots list run")).last();
    const Outcome resumed = shell.run("runs resume run --export out.csv --set epochs=" + QString::number(step + 100));
    TY_VERIFY_EXIT(resumed, 0);
    QCOMPARE(resumed["devices"].toArray().size(), 2);
    QCOMPARE(resumed["files"].toArray().size(), 1);
  }

  void a_worker_does_not_outlive_its_parent() {
    const Shell shell;
    const auto training = start_on_two_gpus(shell, 1000);
    QTRY_VERIFY_WITH_TIMEOUT(shell.run("runs show run")["step"].toInt() > 0, 60'000);
    training->send_signal(SIGKILL);
    QTRY_COMPARE_WITH_TIMEOUT(shell.run("runs show run")["status"], "interrupted", 60'000);
    QCOMPARE(steps_of(shell.run("snapshots list run")).last(), shell.run("runs show run")["step"].toInt());
  }

  void a_workers_refusal_keeps_its_kind() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    append_to_file(shell / "cliques.txt", "a0 c0\n");
    const Outcome refused = shell.run("runs resume run --devices 0,1 --set epochs=200");
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused.err, "--as-imported");
    TY_VERIFY_EXIT(shell.run("runs resume run --devices 0,1 --set epochs=200 --as-imported"), 0);
  }

  void a_self_test_that_hangs_ends() {
    const Shell shell;
    qputenv("TRAINYARD_FAKE_HANG", shell.write("hang", "").c_str());
    const auto testing = shell.start("devices --test --devices 0,1");
    QTRY_VERIFY_WITH_TIMEOUT(fs::file_size(shell / "hang") > 0, 60'000);
    testing->send_signal(SIGINT);
    QCOMPARE(testing->wait()["status"], "interrupted");
    TY_VERIFY_CONTAINS(message_of<DeviceError>([] { test_devices_safely({{.index = 0}, {.index = 1}}, {}, 2); }),
                       "NCCL_P2P_DISABLE=1");
    fs::remove(shell / "hang");
    QCOMPARE(shell.run("devices --test --devices 0,1")["self_test"]["ranks"], 2);
  }
};

TY_TEST(HangTest)

}  // namespace ty::testing

#include "hang_test.moc"
