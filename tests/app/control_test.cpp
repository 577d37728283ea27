#include <csignal>
#include <random>

#include "tests/app/program.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

constexpr int kPatienceMs = 60'000;

int64_t newest_step(const Shell& shell) {
  const QJsonArray snapshots = shell.run("snapshots list run")["snapshots"].toArray();
  return snapshots.empty() ? -1 : snapshots.last()["step"].toInteger();
}

/// With these settings an epoch is a step. The run is far too long to finish.
QString endless_run(const Device& device) {
  return QString("train deepwalk cliques.txt --name run --set dim=8 --set epochs=1e9 --set batch_size=91 --devices ") +
         device.id().c_str();
}

Outcome resume_until(const Shell& shell, int64_t step) {
  return shell.run("runs resume run --export out.csv --set epochs=" + QString::number(step));
}

}  // namespace

class ControlTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void a_signal_takes_a_snapshot_and_stops_data() {
    QTest::addColumn<int>("number");
    QTest::newRow("SIGINT") << SIGINT;
    QTest::newRow("SIGTERM") << SIGTERM;
  }
  void a_signal_takes_a_snapshot_and_stops() {
    QFETCH(const int, number);
    const Shell shell;
    const auto training = shell.start(endless_run(device_) + " --export out.csv");
    QTRY_VERIFY_WITH_TIMEOUT(shell.run("runs show run")["step"].toInteger() > 0, kPatienceMs);
    training->send_signal(number);
    const Outcome outcome = training->wait();
    TY_VERIFY_EXIT(outcome, 1);
    QCOMPARE(outcome["status"], "interrupted");
    const int64_t step = outcome["step"].toInteger();
    QCOMPARE(newest_step(shell), step);
    QVERIFY(!fs::exists(shell / "out.csv"));

    const Outcome resumed = resume_until(shell, step + 100);
    TY_VERIFY_EXIT(resumed, 0);
    QCOMPARE(resumed["step"].toInteger(), step + 100);
    QVERIFY(resumed["train_seconds"].toDouble() > outcome["train_seconds"].toDouble());
    QCOMPARE(shell.read_csv("out.csv").size(), 21);
  }

  void a_killed_run_resumes_from_its_newest_snapshot() {
    const Shell shell;
    const int kills = qEnvironmentVariableIsSet("TRAINYARD_FULL_TESTS") ? 200 : 5;
    std::mt19937 random(1);
    int64_t step = 0;
    for (int kill = 0; kill < kills; ++kill) {
      // With a snapshot at every step, a kill mostly lands inside a write.
      const auto training =
          shell.start(kill == 0 ? endless_run(device_) + " --set snapshot_every_steps=1" : "runs resume run");
      QTRY_VERIFY_WITH_TIMEOUT(newest_step(shell) > step, kPatienceMs);
      QTest::qSleep(static_cast<int>(random() % 30));
      training->send_signal(SIGKILL);
      QCOMPARE(training->wait().exit_code, -1);
      QCOMPARE(shell.run("runs show run")["status"], "interrupted");
      TY_VERIFY_EXIT(shell.run("snapshots verify run"), 0);
      QVERIFY(newest_step(shell) > step);
      step = newest_step(shell);

      // This one dies while it starts up, or soon after.
      const auto starting = shell.start("runs resume run");
      QTest::qSleep(static_cast<int>(random() % 40));
      starting->send_signal(SIGKILL);
      QCOMPARE(starting->wait().exit_code, -1);
      TY_VERIFY_EXIT(shell.run("snapshots verify run"), 0);
      QVERIFY(newest_step(shell) >= step);
      step = newest_step(shell);
    }
    const Outcome resumed = resume_until(shell, step + 10);
    QCOMPARE(resumed["status"], "finished");
    TY_VERIFY_CONTAINS(resumed.err, QString("from step %1 to").arg(step));
  }

  void another_process_pauses_resumes_and_stops_a_run() {
    const Shell shell;
    const auto training = shell.start(endless_run(device_));
    QTRY_VERIFY_WITH_TIMEOUT(shell.run("runs show run")["step"].toInteger() > 0, kPatienceMs);
    const Outcome paused = shell.run("runs pause run");
    QCOMPARE(paused["status"], "paused");
    QCOMPARE(newest_step(shell), paused["step"].toInteger());
    TY_VERIFY_EXIT(shell.run("export run --to early.npy"), 0);
    TY_VERIFY_EXIT(shell.run("runs remove run"), 2);
    TY_VERIFY_EXIT(shell.run("runs resume run --set epochs=5"), 2);
    QCOMPARE(shell.run("runs show run")["step"], paused["step"]);

    QCOMPARE(shell.run("runs resume run")["status"], "running");
    QTRY_VERIFY_WITH_TIMEOUT(shell.run("runs show run")["step"].toInteger() > paused["step"].toInteger(), kPatienceMs);
    const Outcome stopped = shell.run("runs stop run");
    TY_VERIFY_EXIT(stopped, 0);
    QCOMPARE(newest_step(shell), stopped["step"].toInteger());
    QCOMPARE(training->wait()["status"], "stopped");
    TY_VERIFY_EXIT(shell.run("runs pause run"), 2);
  }

  void a_killed_deterministic_run_exports_the_same_bytes() {
    const Shell shell;
    const QString train = QString(
                              "train node2vec cliques.txt --set dim=8 --set epochs=60000 --set batch_size=9100 "
                              "--set deterministic=true --devices ") +
                          device_.id().c_str();
    TY_VERIFY_EXIT(shell.run(train + " --export whole.npy"), 0);
    const auto training = shell.start(train + " --name run --set snapshot_every_steps=1");
    QTRY_VERIFY_WITH_TIMEOUT(newest_step(shell) > 0, kPatienceMs);
    training->send_signal(SIGKILL);
    QCOMPARE(training->wait().exit_code, -1);
    QVERIFY(newest_step(shell) < 600);
    // In chunks, which must hold the same.
    TY_VERIFY_EXIT(shell.run("runs resume run --set snapshot_every_steps=0 --set staging_mib=0 --export resumed.npy"),
                   0);
    QVERIFY(read_file(shell / "resumed.npy") == read_file(shell / "whole.npy"));
  }

  void a_restored_deterministic_run_ends_with_the_same_bits() {
    const Shell shell;
    const QString settings =
        " --set dim=8 --set epochs=200 --set batch_size=910 --set snapshot_every_steps=8 --set deterministic=true";
    TY_VERIFY_EXIT(shell.run("train node2vec cliques.txt --name run --export whole.csv" + settings + " --devices " +
                             device_.id().c_str()),
                   0);
    const Outcome restored = shell.run("snapshots restore run --step 8 --name again");
    QCOMPARE(restored["status"], "stopped");
    QCOMPARE(restored["step"], 8);
    TY_VERIFY_EXIT(shell.run("runs resume again --export resumed.csv"), 0);
    QCOMPARE(shell.read("resumed.csv"), shell.read("whole.csv"));
  }
};

TY_TEST(ControlTest)

}  // namespace ty::testing

#include "control_test.moc"
