#include <cmath>

#include "tests/engine/run/fake_family.h"

namespace ty::testing {

class DivergenceTest : public QObject {
  Q_OBJECT

  /// A run with a snapshot every ten steps, whose trainer ends a call at each step and tells its rate.
  RunFolder create(FakeBench& bench, const std::string& setting = "steps=50") {
    bench.family.validate_every = 1;
    bench.family.on_trainer = [this](const RunSpec& spec) { rate_ = std::stod(*spec.settings.get("learning_rate")); };
    return bench.create("run", {"snapshot_every_steps=10", setting});
  }

  double rate_ = 0;

 private slots:
  void the_run_rolls_back_and_lowers_its_rate_data() {
    QTest::addColumn<double>("loss");
    QTest::newRow("nan") << std::nan("");
    QTest::newRow("infinite") << HUGE_VAL;
    QTest::newRow("huge") << 1e20;
    QTest::newRow("high for long") << 87.3;
  }
  void the_run_rolls_back_and_lowers_its_rate() {
    QFETCH(const double, loss);
    FakeBench bench;
    const RunFolder folder = create(bench);
    bench.family.on_step = [&](int64_t step) { return step >= 25 && rate_ > 0.1 ? loss : 1.0; };
    const Bench::Trained result = bench.train("run");
    QCOMPARE(result.record.metrics.at("sum"), sum_to(50));
    QCOMPARE(result.reply.notices_size(), 2);
    QCOMPARE(folder.record().events.size(), 2);
    QCOMPARE(folder.record().events[1].step, 20);
    QCOMPARE(bench.run_spec("run").settings.get("learning_rate"), "0.0625");
    QCOMPARE(curve_of(folder).size(), 50);
    for (const MetricPoint& point : curve_of(folder)) QCOMPARE(point.loss, 1.0);
  }

  void a_snapshot_that_had_gone_wrong_is_set_aside() {
    FakeBench bench;
    const RunFolder folder = create(bench);
    // What the first trainer saves at step 20 is ruined, whatever the rate.
    std::stop_source interrupt;
    int64_t first_step = 0;
    int64_t last_step = -1;
    bench.family.on_step = [&](int64_t step) {
      if (std::exchange(last_step, step) != step - 1) first_step = step;
      if (first_step == 11 && step == 15) interrupt.request_stop();
      return step > 20 && first_step != 11 ? 87.3 : 1.0;
    };
    const RunRecord record = bench.train("run", {.interrupt = interrupt.get_token()}).record;
    QCOMPARE(record.events.size(), 2);
    QCOMPARE(record.events[1].step, 10);
    QCOMPARE(snapshot_steps(folder), (Steps{10, 15}));
  }

  void one_odd_batch_is_no_divergence() {
    FakeBench bench;
    create(bench);
    bench.family.on_step = [](int64_t step) { return step % 7 == 0 ? 500.0 : 1.0; };
    QVERIFY(bench.train("run").record.events.empty());
  }

  void retries_are_bounded_data() {
    QTest::addColumn<int>("retries");
    QTest::newRow("none") << 0;
    QTest::newRow("three") << 3;
  }
  void retries_are_bounded() {
    QFETCH(const int, retries);
    FakeBench bench;
    const RunFolder folder = create(bench, "divergence_retries=" + std::to_string(retries));
    int failures = 0;
    bench.family.on_step = [&](int64_t step) { return step == 25 && ++failures > 0 ? std::nan("") : 1.0; };
    TY_VERIFY_CONTAINS(message_of<Diverged>([&] { bench.train("run"); }), "diverged");
    QCOMPARE(failures, retries + 1);
    QCOMPARE(folder.record().status, RunStatus::failed);
    QCOMPARE(folder.record().metrics.at("loss"), 1.0);
    QCOMPARE(snapshot_steps(folder), (Steps{10, 20}));
    QCOMPARE(bench.run_spec("run").settings.get("learning_rate"), "1");

    bench.family.on_step = [](int64_t /*step*/) { return 1.0; };
    const RunRecord record = bench.train("run").record;
    QCOMPARE(record.metrics.at("sum"), sum_to(50));
    QVERIFY(record.problem.empty());
    QCOMPARE(curve_of(folder).size(), 50);
  }

  void weights_that_are_not_finite_are_neither_saved_nor_exported_data() {
    QTest::addColumn<QString>("setting");
    QTest::newRow("staged") << "steps=5";
    QTest::newRow("in chunks") << "staging_mib=0";
  }
  void weights_that_are_not_finite_are_neither_saved_nor_exported() {
    QFETCH(const QString, setting);
    FakeBench bench;
    const RunFolder folder = create(bench, setting.toStdString());
    bench.family.on_state = [] { return NAN; };
    const Training options{.export_to = bench.scratch / "out.sum"};
    TY_VERIFY_CONTAINS(message_of<Diverged>([&] { bench.train("run", options); }), "\"weight\"");
    QVERIFY(snapshot_steps(folder).empty());
    QVERIFY(!fs::exists(options.export_to));
  }
};

TY_TEST(DivergenceTest)

}  // namespace ty::testing

#include "divergence_test.moc"
