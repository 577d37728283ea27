#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <cmath>

#include "engine/workspace/run_folder.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/sample_run.h"
#include "widgets/forms/setting_values.h"
#include "widgets/new_run/new_run_page.h"
#include "widgets/plot/overlay_plot.h"
#include "widgets/table/table.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

/// "small-1" and "small-2" differ in their seeds, and "large" in its dimension.
void train_three(const fs::path& workspace) {
  const Services services(workspace);
  api::RunSpec spec = cpu_spec(services, "deepwalk", write_villages(workspace / "samples"), {"epochs=40"});
  for (const auto& [name, dim, seed] : {std::tuple("small-1", "4", 1), {"small-2", "4", 2}, {"large", "16", 1}}) {
    (*spec.mutable_settings())["dim"] = dim;
    spec.set_seed(seed);
    train_to_end(services, create_run(services, spec, name));
  }
}

void with_three_runs(const std::function<void(const User&, const testing::Scratch&, const Services&)>& steps) {
  const testing::Scratch scratch;
  play([&] {
    train_three(scratch / "workspace");
    const User user(scratch / "workspace");
    user.click("go_runs");
    user.wait_to_read("3 runs in this workspace");
    steps(user, scratch, user.services());
  });
}

/// Everything in a resolved spec that decides what a run computes.
auto outcome_of(const api::RunSpec& spec) {
  return std::tuple(spec.model(), spec.dataset().name(), spec.dataset().fingerprint(),
                    values_of(spec.dataset().options()), spec.seed(), values_of(spec.settings()));
}

size_t dots_in(const Overlay& overlay) {
  size_t dots = 0;
  for (const Series& series : overlay.series) dots += series.points.mean.size();
  return dots;
}

QColor dot_of(const User& user, const QString& run) {
  const auto place = static_cast<int>(user.column_of("compared", 0).indexOf(run));
  return user.find<Table>("compared").model()->index(place, 0).data(RowsModel::kDotRole).value<QColor>();
}

/// Invalid if no series is named after the run.
QColor colour_in(const Overlay& overlay, const QString& run) {
  for (const Series& series : overlay.series) {
    if (!series.names.filter(run).isEmpty()) return series.colour;
  }
  return {};
}

}  // namespace

class CompareTest : public QObject {
  Q_OBJECT

 private slots:
  void a_band_is_the_mean_and_deviation_of_the_curves_that_reach() {
    const Band band = band_of({{{0, 0}, {4, 8}}, {{0, 2}, {2, 6}}, {}}, 5);
    QVERIFY(band.mean == Curve({{0, 1}, {1, 3}, {2, 5}, {3, 6}, {4, 8}}));
    QCOMPARE(band.high[1].y, 3 + std::sqrt(2.0));
    QCOMPARE(band.low[1].y, 3 - std::sqrt(2.0));
    QCOMPARE(band.low[3].y, 6.0);
    QVERIFY(band_of({{}, {}}, 5).mean.empty());
    QVERIFY(averaged({{0, 1}, {1, 3}, {3, 5}, {4, 9}}, 2) == Curve({{0.5, 2}, {3.5, 7}}));
  }

  void runs_are_tagged_searched_sorted_and_removed_together() {
    with_three_runs([](const User& user, const testing::Scratch&, const Services& services) {
      user.click_row("runs", "small-2");
      user.type("tags", "keep, baseline");
      user.type("note", "The second seed");
      user.click_row("runs", "large");
      user.wait_until("the notes", [&] {
        const api::Run run = run_named(services, "small-2");
        return joined(vector_of(run.tags()), "|") == "keep|baseline" && run.note() == "The second seed";
      });
      user.wait_for_column("runs", 5, {"", "keep, baseline", ""});
      QCOMPARE(user.find<QLineEdit>("note").text(), "");

      user.type("search", "SECOND");
      user.wait_for_column("runs", 0, {"small-2"});
      QCOMPARE(user.find<QLineEdit>("note").text(), "The second seed");
      user.type("search", "");
      user.find<Table>("runs").sortByColumn(6, Qt::DescendingOrder);
      QStringList best_first;
      api::CompareRequest all;
      for (const char* run : {"small-1", "small-2", "large"}) all.add_runs(run);
      const api::Comparison comparison = services.runs.compare(all);
      for (const auto& entry : comparison.runs()) best_first << to_qt(entry.run().name());
      user.wait_for_column("runs", 0, best_first);

      user.click_row("runs", "small-1");
      user.click_row("runs", "large", Qt::ControlModifier);
      user.press(Qt::Key_Delete);
      user.wait_for_column("runs", 0, {"small-2"});
      user.wait_to_read("Removed 2 runs");
      user.click("remedy");
      user.wait_for_column("runs", 0, best_first);
    });
  }

  void selected_runs_are_compared() {
    with_three_runs([](const User& user, const testing::Scratch&, const Services& services) {
      QVERIFY(!user.window().findChild<QPushButton*>("compare")->isEnabled());
      user.click_row("runs", "large");
      user.click_row("runs", "small-1", Qt::ShiftModifier);
      user.click("compare");
      user.wait_to_read("3 of 3 finished");
      const Overlay& curves = user.find<OverlayPlot>("curves").overlay();
      // A graph's quality is estimated only when time allows, but its loss reaches to the last step.
      user.choose_value("curve", "loss");
      user.wait_until("the loss", [&] { return curves.y.plunges; });
      QCOMPARE(curves.series.size(), 2);
      QCOMPARE(std::ranges::count_if(curves.series, [](const Series& one) { return !one.points.low.empty(); }), 1);
      const Overlay& scores = user.find<OverlayPlot>("scores").overlay();
      const Point large{16, metric_of(run_named(services, "large"), "link_auc")};
      QCOMPARE(dots_in(scores), 3);
      QVERIFY(std::ranges::any_of(scores.series, [&](const Series& one) { return one.points.mean == Curve{large}; }));
      QVERIFY(colour_in(curves, "small") != colour_in(curves, "large"));
      for (const QString run : {"small-1", "small-2", "large"}) {
        QCOMPARE(dot_of(user, run), colour_in(curves, run.left(5)));
        QCOMPARE(dot_of(user, run), colour_in(scores, run));
      }

      user.click("mean_over_seeds");
      user.wait_until("a line for each", [&] { return curves.series.size() == 3; });
      for (const QString run : {"small-1", "small-2", "large"}) {
        QCOMPARE(dot_of(user, run), colour_in(curves, run));
        QCOMPARE(dot_of(user, run), run_colour(run_named(services, run.toStdString()).number()));
      }
      user.click_row("compared", "large");
      user.wait_until("one line", [&] { return curves.series.size() == 1; });
      const api::Run record = run_named(services, "large");
      QVERIFY(std::abs(curves.series[0].points.mean.back().x / static_cast<double>(record.step()) - 1) < 0.01);
      user.choose("along", "By time");
      user.wait_until("seconds", [&] { return curves.x.unit == Axis::Unit::seconds; });
      QVERIFY(std::abs(curves.series[0].points.mean.back().x - record.train_seconds()) <
              record.train_seconds() / 50 + 0.01);

      user.click_tab("Differences");
      QCOMPARE(user.column_of("differences", 0).last(), "Seed");
      QCOMPARE(user.column_of("differences", 1).first(), "16");
      user.click_tab("Over seeds");
      const double mean = (metric_of(run_named(services, "small-1"), "link_auc") +
                           metric_of(run_named(services, "small-2"), "link_auc")) /
                          2;
      QVERIFY(user.column_of("over_seeds", 2).contains(number_text(mean)));
      user.double_click_row("over_seeds", "large");
      user.wait_until("its page", [&] { return user.find<RunPage>().record().name() == "large"; });
    });
  }

  void a_run_is_cloned_copied_and_reported() {
    with_three_runs([](const User& user, const testing::Scratch& scratch, const Services& services) {
      user.click_row("runs", "small-2");
      user.click_in_menu("run_menu", "copy_command");
      user.wait_to_read("Copied the command");
      QCOMPARE(QApplication::clipboard()->text(), to_qt(services.reports.command(run_ref("small-2")).value()));

      user.click_in_menu("run_menu", "report");
      for (const std::string extension : {".html", ".csv", ".tfevents"}) {
        user.click("format" + to_qt(extension));
        user.click("act");
        user.answer_file_dialog(scratch / "story");
        user.wait_to_read("Wrote story" + to_qt(extension));
        QVERIFY(read_file(scratch / ("story" + extension)).find("link_auc") != std::string::npos);
      }
      user.press(Qt::Key_Escape);
      user.find("export");
      user.click_tab("Training");
      user.click_tab("Settings");
      const api::Run run = run_named(services, "small-2");
      for (const std::string& fact : {run.fingerprint(), run.version(), run.device_names().at(0)})
        QVERIFY2(user.column_of("settings", 1).contains(to_qt(fact)), fact.c_str());

      services.datasets.remove(value_of("villages"));
      user.click_in_menu("run_menu", "clone");
      user.find("start");
      const api::RunSpec& clone = user.find<NewRunPage>().plan()->spec();
      QVERIFY(outcome_of(clone) == outcome_of(spec_named(services, "small-2")));
    });
  }

  void a_clone_keeps_the_whole_spec() {
    const testing::Scratch scratch;
    play([&] {
      const Services services(scratch / "workspace");
      const fs::path edges = write_villages(scratch / "samples");
      cpu_spec(services, "node2vec", edges);
      api::RunSpec spec = cpu_spec(services, "node2vec", edges,
                                   {"header=false", "epochs=2", "dim=8", "learning_rate=0.0123456789", "holdout=0"});
      QCOMPARE(services.datasets.list().datasets_size(), 2);
      spec.set_gpu_memory_bytes((int64_t{3} << 30) + 1);
      spec.set_seed(UINT64_MAX);
      create_run(services, spec, "original");

      const User user(scratch / "workspace");
      user.click("go_runs");
      user.click_row("runs", "original");
      user.click_in_menu("run_menu", "clone");
      user.find("start");
      user.screenshot("clone");
      const QString cap = user.find<QLineEdit>("gpu_memory").text();
      user.type("gpu_memory", "");
      user.find("start");
      QCOMPARE(user.find<NewRunPage>().plan()->spec().gpu_memory_bytes(), 0);
      user.type("gpu_memory", cap);
      user.type("name", "twin");
      user.click("start");
      user.wait_for_state("Finished");
      QCOMPARE(read_file(RunFolder(run_named(services, "twin").path()).spec_file()),
               read_file(RunFolder(run_named(services, "original").path()).spec_file()));
      QCOMPARE(spec_named(services, "twin").gpu_memory_bytes(), spec.gpu_memory_bytes());

      user.click("go_runs");
      user.click("new_run");
      user.find("start");
      QCOMPARE(user.find<NewRunPage>().plan()->spec().gpu_memory_bytes(), 0);
    });
  }

  void a_grid_is_swept() {
    scenario([](const User& user, const testing::Scratch&) {
      fill_in_run(user, "20");
      sweep_over(user, "dim", "4, many");
      user.wait_until("the mistake", [&] { return user.find<QLabel>("sweep_outcome").text().contains("many"); });
      QVERIFY(!user.window().findChild<QPushButton*>("start")->isEnabled());
      user.type("sweep_values_0", "4, 8");
      user.click("sweep_add");
      user.choose("sweep_key_2", "Seed");
      user.type("sweep_values_2", "1, 2");
      user.wait_to_read("This makes 4 runs");
      user.click("start");
      user.wait_to_read("4 of 4 finished");
      QCOMPARE(dots_in(user.find<OverlayPlot>("scores").overlay()), 4);

      QStringList points;
      const Repeated<api::Run> runs = user.services().runs.list().runs();
      for (const api::Run& run : runs) {
        const api::RunSpec spec = spec_named(user.services(), run.name());
        QCOMPARE(run.sweep(), "first");
        points.prepend(to_qt(spec.settings().at("dim") + '/' + std::to_string(spec.seed())));
      }
      QCOMPARE(points, QStringList({"4/1", "4/2", "8/1", "8/2"}));
      user.click("open_best");
      user.wait_for_state("Finished");
      for (const api::Run& run : runs)
        QVERIFY(metric_of(run, "micro_f1") <= metric_of(user.find<RunPage>().record(), "micro_f1"));
      user.click_in_menu("run_menu", "show_sweep");
      user.wait_to_read("4 of 4 finished");
    });
  }

  void a_run_is_tagged_while_it_trains() {
    scenario([](const User& user, const testing::Scratch&) {
      fill_in_run(user, kEndless);
      user.click("start");
      wait_for_steps(user);
      user.click("go_runs");
      user.type("tags", "live");
      user.press(Qt::Key_Return);
      user.wait_for_column("runs", 5, {"live"});
    });
  }

  void a_random_sweep_is_stopped_and_resumed() {
    scenario([](const User& user, const testing::Scratch&) {
      fill_in_run(user, kEndless);
      sweep_over(user, "dim", "4..40:log");
      user.choose("sweep_search", "Random draws");
      user.type("sweep_trials", "3");
      user.click("stop_weak");
      user.wait_to_read("This makes 3 runs");
      user.click("start");
      const auto wait_for_states = [&](const QStringList& states) {
        user.wait_until(states.join(", "), [&] {
          QStringList shown = user.column_of("compared", 1);
          shown.sort();
          return shown == states;
        });
      };
      wait_for_states({"Queued, 1", "Queued, 2", "Running"});
      user.click("stop_sweep");
      wait_for_states({"Not started", "Not started", "Stopped"});
      user.click("resume_sweep");
      wait_for_states({"Queued, 1", "Queued, 2", "Running"});
      QVERIFY(RunFolder(user.services().runs.list().runs(0).path()).record().sweep.stops_weak);
    });
  }
};

TY_TEST(CompareTest)

}  // namespace ty::ui

#include "compare_test.moc"
