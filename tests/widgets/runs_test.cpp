#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <thread>

#include "engine/workspace/run_folder.h"
#include "tests/support/testing.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/sample_run.h"
#include "widgets/common/banner.h"
#include "widgets/common/job.h"
#include "widgets/new_run/new_run_page.h"
#include "widgets/plot/plot.h"
#include "widgets/run/run_page.h"
#include "widgets/runs/runs_page.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

void damage(const SnapshotInfo& snapshot) {
  const std::vector<fs::directory_entry> files(fs::directory_iterator(snapshot.path), {});
  const fs::path largest = *std::ranges::max_element(files, {}, [](const auto& file) { return file.file_size(); });
  std::string bytes = read_file(largest);
  bytes[bytes.size() / 2] ^= 1;
  write_file(largest, bytes);
}

}  // namespace

class RunsTest : public QObject {
  Q_OBJECT

 private slots:
  void the_form_follows_the_schema_and_the_plan() {
    scenario([](const User& user, const testing::Scratch& /*scratch*/) {
      fill_in_run(user, "");
      user.find("start");
      const auto& page = user.find<NewRunPage>();
      QCOMPARE(user.find<QLineEdit>("field_epochs").placeholderText(),
               "Automatic: " + to_qt(page.plan()->spec().settings().at("epochs")));
      QVERIFY(page.findChild<QWidget*>("field_p") == nullptr);
      QVERIFY(!page.findChild<QWidget*>("field_keep_snapshots")->isVisible());
      user.click("advanced");
      user.type("field_keep_snapshots", "0");
      user.find("error_keep_snapshots");
      QVERIFY(!page.findChild<QPushButton*>("start")->isEnabled());

      user.type("field_keep_snapshots", "2");
      user.choose_value("model", "node2vec");
      user.find("field_p");
      user.find("start");
      QCOMPARE(page.plan()->spec().model(), "node2vec");
      QCOMPARE(page.plan()->spec().settings().at("dim"), "8");
      user.choose("preset", "Quick look");
      user.find("start");
      QCOMPARE(page.plan()->spec().settings().at("dim"), "32");
      QCOMPARE(user.find<QComboBox>("preset").currentText(), "Quick look");
    });
  }

  void a_section_chosen_while_the_workspace_opens_is_kept() {
    const testing::Scratch scratch;
    const auto finish_jobs = qScopeGuard(&Job::wait_for_all);
    MainWindow window(std::make_shared<Services>(scratch / "workspace"));
    window.show();
    window.findChild<QPushButton*>("go_runs")->click();
    QTRY_VERIFY_WITH_TIMEOUT(window.findChild<RunsPage*>() != nullptr, 90'000);
    QVERIFY(window.findChild<RunsPage*>()->isVisible());
  }

  void closing_asks_then_takes_a_snapshot() {
    scenario([](const User& user, const testing::Scratch& /*scratch*/) {
      fill_in_run(user, kEndless);
      user.click("start");
      wait_for_steps(user);
      const RunFolder folder(user.find<RunPage>().record().path());
      QVERIFY(!user.window().close());
      user.click("cancel_closing");
      user.wait_until("the question to go",
                      [&] { return user.window().findChild<QWidget*>("cancel_closing") == nullptr; });
      QCOMPARE(folder.record().status, RunStatus::running);

      QVERIFY(!user.window().close());
      user.click("stop_and_close");
      user.wait_until("the window to close", [&] { return !user.window().isVisible(); });
      QVERIFY(!folder.has_owner());
      QVERIFY(folder.record().step > 0);
      QCOMPARE(list_snapshots(folder.snapshots()).at(0).header.step, folder.record().step);
    });
  }

  void commands_a_run_that_it_does_not_own() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.find("choose_file");
      const Services other(scratch / "workspace");
      const fs::path ring = scratch.write("ring.txt", "1 2\n2 3\n3 1\n");
      const api::TrainRequest run =
          create_run(other, cpu_spec(other, "deepwalk", ring, {"epochs=1000000000"}), "elsewhere");
      const RunFolder folder(run_named(other, "elsewhere").path());
      const std::jthread owner([&](const std::stop_token& stop) { other.training.train(run, Progress{stop}); });

      user.click("go_runs");
      user.double_click_row("runs", "elsewhere");
      wait_for_steps(user);
      user.click("pause");
      user.wait_for_state("Paused");
      user.click("stop");
      user.wait_for_state("Stopped");
      user.wait_until("the owner to leave", [&] { return !folder.has_owner(); });
      const int64_t stopped_at = folder.record().step;
      user.click("resume");
      user.wait_until("further steps", [&] { return user.find<RunPage>().record().step() > stopped_at; });
    });
  }

  void trains_further_evaluates_and_scores() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      fill_in_run(user, "20");
      user.type("field_label", "");
      user.click("start");
      user.find("metric_link_auc");
      const api::Run first = user.find<RunPage>().record();
      user.click("train_further");
      user.type("field_epochs", "40");
      user.click("act");
      const auto& page = user.find<RunPage>();
      user.wait_until("a longer run", [&] {
        return page.record().step() > first.step() && page.record().status() == api::Run::FINISHED;
      });

      const fs::path samples = scratch / "workspace" / "samples";
      user.click("evaluate");
      user.type("field_input", to_qt(samples / "villages-labels.csv"));
      user.click("act");
      user.find("metric_micro_f1");

      user.click("close");
      user.click("go_predict");
      user.choose("list_kind", "Predictions");
      user.drop(samples / "villages.csv");
      user.wait_to_read("Predictions for villages.csv");
      user.click("save_predictions_as");
      user.answer_file_dialog(scratch / "scores.csv");
      user.wait_to_read("Wrote scores.csv");
      const QStringList scores = to_qt(read_file(scratch / "scores.csv")).split('\n', Qt::SkipEmptyParts);
      QCOMPARE(scores.size(), 1 + 3600);
      TY_VERIFY_CONTAINS(scores.front(), "prediction");

      const std::string source = read_file(samples / "villages.csv");
      user.click("save_predictions_as");
      user.answer_file_dialog(samples / "villages.csv");
      user.wait_to_read("This file is an input");
      user.click_tab("Results");
      user.click("export");
      user.click("act");
      user.answer_file_dialog(samples / "villages.csv");
      user.wait_to_read("This file is an input");
      QVERIFY(read_file(samples / "villages.csv") == source);

      user.look();
      user.click_tab("Training");
      const QImage linear = user.find<Plot>("loss").picture();
      user.click("log_scale");
      user.wait_until("another scale", [&] { return user.find<Plot>("loss").picture() != linear; });
      user.click("picture");
      user.answer_file_dialog(scratch / "loss.doc");
      user.wait_to_read("End it in .png");
      user.click("picture");
      user.answer_file_dialog(scratch / "loss.png");
      user.wait_until("the picture",
                      [&] { return QImage(to_qt(scratch / "loss.png")).width() == 2 * user.find("loss").width(); });
    });
  }

  void finds_damage_and_reports_a_failed_export() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      damage(list_snapshots(RunFolder(finish_run(user).path()).snapshots()).at(0));
      user.click("export");
      user.click("act");
      user.answer_file_dialog(scratch / "vectors.csv");
      QCOMPARE(user.find("outcome").property("tone"), "bad");
      QVERIFY(!fs::exists(scratch / "vectors.csv"));
      user.click("close");
      user.click_tab("Training");
      user.click_tab("Snapshots");
      user.click_in_menu("more", "verify");
      user.wait_to_read("is damaged");
      QVERIFY(user.column_of("snapshots", 5).at(0).startsWith("Damaged"));
      QVERIFY(!user.window().findChild<QWidget*>("restore")->isEnabled());
    });
  }

  void says_when_an_export_passes_over_a_damaged_snapshot() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      fill_in_run(user, "20");
      user.click("advanced");
      user.type("field_snapshot_every_steps", "30");
      user.click("start");
      user.wait_for_state("Finished");
      const api::Run run = user.find<RunPage>().record();
      damage(list_snapshots(RunFolder(run.path()).snapshots()).back());
      user.click("export");
      user.click("format.npy");
      user.click("act");
      user.answer_file_dialog(scratch / "vectors");
      user.wait_to_read("Wrote vectors.npy");
      QCOMPARE(user.find("outcome").property("tone"), "warning");
      TY_VERIFY_CONTAINS(user.find<Banner>("outcome").message(), QString::number(run.step()));
    });
  }

  void shows_why_a_run_failed() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      fill_in_run(user, "20");
      user.find("start");
      fs::remove(scratch / "workspace" / "samples" / "villages.csv");
      fs::remove_all(scratch / "workspace" / "datasets");
      user.click("start");
      user.wait_for_state("Failed");
      user.find("problem");
      TY_VERIFY_CONTAINS(user.reads(), "villages");
      user.click("remedy");
      user.find("field_epochs");
    });
  }

  void removes_a_run_and_undoes_it() {
    scenario([](const User& user, const testing::Scratch& /*scratch*/) {
      const api::Run run = finish_run(user);
      user.find("export");
      user.click("go_runs");
      user.wait_to_read("1 run in this workspace");
      pin_snapshot(RunFolder(run.path()).all_snapshots().back().path, true);
      user.click("remove");
      user.wait_to_read("has pinned snapshots");
      QVERIFY(fs::exists(run.path()));
      user.click("remedy");
      user.wait_to_read("No runs yet");
      QVERIFY(!fs::exists(run.path()));
      user.click("remedy");
      user.double_click_row("runs", "first");
      user.wait_for_state("Finished");
      user.click_tab("Training");
      QVERIFY(!user.find<Plot>("loss").curve().empty());
    });
  }
};

TY_TEST(RunsTest)

}  // namespace ty::ui

#include "runs_test.moc"
