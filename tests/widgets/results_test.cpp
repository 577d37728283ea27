// The Results and Predict pages, as a person uses them.
#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <cmath>

#include "tests/widgets/requests.h"
#include "tests/widgets/user.h"
#include "widgets/common/banner.h"
#include "widgets/common/text.h"
#include "widgets/plot/plot.h"
#include "widgets/results/histogram_view.h"
#include "widgets/run/run_page.h"
#include "widgets/samples/sample_view.h"
#include "widgets/session/preferences.h"

namespace ty::ui {
namespace {

/// A parcel is mostly late if it is heavy or goes by ship. `refund` tells the label, as a leak would.
std::string parcels(int count, int first = 0) {
  std::string table = "weight,route,refund,days,late\n";
  for (int row = first; row < first + count; ++row) {
    const double weight = row * 37 % 101 + row / 1e4,
                 days = weight / 10 + (row % 3 == 0 ? 4 : 0) + 2 * std::sin(row * row);
    table += joined({std::to_string(weight), std::array{"ship", "<b>rail</b>", "road"}.at(row % 3),
                     days > 6 ? "paid" : "none", std::to_string(days), days > 6 ? "yes\n" : "no\n"},
                    ",");
  }
  return table;
}

api::Run open_parcels_run(const User& user, const testing::Scratch& scratch, std::vector<std::string> settings) {
  user.find("choose_file");
  settings.insert(settings.begin(), "epochs=20");
  const api::RunSpec spec = cpu_spec(user.services(), "trees", scratch.write("parcels.csv", parcels(1500)), settings);
  const api::Run run = train_to_end(user.services(), create_run(user.services(), spec, "first"));
  user.click("go_runs");
  user.double_click_row("runs", "first");
  user.find("verdict");
  return run;
}

void wait_for_samples(const User& user, const QString& title) {
  user.wait_to_read(title);
  user.wait_until("the samples", [&] { return !user.column_of("sample_rows", 0).isEmpty(); });
}

}  // namespace

class ResultsTest : public QObject {
  Q_OBJECT

 private slots:
  void each_selection_shows_its_samples() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      const api::Run run = open_parcels_run(user, scratch, {"label=late", "ignore=refund,days"});
      QVERIFY(run.peak_bytes() > 0);
      TY_VERIFY_CONTAINS(user.find<Banner>("verdict").message(), "The model is better than");
      TY_VERIFY_CONTAINS(user.find<QLabel>("meaning").text(), "Chance gets 0.5");
      const api::ClassReport report = user.services().runs.show(run_ref("first")).classes();
      QCOMPARE(report.confusion_size(), 4);
      wait_for_samples(user, "Mistakes, the most confident first");
      QCOMPARE(user.column_of("sample_rows", 0).size(), report.confusion(1).rows() + report.confusion(2).rows());
      user.screenshot("results-mistakes");

      QWidget& matrix = user.find("confusion");
      QTest::mouseClick(&matrix, Qt::LeftButton, {}, matrix.rect().center() + QPoint(80, -40));
      wait_for_samples(user, "“no” predicted as “yes”");
      QCOMPARE(user.column_of("sample_rows", 1), QStringList(report.confusion(1).rows(), "yes"));
      QCOMPARE(user.column_of("sample_rows", 6), QStringList(report.confusion(1).rows(), "none"));
      user.click("save_samples");
      user.answer_file_dialog(scratch / "wrong.csv");
      user.wait_to_read("Wrote wrong.csv");
      const QStringList lines = to_qt(read_file(scratch / "wrong.csv")).trimmed().split('\n');
      QCOMPARE(lines.front(), "row,prediction,truth,confidence,weight,route,refund,days");
      QCOMPARE(lines.size(), 1 + report.confusion(1).rows());

      user.click_tab("Classes");
      user.click_row("class_scores", "yes");
      wait_for_samples(user, "“yes”, the mistakes first");
      QCOMPARE(user.column_of("sample_rows", 2), QStringList(report.classes(1).rows(), "yes"));

      user.click_tab("Confidence");
      auto& bars = user.find<HistogramView>("confidences");
      QTest::mouseClick(&bars, Qt::LeftButton, {}, bars.column_of(18).center().toPoint());
      wait_for_samples(user, "Confidence from 90% to 95%");
      for (QString share : user.column_of("sample_rows", 3))
        QVERIFY(std::abs(share.remove('%').toDouble() - 92.5) <= 2.5);
      user.screenshot("results-confidence");
    });
  }

  void a_leak_has_a_button_that_trains_without_it() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      open_parcels_run(user, scratch, {"label=late", "ignore=days"});
      TY_VERIFY_CONTAINS(user.find<Banner>("warning").message(), "give the label away: refund");
      user.screenshot("results-warning");
      user.click("remedy");
      user.wait_to_read("but with ignore=days,refund");
      user.click("start");
      user.wait_until("the other run", [&] { return user.find<RunPage>().record().name() != "first"; });
      user.find("verdict");
      QCOMPARE(spec_named(user.services(), user.find<RunPage>().record().name()).settings().at("ignore"),
               "days,refund");
      QVERIFY(!user.reads().contains("give the label away"));
      user.click("improve");
      user.find("open_best");
    });
  }

  void an_older_snapshot_is_evaluated_kept_and_used() {
    const testing::Scratch scratch;
    play([&] {
      {
        const User user(scratch / "workspace");
        open_parcels_run(user, scratch, {"label=days", "ignore=refund,late", "patience=0", "snapshot_every_steps=10"});
        wait_for_samples(user, "The largest errors first");
        user.screenshot("results-errors");
        user.click("evaluate");
        user.choose("snapshot", "Step 10");
        user.type("field_input", to_qt(scratch.write("later.csv", parcels(120, 2000))));
        user.click("act");
        user.wait_until("its results", [&] {
          return user.find<QComboBox>("evaluations").currentText() == dotted({"On later.csv", "Step 10"});
        });
      }
      const User user(scratch / "workspace");
      user.click("go_runs");
      user.double_click_row("runs", "first");
      QCOMPARE(user.find<QComboBox>("evaluations").currentText(), dotted({"On the held-out data", "Step 20"}));
      user.choose("evaluations", dotted({"On later.csv", "Step 10"}));
      user.wait_to_read("120 samples of the file");
      user.wait_until("its samples", [&] { return user.column_of("sample_rows", 0).size() == 120; });

      user.click("go_predict");
      wait_for_samples(user, "Held-out samples");
      const QStringList newest = user.column_of("sample_rows", 1);
      user.choose("snapshot", "Step 10");
      user.wait_until("other predictions", [&] {
        const QStringList older = user.column_of("sample_rows", 1);
        return older.size() == newest.size() && older != newest;
      });
      user.click_tab("Results");
      user.click("export");
      user.choose("snapshot", "Step 10");
      user.click("act");
      user.answer_file_dialog(scratch / "older.json");
      user.wait_to_read("Wrote older.json");
      TY_VERIFY_CONTAINS(to_qt(read_file(scratch / "older.json")), R"("num_trees":"10")");
    });
  }

  void a_row_is_edited_and_predictions_are_saved_in_two_clicks() {
    const testing::Scratch scratch;
    Preferences preferences(Preferences::Storage::memory);
    preferences.set("export_folder", to_qt(scratch / "out"));
    play([&] {
      const User user(scratch / "workspace", &preferences);
      open_parcels_run(user, scratch, {"label=late", "ignore=refund,days"});
      user.click("go_predict");
      user.click("save_predictions");
      user.wait_to_read("Wrote first-predictions.csv");
      QCOMPARE(to_qt(read_file(scratch / "out/first-predictions.csv")).count('\n'), 1 + 300);

      user.find("reasons");
      user.type("input_route", "road");
      for (const auto& [weight, late] : {std::pair("99.5", "yes"), {"1.234", "no"}}) {
        user.type("input_weight", weight);
        user.wait_until("its reason", [&] {
          return user.column_of("reasons", 0).value(0) == QString("weight = ") + weight &&
                 user.find<QLabel>("prediction").text() == late;
        });
        // The weight speaks for the class that is predicted, whichever that is.
        QVERIFY(user.column_of("reasons", 1).value(0).startsWith('+'));
      }
      user.screenshot("predict-row");
      user.type("input_weight", "heavy");
      user.wait_until("the refusal", [&] { return user.find<Banner>("row_notices").message().contains("heavy"); });
      QVERIFY(!user.reads().contains("row.csv"));

      user.drop(scratch.write("new.csv", "route,weight\n=1+1,2.5\nship,90.5\n"));
      wait_for_samples(user, "Predictions for new.csv");
      QCOMPARE(user.column_of("sample_rows", 1), (QStringList{"no", "yes"}));
      user.click("save_predictions");
      user.wait_to_read("Wrote first-predictions-2.csv");
      TY_VERIFY_CONTAINS(to_qt(read_file(scratch / "out/first-predictions-2.csv")), ",'=1+1,2.5\n");
      preferences.set("keep_formulas", true);
      user.click("save_predictions");
      user.wait_to_read("Wrote first-predictions-3.csv");
      TY_VERIFY_CONTAINS(to_qt(read_file(scratch / "out/first-predictions-3.csv")), ",=1+1,2.5\n");
      user.click("save_predictions_as");
      user.answer_file_dialog(scratch / "new.csv");
      user.wait_to_read("This file is an input");
    });
  }

  void a_graph_plots_its_quality_and_offers_no_export_without_a_snapshot() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.find("choose_file");
      const api::RunSpec spec =
          cpu_spec(user.services(), "deepwalk", write_villages(scratch.path()), {"dim=8", "epochs=200"});
      const api::Run run = train_to_end(user.services(), create_run(user.services(), spec, "first"));
      user.click("go_runs");
      user.double_click_row("runs", "first");
      user.find("verdict");
      user.click_tab("Training");
      user.click("by_step");
      QCOMPARE(user.find<QLabel>("quality_title").text(), "Link AUC");
      QCOMPARE(user.find<Plot>("loss").curve().back().x, run.step());
      user.screenshot("quality-by-step");

      QWidget& exporter = user.find("export");
      fs::remove_all(fs::path(run.path()) / "snapshots");
      user.wait_until("Export to go", [&] { return !exporter.isVisible(); });
      QVERIFY(!user.find<QTabBar>("views").isTabEnabled(2));
    });
  }

  void a_million_samples_are_read_a_page_at_a_time() {
    const auto read = std::make_shared<std::atomic<int>>();
    const Session session;
    SampleView view(session, "many");
    view.show();
    view.show_samples("All", {.rows = 1'000'000, .columns = {{"number"}}, .cells = [read](int64_t row) {
                                ++*read;
                                return std::vector<SampleCell>{row};
                              }});
    const QAbstractItemModel& model = *view.findChild<QAbstractItemView*>("sample_rows")->model();
    QTRY_COMPARE(model.rowCount(), 200);
    QTest::mouseClick(view.findChild<QWidget*>("chevron-right"), Qt::LeftButton);
    QTRY_COMPARE(model.index(0, 0).data().toString(), "200");
    QCOMPARE(read->load(), 400);
  }
};

TY_TEST(ResultsTest)

}  // namespace ty::ui

#include "results_test.moc"
