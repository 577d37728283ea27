#include "engine/runner/pacing.h"

#include "tests/support/testing.h"

namespace ty::testing {

class PacingTest : public QObject {
  Q_OBJECT

 private slots:
  void calls_settle_between_20_and_50_ms() {
    Pacer pacer(int64_t{1} << 40, 0);
    for (const double step_seconds : {1e-6, 5e-3, 1e-4}) {
      for (int call = 0; call < 10; ++call)
        pacer.observe(pacer.next(0), static_cast<double>(pacer.next(0)) * step_seconds);
      const double call_seconds = static_cast<double>(pacer.next(0)) * step_seconds;
      QVERIFY2(call_seconds >= 0.02 && call_seconds <= 0.05, qPrintable(QString::number(call_seconds)));
    }
  }

  void a_slow_step_is_a_call_of_its_own() {
    Pacer pacer(1000, 0);
    pacer.observe(1, 60);
    QCOMPARE(pacer.next(1), 1);
  }

  void a_slow_first_call_is_soon_forgotten() {
    Pacer pacer(1'000'000, 0);
    pacer.observe(1, 30);
    for (int call = 0; call < 3; ++call) pacer.observe(pacer.next(0), static_cast<double>(pacer.next(0)) * 1e-4);
    QCOMPARE(pacer.next(0), 350);
  }

  void calls_end_at_each_snapshot_and_at_the_end() {
    Pacer pacer(10'007, 333);
    int64_t step = 0;
    int64_t snapshots = 0;
    while (step < 10'007) {
      const int64_t steps = pacer.next(step);
      pacer.observe(steps, 0);
      step += steps;
      snapshots += step % 333 == 0 ? 1 : 0;
    }
    QCOMPARE(step, 10'007);
    QCOMPARE(snapshots, 30);
  }

  void a_point_weighs_calls_by_their_steps() {
    CurveSampler sampler(1'000'000);
    QVERIFY(sampler.add({1, 10, 9}, 0.01));
    QCOMPARE(sampler.take()->loss, 9.0);
    QVERIFY(!sampler.add({100, 1000, 4}, 0.25));
    QVERIFY(sampler.add({400, 4000, 2}, 0.25));
    const MetricPoint point = *sampler.take();
    QCOMPARE(point.loss, 2.4);
    QCOMPARE(point.samples_per_second, 10'000.0);
    QVERIFY(!sampler.take());
  }
};

TY_TEST(PacingTest)

}  // namespace ty::testing

#include "pacing_test.moc"
