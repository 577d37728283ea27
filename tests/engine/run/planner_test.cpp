#include "engine/runner/planner.h"

#include "engine/data/sizes.h"
#include "engine/device/link.h"
#include "engine/models/graph/family.h"
#include "tests/engine/run/fake_family.h"

namespace ty::testing {

class PlannerTest : public QObject {
  Q_OBJECT

  Plan plan_for(const Resources& resources, const std::vector<std::string>& assignments) {
    return make_plan(bench_.spec(assignments), bench_.family, bench_.dataset.profile, resources);
  }

  /// For DeepWalk on a million nodes, whose tables take a gigabyte.
  static Plan graph_plan(int gpus, const std::vector<std::string>& assignments, Resources resources = {}) {
    const DatasetProfile profile =
        profile_with(GraphSizes{.nodes = 1'000'000, .edges = 5'000'000, .both_ways_entries = 10'000'000});
    RunSpec spec{.model = "deepwalk", .settings = graph::family().settings("deepwalk")};
    for (const std::string& assignment : assignments) spec.settings.assign(assignment);
    for (int index = 0; index < gpus; ++index) resources.devices.push_back({.index = index, .processors = 132});
    if (resources.device_bytes == 0) resources.device_bytes = int64_t{80} << 30;
    return make_plan(spec, graph::family(), profile, resources);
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
    TY_VERIFY_CONTAINS(QString::fromStdString(short_by_one.problem.str()), "GPU memory");
    QCOMPARE(on_gpu_with(kCudaContextBytes).devices_needed, 0);
  }

  void the_fewest_gpus_that_fit_are_found_and_offered() {
    constexpr int64_t kLibraries = kCudaContextBytes + kLinkBytes;
    const auto needed = [&](int64_t room, int picked = 1) {
      return plan_for({std::vector(picked, Device{.index = 0}), kLibraries + room}, {"width=2100000000"});
    };
    QCOMPARE(needed(1'050'000'000).devices_needed, 2);
    QCOMPARE(needed(1'049'999'999).devices_needed, 3);
    QCOMPARE(needed(350'000'000).devices_needed, 6);
    QCOMPARE(needed(299'999'999).devices_needed, 0);
    QCOMPARE(needed(350'000'000).offers.at(0).devices, 6);
    TY_VERIFY_CONTAINS(needed(350'000'000, 5).problem.str().c_str(), "On 6 such GPUs it fits.");
    const Plan spare = needed(350'000'000, 7);
    QVERIFY(spare.fits && spare.offers.empty());
    QCOMPARE(spare.devices_needed, 6);
    QCOMPARE(spare.bytes_per_device, kLibraries + 300'000'000);
  }

  void it_says_when_fewer_gpus_would_be_faster() {
    const Plan four = graph_plan(4, {"epochs=4000"});
    QVERIFY(four.fits && four.devices.size() == 4 && graph_plan(1, {"epochs=4000"}).seconds < four.seconds);
    TY_VERIFY_CONTAINS(four.warnings.at(0).str().c_str(), "One GPU would be faster");
    QCOMPARE(four.offers.at(0).devices, 1);

    const Plan lengthy = graph_plan(4, {"epochs=400000"});
    QVERIFY(lengthy.warnings.empty() && lengthy.offers.empty());
    const Plan linked = graph_plan(4, {"epochs=4000"}, {.nvlink = true});
    QVERIFY(linked.warnings.empty() && linked.seconds < four.seconds / 2);
  }

  void fewer_gpus_are_offered_only_if_the_run_fits_them() {
    const Plan cut = graph_plan(8, {"epochs=4000", "dim=1024", "precision=fp32"}, {.device_bytes = int64_t{7} << 30});
    QCOMPARE(cut.devices_needed, 2);
    QCOMPARE(cut.offers.at(0).devices, 2);
    TY_VERIFY_CONTAINS(cut.notice.str().c_str(), "2 GPUs would be faster");
  }

  void the_mildest_saving_that_is_enough_is_offered() {
    const auto offers = [&](int64_t room) {
      return plan_for({{Device{.index = 0}}, kCudaContextBytes + room}, {"width=5000"}).offers;
    };
    QCOMPARE(offers(4000).at(0).assignments, std::vector<std::string>{"width=4000"});
    QCOMPARE(offers(3999).at(0).assignments, std::vector<std::string>{"width=1000"});
    QVERIFY(offers(999).empty());
  }

  void memory_that_others_hold_is_worth_waiting_for() {
    Resources resources{.devices = {Device{.index = 0}}, .idle_device_bytes = kCudaContextBytes + 5000};
    QVERIFY(plan_for(resources, {"width=5000"}).fits_when_free);
    QVERIFY(!plan_for(resources, {"width=5001"}).fits_when_free);
    resources.host_bytes = 1;
    QVERIFY(!plan_for(resources, {"width=5000"}).fits_when_free);
    resources.idle_host_bytes = INT64_MAX;
    QVERIFY(plan_for(resources, {"width=5000"}).fits_when_free);
    resources.host_bytes.reset();
  }

  void ranks_that_share_a_gpu_or_a_machine_add_up() {
    const Plan shared = plan_for({{Device{.index = 0}}, INT64_MAX}, {"width=3001", "ranks_per_device=3"});
    QCOMPARE(shared.ranks.size(), 3);
    QCOMPARE(shared.bytes_per_device, kCudaContextBytes + 3 * 1001);
    const Resources cluster{
        .devices = std::vector<Device>(3), .device_bytes = INT64_MAX, .hosts = {"ash", "birch", "ash"}};
    QCOMPARE(plan_for(cluster, {}).host_bytes, 100 + 10);
  }

  void more_gpus_than_the_model_can_use_are_refused() {
    TY_VERIFY_CONTAINS(message_of([&] { plan_for({std::vector(8, Device{.index = 0}), INT64_MAX}, {}); }), "at most 7");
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
