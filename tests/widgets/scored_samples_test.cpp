// What the services give the Results and Predict pages, for each family.
#include <cmath>

#include "engine/service/internal/metric_meanings.h"
#include "tests/support/testing.h"
#include "tests/support/tiny_texts.h"
#include "tests/widgets/requests.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

/// The note and `echo` both spell out the row's number, and `echo` its label too. Some rows lack their label.
std::string echoing_table(int first, int count, const std::string& split = {}) {
  std::string table;
  for (int row = first; row < first + count; ++row) {
    const std::string label = row % 11 == 0 ? "" : std::array{"red", "green", "blue"}.at(row % 3);
    table += joined({std::to_string(row % 3 + 2 * std::sin(row)),
                     "this is the note with the number " + std::to_string(row), "is " + label, label},
                    ",") +
             (split.empty() ? "" : ',' + split) + '\n';
  }
  return table;
}

QStringList cells_of(const SampleTable& table, const std::string& key) {
  const auto place = std::ranges::find(table.columns, key, &SampleTable::Column::key) - table.columns.begin();
  QStringList cells;
  for (int64_t row = 0; row < table.rows; ++row) cells << to_qt(std::get<std::string>(table.cells(row).at(place)));
  return cells;
}

ScoredSet scored_set(const Services& services, const api::Assessment& assessment) {
  api::ScoredRequest request;
  *request.mutable_run() = run_ref("first");
  request.set_evaluation(assessment.kept().id());
  return services.results.scored(request);
}

void check_samples(const Services& services, const api::Assessment& assessment, int first_row) {
  const ScoredSet scored = scored_set(services, assessment);
  const api::ClassReport& report = assessment.kept().evaluation().classes();
  QVERIFY(!report.confusion().empty());
  QCOMPARE(scored.all().rows, assessment.kept().evaluation().run().scored_on().rows());
  for (const api::ClassReport::Cell& cell : report.confusion()) {
    const SampleTable table = scored.select({.truth = cell.truth(), .guess = cell.guess()});
    QCOMPARE(cells_of(table, "echo"),
             QStringList(cell.rows(), "is " + to_qt(report.classes().at(cell.truth()).name())));
    QCOMPARE(cells_of(table, "note")[0].section(' ', -1).toInt(), first_row + cells_of(table, "row")[0].toInt() - 1);
  }
}

std::vector<fs::path> files_starting(const api::Run& run, std::string_view prefix) {
  std::vector<fs::path> files = folder_entries(run.path());
  std::erase_if(files, [&](const fs::path& file) { return !file.filename().string().starts_with(prefix); });
  return files;
}

constexpr std::string_view kEchoHeader = "size,note,echo,colour";

}  // namespace

class ScoredSamplesTest : public QObject {
  Q_OBJECT

 private slots:
  void a_cell_has_the_rows_that_it_counts_data() {
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("split");
    for (const char* model : {"trees", "mlp", "text"}) {
      for (const char* split : {"", "validation", "test"}) QTest::addRow("%s %s", model, split) << model << split;
    }
  }

  void a_cell_has_the_rows_that_it_counts() {
    QFETCH(const QString, model);
    QFETCH(const QString, split);
    const testing::Scratch scratch;
    const Services services(scratch / "workspace");
    const std::string header(kEchoHeader);
    const fs::path data =
        scratch.write("data.csv", split.isEmpty() ? header + '\n' + echoing_table(0, 200)
                                                  : header + ",split\n" + echoing_table(0, 200, "train") +
                                                        echoing_table(500, 60, split.toStdString()));
    std::vector<std::string> settings = {"label=colour", "epochs=1", "ignore=echo,note"};
    if (model == "text") {
      settings.back() = "text=note";
      settings.push_back("base=" + testing::write_tiny_text_model(scratch / "tiny").string());
    }
    train_to_end(services, create_run(services, cpu_spec(services, model.toStdString(), data, settings), "first"));
    check_samples(services, services.results.list(run_ref("first")).assessments(0), split.isEmpty() ? 0 : 500);

    api::DataRequest request;
    *request.mutable_run() = run_ref("first");
    request.set_data(scratch.write("later.csv", header + '\n' + echoing_table(900, 50)));
    services.models.evaluate(request);
    const api::AssessmentList list = services.results.list(run_ref("first"));
    QCOMPARE(list.assessments_size(), 2);
    check_samples(services, list.assessments(0), 900);

    // Other rows must not be shown beside the old predictions.
    scratch.write("later.csv", header + '\n' + echoing_table(1900, 50));
    QCOMPARE(scored_set(services, list.assessments(0)).all().columns.size(), 4);
  }

  void lost_or_damaged_results_are_made_again_and_go_with_the_run() {
    const testing::Scratch scratch;
    const Services services(scratch / "workspace");
    const fs::path data = scratch.write("data.csv", std::string(kEchoHeader) + '\n' + echoing_table(0, 200));
    const api::Run run = train_to_end(
        services, create_run(services, cpu_spec(services, "trees", data, {"label=colour", "epochs=2"}), "first"));
    const auto only = [&] { return services.results.list(run_ref("first")).assessments(0); };
    QCOMPARE(only().warnings(0).assignments(0), "ignore=echo");

    const fs::path samples = files_starting(run, "scored-").at(0);
    fs::resize_file(samples, fs::file_size(samples) / 2);
    check_samples(services, only(), 0);
    QCOMPARE(only().warnings_size(), 1);

    api::ExportRequest report;
    *report.mutable_run() = run_ref("first");
    report.mutable_output()->set_path(scratch / "report.html");
    services.reports.write(report);
    for (const char* words :
         {"The model is better than", "give the label away", "got their right class", "<h2>Confusion"})
      TY_VERIFY_CONTAINS(to_qt(read_file(scratch / "report.html")), words);

    // An earlier release kept neither file.
    fs::remove(samples);
    fs::remove(files_starting(run, "evaluation-").at(0));
    QVERIFY(only().is_favourable());
    check_samples(services, only(), 0);
    QVERIFY(only().kept().is_final());

    api::RemoveRunRequest removal;
    removal.set_name("first");
    services.runs.remove(removal);
    QVERIFY(!fs::exists(run.path()));
  }

  void models_that_never_validate_plot_an_estimate_data() {
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("metric");
    QTest::newRow("graph") << "deepwalk" << "link_auc";
    QTest::newRow("triples") << "complex" << "mrr";
    QTest::newRow("map") << "umap" << "neighbor_accuracy";
  }

  void models_that_never_validate_plot_an_estimate() {
    QFETCH(const QString, model);
    QFETCH(const QString, metric);
    const testing::Scratch scratch;
    const Services services(scratch / "workspace");
    std::string rows = model == "umap" ? "x,y,z,label\n" : "";
    for (int at = 0; at < 600; ++at) {
      const auto number = [&](double value) { return std::to_string(value + at % 3); };
      rows += model == "umap" ? joined({number(std::sin(at)), number(std::sin(at * at)), number(0),
                                        std::array{"a\n", "b\n", "c\n"}.at(at % 3)},
                                       ",")
                              : "p" + std::to_string(at / 6) + ",knows,p" +
                                    std::to_string(at / 60 * 10 + (at / 6 + at % 6 + 1) % 10) + '\n';
    }
    const fs::path data = model == "deepwalk" ? write_villages(scratch.path()) : scratch.write("data.csv", rows);
    std::vector<std::string> settings = {"epochs=100"};
    if (model != "umap") settings.insert(settings.end(), {"dim=16", "holdout=0.1", "refit=false"});
    const api::Run run =
        train_to_end(services, create_run(services, cpu_spec(services, model.toStdString(), data, settings)));
    api::WatchRequest watch;
    *watch.mutable_run() = run_ref(run);
    const api::Curves curves = services.runs.watch(watch)({}).curves();
    QCOMPARE(curves.validation_size(), 1);
    const api::Curves::Series& series = curves.validation(0);
    QCOMPARE(to_qt(series.name()), metric);
    // Time decides whether the last step is measured. If it is, so few samples are all of them.
    if (*series.steps().rbegin() == static_cast<double>(run.step()))
      QVERIFY(std::abs(*series.values().rbegin() - metric_of(run, series.name())) < 0.01);
  }

  void every_metric_has_a_meaning() {
    const api::ModelList list = Services().plans.models();
    for (const api::MetricInfo& metric : list.metrics()) {
      if (!metric.label().pattern().empty()) QVERIFY2(!meaning_of_metric(metric.key()).empty(), metric.key().c_str());
    }
  }
};

TY_TEST(ScoredSamplesTest)

}  // namespace ty::ui

#include "scored_samples_test.moc"
