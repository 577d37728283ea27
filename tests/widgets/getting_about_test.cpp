// Back, the help, the list's groups, renaming, the sidebar's progress, and improving a run.

#include <QComboBox>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>

#include "tests/widgets/requests.h"
#include "tests/widgets/sample_run.h"
#include "widgets/compare/compare_page.h"
#include "widgets/help/manual_view.h"
#include "widgets/runs/run_list.h"
#include "widgets/table/table.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

/// Trains "walk" on a graph, and "grove" on a table.
void train_two_kinds(const User& user, const testing::Scratch& scratch) {
  user.find("choose_file");
  const Services& services = user.services();
  train_to_end(
      services,
      create_run(services, cpu_spec(services, "deepwalk", write_villages(scratch.path()), {"epochs=2", "dim=4"}),
                 "walk"));
  train_to_end(
      services,
      create_run(services, cpu_spec(services, "trees", write_sample(harvests_sample(), scratch.path()), {"epochs=5"}),
                 "grove"));
  user.click("go_runs");
  user.wait_to_read("2 runs in this workspace");
}

/// Waits for the names in the list of runs, with the headings among them.
void wait_for_listing(const User& user, const QStringList& lines) {
  user.wait_until(lines.join(", "), [&] {
    const QAbstractItemModel& model = *user.find<Table>("runs").model();
    QStringList shown;
    for (int at = 0; at < model.rowCount(); ++at) shown << model.index(at, 0).data().toString();
    return shown == lines;
  });
}

void rename_run_to(const User& user, const QString& name) {
  user.click_in_menu("run_menu", "rename_run");
  auto& dialog = user.find<QInputDialog>();
  dialog.setTextValue(name);
  save_screenshot(dialog.grab(), "rename");
  QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
  user.wait_until("the dialog to close", [&] { return user.window().findChild<QInputDialog*>() == nullptr; });
  user.window().activateWindow();
}

void wait_for_page_of(const User& user, const std::string& run) {
  user.wait_until("the page of " + to_qt(run), [&] { return user.find<RunPage>().record().name() == run; });
}

}  // namespace

class GettingAboutTest : public QObject {
  Q_OBJECT

 private slots:
  void back_follows_a_rename_and_passes_over_a_removed_run() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      QVERIFY(!user.window().findChild<QWidget*>("go_back")->isEnabled());
      train_two_kinds(user, scratch);
      user.double_click_row("runs", "walk");
      wait_for_page_of(user, "walk");
      rename_run_to(user, "grove");
      user.wait_to_read("There is already a run named \"grove\"");
      rename_run_to(user, "<b>stroll</b>");
      wait_for_page_of(user, "<b>stroll</b>");
      user.click("go_devices");
      user.click("go_runs");
      user.double_click_row("runs", "grove");
      wait_for_page_of(user, "grove");
      user.click("go_runs");
      user.click("remove");
      user.wait_to_read("Removed “grove”");

      user.click("go_back");
      QVERIFY(user.find<QPushButton>("go_devices").isChecked());
      user.press(QKeySequence(QKeySequence::Back));
      wait_for_page_of(user, "<b>stroll</b>");
      QTest::mouseClick(user.window().windowHandle(), Qt::BackButton, {}, {600, 8});
      wait_for_listing(user, {"<b>stroll</b>"});
    });
  }

  void the_help_opens_where_it_describes_the_page() {
    scenario([](const User& user, const testing::Scratch&) {
      const auto wait_for_heading = [&](const QString& heading) {
        user.wait_until(heading, [&] { return user.find<ManualView>().textCursor().block().text() == heading; });
        const auto& manual = user.find<ManualView>();
        if (!manual.viewport()->rect().contains(manual.cursorRect())) throw Stuck("The heading is out of sight.");
      };
      user.click("sample_villages");
      for (const auto& [button, heading] : {std::pair("new_run", "Starting a run"),
                                            {"go_runs", "The list of runs"},
                                            {"go_devices", "Devices"},
                                            {"go_preferences", "Preferences"},
                                            {"go_datasets", "Datasets"}}) {
        user.click(button);
        user.press(Qt::Key_F1);
        wait_for_heading(heading);
      }
      emit user.find<ManualView>().anchorClicked(QUrl("scores.md#how-a-table-is-split"));
      wait_for_heading("How a table is split");
      QCOMPARE(user.find<Table>("topics").selected_key(), "scores.md");
      user.screenshot("help");
      user.type("search", "solverstate");
      QVERIFY(user.column_of("topics", 0).contains("Caffe projects and weights") &&
              !user.column_of("topics", 0).contains("Scores"));
      QCOMPARE(user.find<ManualView>().textCursor().selectedText(), "solverstate");
      user.click("go_back");
      user.find("datasets");
    });
  }

  void a_run_is_improved_and_its_sweep_is_a_group() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      train_two_kinds(user, scratch);
      wait_for_listing(user, {"harvests (1)", "grove", "villages (1)", "walk"});
      user.click_in_menu("run_menu", "improve_run");
      user.wait_to_read("The first run, \"grove-sweep-01\", keeps the settings");
      user.wait_to_read("12 of 12 finished");
      QCOMPARE(user.find<QComboBox>("metric").currentData(), "accuracy");
      QVERIFY(user.find<QComboBox>("curve").currentData() != "loss");
      QCOMPARE(user.find<QComboBox>("setting").currentText(), "Tree depth");
      user.screenshot("improved");

      user.click("go_back");
      user.wait_to_read("14 runs in this workspace");
      user.screenshot("runs-grouped");
      const auto& table = user.find<Table>("runs");
      QVERIFY(!table.elides(table.model()->index(1, kCreatedColumn)));
      QVERIFY(table.columnViewportPosition(kCreatedColumn) + table.columnWidth(kCreatedColumn) <=
              table.viewport()->width());
      user.click_row("runs", "Sweep grove-sweep (12)");
      wait_for_listing(user, {"harvests (13)", "grove", "Sweep grove-sweep (12)", "villages (1)", "walk"});
      user.find<Table>("runs").sortByColumn(0, Qt::DescendingOrder);
      user.click_row("runs", "harvests (13)");
      wait_for_listing(user, {"harvests (13)", "villages (1)", "walk"});
      user.type("search", "sweep-07");
      wait_for_listing(user, {"harvests (1)", "Sweep grove-sweep (1)", "grove-sweep-07"});
      user.double_click_row("runs", "Sweep grove-sweep (1)");
      user.find<ComparePage>();
      user.click("go_back");
      user.click("grouped");
      wait_for_listing(user, {"grove-sweep-07"});
    });
  }

  void a_sweeps_form_opens_on_the_familys_advice() {
    scenario([](const User& user, const testing::Scratch&) {
      for (const char* button : {"sample_harvests", "new_run", "sweep"}) user.click(button);
      user.wait_to_read("This makes 12 runs");
      QCOMPARE(user.find<QComboBox>("sweep_key_0").currentText(), "Tree depth");
      QCOMPARE(user.find<QLineEdit>("sweep_values_0").text(), "6, 3, 9");
      user.screenshot("advised-sweep");
      user.choose_value("model", "mlp");
      user.wait_to_read("This makes 6 runs");
      QCOMPARE(user.find<QComboBox>("sweep_key_0").currentText(), "Learning rate");
    });
  }

  void each_models_setting_is_compared_under_its_own_name() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.find("choose_file");
      const Services& services = user.services();
      create_run(services,
                 cpu_spec(services, "mlp", write_sample(harvests_sample(), scratch.path()), {"batch_size=48"}), "net");
      create_run(services,
                 cpu_spec(services, "complex", write_sample(families_sample(), scratch.path()), {"batch_size=96"}),
                 "facts");
      user.click("go_runs");
      user.click_row("runs", "facts");
      user.click_row("runs", "net", Qt::ShiftModifier);
      user.click("compare");
      user.wait_to_read("0 of 2 finished");
      user.click_tab("Differences");
      const auto values_of_row = [&](const QString& label) {
        const qsizetype at = user.column_of("differences", 0).indexOf(label);
        return user.column_of("differences", 1).value(at) + ' ' + user.column_of("differences", 2).value(at);
      };
      QCOMPARE(values_of_row("Triples a step"), "96 –");
      QCOMPARE(values_of_row("Batch size"), "– 48");
    });
  }

  void the_sidebar_shows_a_run_while_it_trains() {
    scenario([](const User& user, const testing::Scratch&) {
      fill_in_run(user, kEndless);
      user.click("start");
      wait_for_steps(user);
      user.click("go_datasets");
      QCOMPARE(user.find("active_run").accessibleName(), "first");
      user.screenshot("sidebar-progress");
      user.click("active_run");
      user.click("pause");
      user.wait_until("the pause", [&] { return user.find("active_run").accessibleDescription() == "Paused"; });
      user.click("stop");
      user.wait_until("the line to go", [&] { return !user.window().findChild<QWidget*>("active_run")->isVisible(); });
    });
  }
};

TY_TEST(GettingAboutTest)

}  // namespace ty::ui

#include "getting_about_test.moc"
