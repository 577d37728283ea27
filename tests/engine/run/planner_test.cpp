#include "engine/run/planner.h"

#include "tests/engine/run/fake_family.h"

namespace ty::testing {

class PlannerTest : public QObject {
  Q_OBJECT

  Plan plan_for(const Resources& resources, const std::vector<std::string>& assignments) {
    return make_plan(bench_.spec(assignments), bench_.family, bench_.dataset.profile, resources);
  }

  FakeBench bench_;

 private slots:
  void a_gpu_must_hold_the_trainer_and_the_context() {
    const auto on_gpu_with = [&](int64_t bytes) { return plan_for({{Device{.index = 0}}, bytes}, {"width=5000"}); };
    const Plan exact = on_gpu_with(kCudaContextBytes + 5000);
    QVERIFY(exact.fits);
    QCOMPARE(exact.bytes_per_device, kCudaContextBytes + 5000);
    QCOMPARE(exact.devices_needed, 1);

    const Plan short_by_one = on_gpu_with(kCudaContextBytes + 4999);
    QVERIFY(!short_by_one.fits);
    QCOMPARE(short_by_one.devices_needed, 2);
    TY_VERIFY_CONTAINS(QString::fromStdString(short_by_one.problem.str()), "GPU memory");
    QCOMPARE(on_gpu_with(kCudaContextBytes).devices_needed, 0);
  }

  void more_gpus_than_the_model_can_use_are_refused() {
    TY_VERIFY_CONTAINS(message_of([&] { plan_for({{Device{.index = 0}, Device{.index = 1}}, INT64_MAX}, {}); }),
                       "at most 1");
  }

  void the_cpu_needs_main_memory_only() {
    QCOMPARE(plan_for({{Device{}}, 5000, 5000}, {"width=5000"}).bytes_per_device, 5000);
    QVERIFY(plan_for({{Device{}}, 5000, 5000}, {"width=5000"}).fits);
    QVERIFY(!plan_for({{Device{}}, 5000, 5000}, {"width=5001"}).fits);
  }

  void the_disk_holds_those_kept_the_best_and_the_one_being_written() {
    const Resources resources{{Device{}}, 5000, 5000, 2999};
    QCOMPARE(plan_for(resources, {}).disk_bytes, 1000);
    QCOMPARE(plan_for(resources, {"snapshot_every_steps=25"}).disk_bytes, 2000);
    const Plan many = plan_for(resources, {"snapshot_every_steps=1", "keep_snapshots=2"});
    QCOMPARE(many.disk_bytes, 4000);
    TY_VERIFY_CONTAINS(QString::fromStdString(many.problem.str()), "disk space");
  }
};

TY_TEST(PlannerTest)

}  // namespace ty::testing

#include "planner_test.moc"
