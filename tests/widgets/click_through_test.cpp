#include <QFile>
#include <cmath>

#include "engine/workspace/run_folder.h"
#include "tests/support/on_device.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/user.h"
#include "widgets/plot/plot.h"
#include "widgets/run/run_page.h"
#include "widgets/runs/run_words.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

const api::Run& shown_run(const User& user) { return user.find<RunPage>().record(); }

/// A file that is called just "edges" goes by its folder's name.
QString dataset_name(const fs::path& graph) {
  const QString name = to_qt(graph.filename()).section('.', 0, 0);
  return name == "edges" ? to_qt(graph.parent_path().filename()) : name;
}

void import_graph(const User& user, const fs::path& graph) {
  user.find("choose_file");
  user.screenshot("welcome");
  user.click("choose_file");
  user.answer_file_dialog(graph);
  user.find("import");
  if (user.column_of("preview", 0).isEmpty()) throw Stuck("The preview is empty.");
  user.type("name", dataset_name(graph));
  user.screenshot("import");
  user.click("import");
  user.wait_to_read("1 dataset in this workspace");
  user.screenshot("datasets");
}

void start_run(const User& user, const Device& device, int64_t epochs) {
  user.click("new_run");
  user.click("device_" + to_qt(device.id()));
  user.type("field_epochs", QString::number(epochs));
  user.find("start");
  TY_VERIFY_CONTAINS(user.reads(), "Needs ");
  user.screenshot("new-run");
  user.click("start");
}

void check_export(const fs::path& file, const Services& services) {
  const api::Dataset dataset = services.datasets.list().datasets(0);
  QFile csv(to_qt(file));
  QVERIFY(csv.open(QIODevice::ReadOnly));
  QVERIFY(csv.readLine().startsWith("name,d0,d1,"));
  QSet<QByteArray> names;
  while (!csv.atEnd()) {
    QList<QByteArray> fields = csv.readLine().trimmed().split(',');
    QCOMPARE(fields.size(), 1 + 128);
    QVERIFY(!names.contains(fields.front()));
    names.insert(fields.takeFirst());
    double squares = 0;
    for (const QByteArray& field : fields) squares += std::pow(field.toDouble(), 2);
    QVERIFY(std::isfinite(squares) && squares > 0);
  }
  QCOMPARE(names.size(), std::ranges::find(dataset.counts(), "nodes", &api::Dataset::Count::key)->value());
  api::ImportRequest source;
  source.set_source(dataset.name());
  QVERIFY(names.contains(services.datasets.preview(source).rows().at(0).cells().at(0).c_str()));
}

}  // namespace

class ClickThroughTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { testing::add_device_rows(); }

  void does_the_whole_job() {
    Device device;
    TY_PICK_DEVICE(device);
    const testing::Scratch scratch;
    for (const auto step : {&ClickThroughTest::train_pause_and_resume, &ClickThroughTest::verify_restore_and_export,
                            &ClickThroughTest::reopen}) {
      play([&] { (this->*step)(scratch, device); });
      if (QTest::currentTestFailed()) break;
    }
    user_.reset();
  }

 private:
  void train_pause_and_resume(const testing::Scratch& scratch, const Device& device) {
    const QString given = qEnvironmentVariable("TRAINYARD_TEST_GRAPH");
    const fs::path graph = given.isEmpty() ? write_villages(scratch.path()) : fs::absolute(to_path(given));
    // Long enough to be paused, or to fill the plots of a picture.
    const double seconds = qEnvironmentVariableIsEmpty("TRAINYARD_SCREENSHOTS") ? 6 : 10;
    const int64_t epochs = epochs_lasting(seconds, graph, device.id(), scratch / "trials");
    const User& user = user_.emplace(scratch / "workspace");
    import_graph(user, graph);
    start_run(user, device, epochs);

    user.wait_until("the first steps", [&] { return shown_run(user).step() > 0; });
    user.click("pause");
    user.wait_for_state("Paused");
    const api::Run paused = shown_run(user);
    QVERIFY(paused.step() < paused.total_steps());
    user.click_tab("Snapshots");
    user.wait_until("a snapshot at the pause",
                    [&] { return user.column_of("snapshots", 0).contains(integer_text(paused.step())); });
    QCOMPARE(RunFolder(paused.path()).record().step, paused.step());
    paused_step_ = paused.step();

    user.click_tab("Log");
    user.click("resume");
    user.wait_until("two thirds of the run", [&] { return progress_of(shown_run(user)) > 0.66; });
    user.screenshot("run-live");
    user.wait_for_state("Finished");
    run_ = shown_run(user);
    QCOMPARE(run_.step(), run_.total_steps());
    QCOMPARE(vector_of(run_.devices()), std::vector{device.id()});
    QCOMPARE(vector_of(run_.device_names()), std::vector{device.name});
    QVERIFY(run_.peak_bytes() > 0);
    user.click_tab("Training");
    curve_ = user.find<Plot>("loss").curve();
    QVERIFY(curve_.size() > 5);
    QVERIFY(curve_.back().y < curve_.front().y);
    if (device.is_gpu()) check_gpu_held_the_run(device);
  }

  /// The driver's own count of the GPU's memory, where it gives one, covers what the trainer says it held there.
  void check_gpu_held_the_run(const Device& gpu) const {
    Cursor start;
    const std::vector<MetricPoint> points = RunFolder(run_.path()).read_metrics(start);
    QVERIFY(points.back().held_bytes > 0);
    if (read_telemetry(gpu).used_bytes) {
      QVERIFY(std::ranges::max(points, {}, &MetricPoint::device_used_bytes).device_used_bytes >=
              points.back().held_bytes);
    }
    TY_VERIFY_CONTAINS(user_->reads(), "GPU memory");
  }

  void verify_restore_and_export(const testing::Scratch& scratch, const Device& /*device*/) {
    const User& user = *user_;
    user.click_tab("Snapshots");
    user.wait_until("the last snapshot",
                    [&] { return user.column_of("snapshots", 0).value(0) == integer_text(run_.step()); });
    user.click("verify_all");
    user.wait_until("every snapshot to be verified", [&] {
      const QStringList states = user.column_of("snapshots", 5);
      return states.size() >= 2 && states.filter("Verified", Qt::CaseSensitive).size() == states.size();
    });

    user.click("export");
    user.click("format.csv");
    user.click("act");
    user.answer_file_dialog(scratch / "vectors.csv");
    user.wait_to_read("Wrote vectors.csv");
    user.screenshot("export");
    check_export(scratch / "vectors.csv", user.services());

    user.double_click_row("snapshots", integer_text(paused_step_));
    user.find("histogram");
    user.click("restore");
    user.click("act");
    user.wait_for_state("Stopped");
    QVERIFY(shown_run(user).name() != run_.name());
    QCOMPARE(shown_run(user).step(), paused_step_);
    user.click("go_devices");
    user.wait_to_read("Memory free");
    user.screenshot("devices");
  }

  void reopen(const testing::Scratch& scratch, const Device& /*device*/) {
    QVERIFY(user_->window().close());
    const User& user = user_.emplace(scratch / "workspace");
    user.click("go_runs");
    user.double_click_row("runs", to_qt(run_.name()));
    user.wait_for_state("Finished");
    user.click_tab("Training");
    QVERIFY(user.find<Plot>("loss").curve() == curve_);
  }

  std::optional<User> user_;
  api::Run run_;
  Curve curve_;
  int64_t paused_step_ = 0;
};

TY_TEST(ClickThroughTest)

}  // namespace ty::ui

#include "click_through_test.moc"
