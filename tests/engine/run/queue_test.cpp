#include "engine/service/internal/placement.h"
#include "engine/service/messages.h"

#include "tests/support/testing.h"

namespace ty::testing {

class QueueTest : public QObject {
  Q_OBJECT

  struct QueuedRun {
    std::string name;
    std::vector<std::string> devices;
    int count = 1;
  };

  /// GPU 2 is nearly full. "large" would fit it if it were free, and "huge" fits nowhere.
  static QStringList starts(const std::vector<QueuedRun>& queue, const DeviceHolders& busy = {}) {
    const auto plan = [](const std::string& run, const std::string& devices) {
      if (run == "broken") throw InputError(Text::verbatim("gone"));
      return Plan{.fits = run != "huge" && (run != "large" || devices.find('2') == std::string::npos),
                  .fits_when_free = run != "huge",
                  .bytes_per_device = 1};
    };
    std::vector<api::TrainRequest> requests;
    for (const QueuedRun& run : queue) {
      requests.emplace_back().set_run(run.name);
      add_all(requests.back().mutable_device_choices(), run.devices);
      requests.back().set_device_count(run.count);
    }
    QStringList words;
    for (const QueuePlacement& placed : place_queue(requests, busy, plan)) {
      words << QString::fromStdString(placed.devices.empty() ? placed.wait.str().substr(10, 3) : placed.devices);
    }
    return words;
  }

  const std::vector<std::string> any_ = {"0", "1", "2"};

 private slots:
  void runs_go_side_by_side_on_the_free_devices() {
    QCOMPARE(starts({{"a", any_}, {"b", any_}, {"c", any_}}, {{"1", "other"}}), QStringList({"0", "2", "its"}));
    QCOMPARE(starts({{"a", any_, 2}, {"b", any_}, {"c", {"cpu"}}}), QStringList({"0,1", "2", "cpu"}));
    QCOMPARE(starts({{"a", {"10"}}, {"b", {"1"}}, {"c", {"0"}}}), QStringList({"10", "1", "0"}));
  }

  void a_run_waits_until_its_plan_fits() {
    QCOMPARE(starts({{"large", {"2"}}}), QStringList({"mem"}));
    QCOMPARE(starts({{"large", {"2", "0"}}}), QStringList({"0"}));
  }

  void a_waiting_run_is_not_passed_on_its_own_devices() {
    QCOMPARE(starts({{"wide", {"0", "1"}, 2}, {"b", {"1"}}, {"c", {"2"}}}, {{"0", "other"}}),
             QStringList({"its", "its", "2"}));
  }

  void a_run_that_can_never_start_does_not_hold_the_queue() {
    QCOMPARE(starts({{"huge", {"0"}}, {"broken", {"1"}}}), QStringList({"0", "1"}));
  }
};

TY_TEST(QueueTest)

}  // namespace ty::testing

#include "queue_test.moc"
