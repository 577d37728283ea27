#include <csignal>

#include "tests/app/program.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

/// What the runs of a sweep's reply have for `key`, sorted as text.
QStringList swept_values(const Outcome& sweep, const QString& key) {
  QStringList values;
  for (const auto& run : sweep["runs"].toArray()) values << run.toObject()["values"].toObject()[key].toString();
  values.sort();
  return values;
}

}  // namespace

class SweepTest : public QObject {
  Q_OBJECT

  Device device_;

  QString sweep(const QString& options) const {
    return QString("sweep deepwalk cliques.txt --devices ") + device_.id().c_str() + " " + options;
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void a_grid_trains_every_point_with_every_seed() {
    const Shell shell;
    const Outcome outcome = shell.run(sweep("--name grid --set epochs=20 --vary dim=4,8,8.0 --vary seed=1..3"));
    TY_VERIFY_EXIT(outcome, 0);
    QCOMPARE(outcome["finished"], 6);
    QCOMPARE(swept_values(outcome, "dim"), QStringList({"4", "4", "4", "8", "8", "8"}));
    QCOMPARE(swept_values(outcome, "seed"), QStringList({"1", "1", "2", "2", "3", "3"}));
    QCOMPARE(outcome["groups"].toArray().size(), 2);
    QCOMPARE(outcome["groups"][0]["metrics"]["loss"]["count"], 3);
    QCOMPARE(shell.run("sweeps show grid")["best"], outcome["runs"][0]["name"]);
    QCOMPARE(shell.run("sweeps list")["sweeps"][0]["ended"], 6);
    QCOMPARE(shell.run("runs list --search grid")["runs"].toArray().size(), 6);
  }

  void random_trials_stay_in_range_and_follow_from_the_seed() {
    const Shell shell;
    const QString line = sweep("--set epochs=5 --set dim=4 --trials 4 --vary learning_rate=0.001..0.1:log");
    const Outcome first = shell.run(line);
    TY_VERIFY_EXIT(first, 0);
    const QStringList rates = swept_values(first, "learning_rate");
    QCOMPARE(QSet(rates.begin(), rates.end()).size(), 4);
    for (const QString& rate : rates) QVERIFY2(rate.toDouble() >= 0.001 && rate.toDouble() <= 0.1, qPrintable(rate));
    QCOMPARE(swept_values(shell.run(line), "learning_rate"), rates);
    QVERIFY(swept_values(shell.run(line + " --seed 2"), "learning_rate") != rates);
  }

  void a_weak_run_is_stopped_and_can_be_resumed() {
    const Shell shell;
    const Outcome outcome = shell.run(sweep(
        "--set dim=8 --set epochs=400 --set batch_size=91 --stop-weak --metric loss --vary learning_rate=0.02,0.025,0.03,1e-6"));
    TY_VERIFY_EXIT(outcome, 0);
    QCOMPARE(outcome["finished"], 3);
    const QJsonValue weak = outcome["runs"][3];
    QCOMPARE(weak["stopped_early"], true);
    QCOMPARE(weak["values"]["learning_rate"].toString().toDouble(), 1e-6);
    QVERIFY(weak["step"].toInteger() <= weak["total_steps"].toInteger() / 2);

    const Outcome resumed = shell.run("runs resume \"" + weak["name"].toString() + "\"");
    TY_VERIFY_EXIT(resumed, 0);
    QCOMPARE(resumed["status"], "finished");
    QCOMPARE(resumed["stopped_early"], false);
  }

  void an_interrupted_sweep_goes_on() {
    const Shell shell;
    const auto sweeping = shell.start(sweep("--name long --set dim=4 --set batch_size=91 --vary epochs=1e9,5,6"));
    QTRY_VERIFY_WITH_TIMEOUT(shell.run("sweeps show long")["status"] == "running", 60'000);
    sweeping->send_signal(SIGINT);
    const Outcome outcome = sweeping->wait();
    TY_VERIFY_EXIT(outcome, 1);
    QCOMPARE(outcome["status"], "interrupted");

    const QString endless = shell.run("runs list --search interrupted")["runs"][0]["name"].toString();
    TY_VERIFY_EXIT(shell.run("runs remove \"" + endless + "\""), 0);
    const Outcome resumed = shell.run("sweeps resume long");
    TY_VERIFY_EXIT(resumed, 0);
    QCOMPARE(resumed["finished"], 2);
  }

  void a_wrong_sweep_makes_no_run_data() {
    QTest::addColumn<QString>("options");
    QTest::addColumn<QString>("cause");
    QTest::newRow("no such setting") << "--vary dimm=4,8" << "dimm";
    QTest::newRow("out of range") << "--vary dim=4,99999" << "99999";
    QTest::newRow("twice") << "--vary dim=4,8 --vary DIM=16" << "varied twice";
    QTest::newRow("range in a grid") << "--vary learning_rate=0.01..0.1" << "random trials";
    QTest::newRow("backwards") << "--trials 2 --vary learning_rate=0.1..0.01" << "not a range";
    QTest::newRow("too many") << "--vary dim=2..500 --vary seed=1..500" << "at most 1000";
  }
  void a_wrong_sweep_makes_no_run() {
    QFETCH(const QString, options);
    QFETCH(const QString, cause);
    const Shell shell;
    const Outcome outcome = shell.run(sweep(options));
    TY_VERIFY_EXIT(outcome, 2);
    TY_VERIFY_CONTAINS(outcome["error"].toString(), cause);
    QCOMPARE(shell.run("runs list")["runs"].toArray().size(), 0);
  }
};

TY_TEST(SweepTest)

}  // namespace ty::testing

#include "sweep_test.moc"
