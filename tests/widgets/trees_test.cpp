#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QLineEdit>
#include <cmath>

#include "tests/widgets/user.h"
#include "widgets/plot/plot.h"
#include "widgets/run/run_page.h"

namespace ty::ui {
namespace {

/// The delay grows with the load, and less with rain and on the hill line.
std::string journeys() {
  std::string table = "journey_id,<b>load</b>,rain,line,wagons,driver_age,delay,late\n";
  for (int row = 0; row < 2000; ++row) {
    const int load = row * 37 % 101, rain = row * 11 % 31, line = row * 7 % 3;
    const double delay = load / 5.0 + rain / 4.0 + (line == 0 ? 4 : 0) + 5 * std::sin(row * row);
    table += joined({std::to_string(5000 + row), std::to_string(load), row % 8 == 0 ? "" : std::to_string(rain),
                     std::array{"hill", "coast", "plain"}.at(line), std::to_string(row % 13),
                     std::to_string(25 + row * 5 % 39), std::to_string(delay), delay > 16 ? "yes\n" : "no\n"},
                    ",");
  }
  return table;
}

void boost(const User& user, const QString& label, const QString& other) {
  user.click("go_datasets");
  user.click("new_run");
  user.click("device_cpu");
  auto& line = user.find<QLineEdit>("field_label");
  user.wait_until("the columns", [&] { return line.completer() != nullptr; });
  line.actions().constFirst()->trigger();
  QAbstractItemView& list = *line.completer()->popup();
  const QModelIndex item = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, label).value(0);
  save_screenshot(list.grab(), "trees-columns");
  QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(item).center());
  QCOMPARE(line.text(), label);
  user.type("field_epochs", "25");
  user.click("advanced");
  user.type("field_ignore", other);
  user.click("advanced");
  user.find("start");
  user.screenshot("trees-new-run");
  user.click("start");
  user.wait_for_state("Finished");
  QCOMPARE(user.find<RunPage>().record().model(), "trees");
}

}  // namespace

class TreesClickThroughTest : public QObject {
  Q_OBJECT

 private slots:
  void a_table_becomes_explained_trees() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.drop(scratch.write("journeys.csv", journeys()));
      user.click("import");
      user.wait_to_read("1 dataset in this workspace");
      boost(user, "late", "delay");
      user.find("confusion");
      user.click_tab("Classes");
      QCOMPARE(user.column_of("class_scores", 0), (QStringList{"no", "yes"}));
      user.screenshot("trees-results");
      user.click_tab("Explanation");
      QCOMPARE(user.column_of("importance", 0).value(0), "<b>load</b>");
      QCOMPARE(user.find<Plot>("roc").curve().back(), (Point{1, 1}));
      user.wait_to_read("Effect on late = yes");
      user.screenshot("trees-roc");
      user.click("export");
      user.click("act");
      user.answer_file_dialog(scratch / "late.json");
      user.wait_to_read("Wrote late.json");
      QVERIFY(read_file(scratch / "late.json").find("binary:logistic") != std::string::npos);

      boost(user, "delay", "late");
      user.wait_to_read("RMSE");
      user.screenshot("trees-run");
      user.click_tab("Explanation");
      QVERIFY(std::abs(std::ssize(user.find<Plot>("residuals").curve()) - 400) <= 1);
      user.screenshot("trees-residuals");
    });
  }
};

TY_TEST(TreesClickThroughTest)

}  // namespace ty::ui

#include "trees_test.moc"
