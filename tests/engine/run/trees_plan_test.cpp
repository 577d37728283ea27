#include "engine/data/sizes.h"
#include "engine/models/trees/family.h"
#include "engine/runner/planner.h"
#include "tests/support/testing.h"

namespace ty::testing {

class TreesPlanTest : public QObject {
  Q_OBJECT

  static constexpr int64_t kGiB = int64_t{1} << 30;

  /// For 16 million rows of 100 numbers.
  static Plan plan_on(const std::vector<Device>& devices, int64_t room, const std::string& assignment = "epochs=100",
                      const fs::path& source = {}) {
    DatasetProfile table = profile_with(TableSizes{.rows = 16'000'000});
    table.columns = {{"label", "number", 0, 2, true}};
    for (int at = 0; at < 100; ++at) table.columns.push_back({"c" + std::to_string(at), "number", 0, 4096});
    RunSpec spec{.model = "trees", .settings = trees::family().settings("trees")};
    for (const std::string& one : split_at(assignment, ';')) spec.settings.assign(one);
    spec.dataset.source = source;
    return make_plan(spec, trees::family(), table, {devices, room});
  }

 private slots:
  void a_table_is_paged_only_where_it_does_not_fit() {
    for (const Device& device : {Device(), Device{.index = 0}}) {
      const Plan roomy = plan_on({device}, 16 * kGiB);
      QVERIFY(roomy.arrangement.str().starts_with("What is held out is not learned from."));
      QVERIFY(roomy.fits && roomy.bytes_per_device > 1'600'000'000);
      const Plan tight = plan_on({device}, 2 * kGiB);
      QVERIFY(tight.fits && tight.bytes_per_device <= 2 * kGiB);
      TY_VERIFY_CONTAINS(QString::fromStdString(tight.arrangement.str()), "Holding the quantised table would take");
      QVERIFY((device.is_gpu() ? tight.host_bytes - roomy.host_bytes : tight.disk_bytes - roomy.disk_bytes) >=
              1'600'000'000);
    }
  }

  void the_plan_is_near_what_a_gpu_was_seen_to_hold_data() {
    QTest::addColumn<int>("cap_gib");
    QTest::addColumn<double>("measured_gib");
    QTest::newRow("whole") << 16 << 2.90;
    QTest::newRow("paged") << 2 << 1.52;
  }
  void the_plan_is_near_what_a_gpu_was_seen_to_hold() {
    QFETCH(const int, cap_gib);
    QFETCH(const double, measured_gib);
    const Plan plan = plan_on({Device{.index = 0}}, cap_gib * kGiB);
    QVERIFY(std::abs(static_cast<double>(plan.bytes_per_device) / kGiB / measured_gib - 1) < 0.1);
  }

  void a_validation_table_is_sized_by_all_parts() {
    const Scratch folder;
    fs::create_directory(folder / "parts");
    for (const char* part : {"parts/1.csv", "parts/2.csv"}) write_file(folder / part, std::string(80, '1'));
    write_file(folder / "whole.csv", std::string(160, '1'));
    write_file(folder / "check.csv", "1");
    const auto bytes_for = [&](const char* source) {
      return plan_on({Device{.index = 0}}, 16 * kGiB, "validation=" + (folder / "check.csv").string(), folder / source)
          .bytes_per_device;
    };
    QCOMPARE(bytes_for("parts"), bytes_for("whole.csv"));
    QVERIFY(bytes_for("parts") < bytes_for("gone.csv"));
  }

  void several_gpus_need_leave_to_open_ports() {
    const std::vector<Device> two = {{.index = 0}, {.index = 1}};
    const Plan careful = plan_on(two, 16 * kGiB);
    QCOMPARE(careful.ranks.size(), 1);
    QCOMPARE(careful.spec.devices, "0,1");
    TY_VERIFY_CONTAINS(QString::fromStdString(careful.warnings.at(0).str()), "open_ports=true");
    QCOMPARE(plan_on(two, 16 * kGiB, "open_ports=true").ranks.size(), 2);
  }

  void without_paging_the_plan_offers_it_or_more_gpus() {
    const Plan plan = plan_on({Device{.index = 0}}, 5 * kGiB / 2, "external_memory=never; open_ports=true");
    QVERIFY(!plan.fits && plan.devices_needed > 1);
    QCOMPARE(plan.offers.at(1).assignments, std::vector<std::string>{"external_memory=always"});
    QVERIFY(plan_on(std::vector(plan.devices_needed, Device{.index = 0}), 5 * kGiB / 2,
                    "external_memory=never; open_ports=true")
                .fits);
  }
};

TY_TEST(TreesPlanTest)

}  // namespace ty::testing

#include "trees_plan_test.moc"
