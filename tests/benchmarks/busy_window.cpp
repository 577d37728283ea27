// How long the window takes to open a large workspace, and how long each action keeps its thread from the next event.
// Usage: TRAINYARD_WORKSPACE=DIR busy_window      An absent DIR is filled first, which takes 700 MB.

#include <fmt/format.h>

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QTabBar>
#include <QThread>
#include <QWheelEvent>
#include <cmath>
#include <ctime>

#include "engine/workspace/naming.h"
#include "engine/workspace/run_files.h"
#include "tests/support/testing.h"
#include "tests/widgets/requests.h"
#include "widgets/plot/overlay_plot.h"
#include "widgets/table/table.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

constexpr int kDatasets = 1000;
constexpr int kRuns = 10'000;
constexpr int64_t kLongCurve = 10'000'000;
constexpr const char* kLaunchedAt = "TRAINYARD_LAUNCHED_AT";

double clock_ms(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

void write_curve(const fs::path& folder, int64_t points, int seed) {
  const fs::path file = folder / run_files::kMetrics;
  write_file(file, run_files::kMetricsHeader, Durability::cached);
  std::string lines;
  for (int64_t step = 1; step <= points; ++step) {
    const auto at = static_cast<double>(step);
    const double loss =
        0.3 + 0.01 * (seed % 9) + std::exp(-5 * at / static_cast<double>(points)) + 0.05 * std::sin(at * at);
    lines += run_files::encode_point({step, at / 100, loss, 1e6, 1 << 20});
    if (lines.size() > (1 << 20) || step == points) append_to_file(file, std::exchange(lines, {}));
  }
}

/// One run is trained. The others are made from its files, with scores and curves of their own.
void fill_workspace(const fs::path& root) {
  const Services services(root);
  fs::create_directories(root / "sources");
  for (int at = 0; at < kDatasets; ++at) {
    const fs::path source = root / "sources" / fmt::format("graph-{}.txt", at);
    write_file(source, fmt::format("a b\nb c\nc n{}\n", at), Durability::cached);
    api::ImportRequest request;
    request.set_source(source);
    request.set_kind("graph");
    services.datasets.add(request);
  }
  const api::RunSpec spec = cpu_spec(services, "deepwalk", root / "sources" / "graph-0.txt");
  const RunFolder trained(train_to_end(services, create_run(services, spec, "long")).path());
  RunRecord record = trained.record();
  write_curve(trained.path(), kLongCurve, 0);
  RunOrigin origin = trained.origin();
  for (origin.number = 2; origin.number <= kRuns; ++origin.number) {
    origin.name = fmt::format("run-{}", origin.number);
    const fs::path folder = root / "runs" / run_folder_name(origin.number, origin.name);
    record.metrics["link_auc"] = 0.75 + 0.2 * std::sin(static_cast<double>(origin.number));
    fs::create_directories(folder);
    fs::copy_file(trained.spec_file(), RunFolder(folder).spec_file());
    write_file(folder / run_files::kOrigin, run_files::encode_origin(origin), Durability::cached);
    write_file(folder / run_files::kStatus, run_files::encode_status(record), Durability::cached);
    write_curve(folder, 200, static_cast<int>(origin.number));
  }
  services.runs.list();
}

class Bench {
 public:
  explicit Bench(MainWindow& window) : window_(window) {}

  template <class Widget>
  Widget* shown(const QString& name) const {
    for (QWidget* widget : window_.findChildren<QWidget*>(name)) {
      if (widget->isVisible() && widget->isEnabled()) return qobject_cast<Widget*>(widget);
    }
    return nullptr;
  }

  int rows_of(const char* table) const {
    if (shown<Table>(table) == nullptr) return -1;
    const auto& model = *static_cast<const RowsModel*>(shown<Table>(table)->model());
    int rows = 0;
    for (int at = 0; at < model.rowCount(); ++at) rows += model.is_heading(at) ? 0 : 1;
    return rows;
  }
  std::function<void()> click(const char* name) const {
    return [this, name] { shown<QAbstractButton>(name)->click(); };
  }

  /// A block is the action itself, or one pass of the event loop until `done` holds and for `rest_ms` after that.
  static void measure(
      const char* what, const std::function<void()>& action, const std::function<bool()>& done = [] { return true; },
      double rest_ms = 300) {
    constexpr double kPatienceMs = 120'000;
    double longest_cpu = 0;
    double longest_wall = 0;
    const auto time = [&](const std::function<void()>& work) {
      const double cpu = clock_ms(CLOCK_THREAD_CPUTIME_ID);
      const double wall = clock_ms(CLOCK_MONOTONIC);
      work();
      longest_cpu = std::max(longest_cpu, clock_ms(CLOCK_THREAD_CPUTIME_ID) - cpu);
      longest_wall = std::max(longest_wall, clock_ms(CLOCK_MONOTONIC) - wall);
    };
    const double began = clock_ms(CLOCK_MONOTONIC);
    const auto pass = [&] {
      time([] { QCoreApplication::processEvents(); });
      time([] { QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); });
      QThread::msleep(5);
      if (clock_ms(CLOCK_MONOTONIC) - began > kPatienceMs) qFatal("Gave up on: %s", what);
    };
    time(action);
    do {
      pass();
    } while (!done());
    const double ended = clock_ms(CLOCK_MONOTONIC);
    while (clock_ms(CLOCK_MONOTONIC) < ended + rest_ms) pass();
    fmt::print("| {} | {:.0f} | {:.0f} | {:.0f} |\n", what, longest_cpu, longest_wall, ended - began);
    std::fflush(stdout);
  }

  void use_datasets() const {
    measure("Search the datasets", search("graph-7"), [this] { return rows_of("datasets") == 111; });
    measure("Clear that search", search(""), [this] { return rows_of("datasets") == kDatasets; }, 2500);
    measure("Open the new-run form", click("new_run"), [this] { return shown<QWidget>("start") != nullptr; });
    measure(
        "Choose another model",
        [this] {
          auto* models = shown<QComboBox>("model");
          models->setCurrentIndex(models->findData("line"));
          emit models->activated(models->currentIndex());
        },
        [this] { return shown<QWidget>("start") != nullptr; });
  }

  void use_run_list() const {
    measure("List the runs", click("go_runs"), [this] { return rows_of("runs") == kRuns; });
    Table* table = shown<Table>("runs");
    measure("Sort by name", [=] { table->sortByColumn(0, Qt::AscendingOrder); });
    measure("Sort by score", [=] { table->sortByColumn(6, Qt::DescendingOrder); });
    measure("Scroll to the end", [=] { table->scrollToBottom(); });
    measure("Select all", [=] { table->selectAll(); });
    measure("Sort with all selected", [=] { table->sortByColumn(0, Qt::AscendingOrder); });
    measure("Search the runs", search("run-77"), [this] { return rows_of("runs") == 111; });
    measure("Clear that search", search(""), [this] { return rows_of("runs") == kRuns; });
    measure("Leave the list open for 15 s", [] {}, [] { return true; }, 15'000);
  }

  void use_long_curve() const {
    Table* table = shown<Table>("runs");
    measure(
        "Open the run with the long curve", [=] { emit table->opened("long"); },
        [this] {
          // A finished run opens on its results.
          if (auto* views = shown<QTabBar>("views")) views->setCurrentIndex(0);
          return shown<Plot>("loss") != nullptr && !shown<Plot>("loss")->curve().empty();
        });
    measure("Zoom that curve", [this] {
      QWheelEvent wheel({300, 100}, {}, {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
      QApplication::sendEvent(shown<Plot>("loss")->childAt(300, 100), &wheel);
    });
    measure("Show it on a log scale", click("log_scale"));
    measure("Open the export pane", click("export"));
    measure("Go back to the list", click("go_runs"));
    if (shown<QAbstractButton>("grouped") != nullptr)
      measure("List them without groups", click("grouped"), [=] { return table->model()->rowCount() == kRuns; });
    measure("Select 1,000 runs", [=] {
      const QAbstractItemModel& rows = *table->model();
      table->selectionModel()->select({rows.index(0, 0), rows.index(999, 0)},
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    });
    measure("Compare them", click("compare"), [this] { return rows_of("compared") == 1000; });
    measure("Draw twelve of them apart", click("mean_over_seeds"),
            [this] { return shown<OverlayPlot>("curves")->overlay().series.size() == 12; });
  }

  void use_the_rest() const {
    measure("Show the devices", click("go_devices"));
    measure("Open the help", click("help"), [this] { return shown<QWidget>("manual") != nullptr; });
    measure("Measure the disk", click("go_preferences"), [this] { return rows_of("largest_runs") > 0; });
    measure("Switch the theme", click("contrast"));
  }

 private:
  std::function<void()> search(const QString& text) const {
    return [this, text] { shown<QLineEdit>("search")->setText(text); };
  }

  MainWindow& window_;
};

}  // namespace

class BusyWindow : public QObject {
  Q_OBJECT

 private slots:
  void measure() {
    QVERIFY2(qEnvironmentVariableIsSet("TRAINYARD_WORKSPACE"), "Name a folder in TRAINYARD_WORKSPACE.");
    const fs::path root = Services().storage.root().value();
    if (!qEnvironmentVariableIsSet(kLaunchedAt)) {
      if (!fs::exists(root)) fill_workspace(root);
      // A new process, so that the time to open includes loading the libraries and the fonts.
      qputenv(kLaunchedAt, QByteArray::number(clock_ms(CLOCK_MONOTONIC), 'f'));
      QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath()), 0);
      return;
    }
    MainWindow window(std::make_shared<Services>(root));
    const Bench bench(window);
    double load = 0;
    getloadavg(&load, 1);
    fmt::print(
        "Load average: {:.1f}\n| action | longest block, CPU ms | longest block, wall ms | done after, ms |\n|---|---|---|---|\n",
        load);
    Bench::measure(
        "Show the window and the datasets", [&] { window.show(); },
        [&] { return bench.rows_of("datasets") == kDatasets; }, 0);
    window.repaint();
    const double opened = clock_ms(CLOCK_MONOTONIC) - qgetenv(kLaunchedAt).toDouble();
    const double opened_cpu = clock_ms(CLOCK_PROCESS_CPUTIME_ID);
    bench.use_datasets();
    bench.use_run_list();
    bench.use_long_curve();
    bench.use_the_rest();
    fmt::print("From the launch until the datasets are drawn: {:.0f} ms, with {:.0f} ms of CPU.\n", opened, opened_cpu);
  }
};

TY_TEST(BusyWindow)

}  // namespace ty::ui

#include "busy_window.moc"
