// How much a run's live page slows its training. The same run trains in turn with no window, and in one.
// Usage: TRAINYARD_TEST_DEVICE=gpu TRAINYARD_TEST_GRAPH=EDGES window_cost      Without a graph it takes a sample.

#include <fmt/format.h>

#include <QEventLoop>
#include <QLayout>

#include "tests/support/on_device.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/user.h"
#include "widgets/common/text.h"
#include "widgets/plot/plot.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

constexpr double kSecondsARun = 3;
constexpr int kRepeats = 3;

class PaintCounter : public QObject {
 public:
  int paints = 0;

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Paint) ++paints;
    return false;
  }
};

/// Returns how often the loss plot was painted meanwhile.
int train_in_window(const fs::path& workspace, const std::string& run) {
  PaintCounter counter;
  const User user(workspace);
  user.click("go_runs");
  user.double_click_row("runs", to_qt(run));
  user.find<Plot>("loss").layout()->itemAt(0)->widget()->installEventFilter(&counter);
  QEventLoop training;
  QObject::connect(&user.window(), &MainWindow::run_ended, &training, &QEventLoop::quit);
  user.click("resume");
  training.exec();
  return counter.paints;
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

}  // namespace

class WindowCost : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { testing::add_device_rows(); }

  void measure() {
    Device device;
    TY_PICK_DEVICE(device);
    const testing::Scratch scratch;
    const QString given = qEnvironmentVariable("TRAINYARD_TEST_GRAPH");
    const fs::path graph = given.isEmpty() ? write_villages(scratch.path()) : fs::absolute(to_path(given));
    const Services services(scratch / "workspace");
    const int64_t epochs = epochs_lasting(kSecondsARun, graph, device.id(), scratch / "trials");
    api::RunSpec spec = cpu_spec(services, "deepwalk", graph, {"epochs=" + std::to_string(epochs)});
    spec.set_devices(device.id());

    fmt::print("{}\n| window | training, s | pairs a second | paints of the loss |\n|---|---|---|---|\n", device.name);
    std::map<bool, std::vector<double>> speeds;
    for (int turn = 0; turn < 2 * kRepeats; ++turn) {
      // Each goes first in turn, since a device slows as it warms.
      const bool in_window = (turn + 1) / 2 % 2 == 1;
      const api::TrainRequest run = create_run(services, spec);
      const int paints = in_window ? train_in_window(scratch / "workspace", run.run()) : 0;
      const api::Run record = in_window ? run_named(services, run.run()) : train_to_end(services, run);
      QCOMPARE(record.status(), api::Run::FINISHED);
      speeds[in_window].push_back(static_cast<double>(record.samples()) / record.train_seconds());
      fmt::print("| {} | {:.3f} | {:.5g} | {} |\n", in_window ? "open" : "none", record.train_seconds(),
                 speeds[in_window].back(), paints);
      std::fflush(stdout);
    }
    fmt::print("By the medians, the window slows training by {:.2f}%.\n",
               100 * (1 - median_of(speeds[true]) / median_of(speeds[false])));
  }
};

TY_TEST(WindowCost)

}  // namespace ty::ui

#include "window_cost.moc"
