#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

#include "engine/workspace/dataset_files.h"
#include "tests/support/testing.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/user.h"
#include "widgets/common/banner.h"
#include "widgets/run/run_page.h"
#include "widgets/session/session.h"
#include "widgets/table/table.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

constexpr std::string_view kTriangle = "source,target\na,b\nb,c\nc,a\n";

void add_dataset(const User& user, const fs::path& file) {
  user.drop(file);
  user.click("import");
  user.wait_until("the dataset", [&] { return user.find<Table>("datasets").selected_key() == to_qt(file.stem()); });
}

}  // namespace

class DatasetsTest : public QObject {
  Q_OBJECT

 private slots:
  void overrules_a_header() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.drop(scratch.write("triangle.csv", kTriangle));
      user.find("import");
      QCOMPARE(user.column_of("preview", 0), QStringList({"a", "b", "c"}));
      QCOMPARE(user.find<QComboBox>("field_header").currentText(), "Automatic: Yes");
      user.choose("field_header", "No");
      user.wait_until("the header as a row", [&] { return user.column_of("preview", 0).value(0) == "source"; });
      user.click("import");
      user.wait_to_read("Nodes | 5 ");
    });
  }

  void reports_a_bad_line_and_imports_nothing() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      std::string rows = "source,target,weight\n";
      // More than the preview reads.
      for (int at = 0; at < 200'000; ++at) rows += "a,b,1\n";
      user.drop(scratch.write("bad.csv", rows + "b,c,-1\n"));
      user.click("import");
      user.wait_to_read("bad.csv, line 200002: ");
      user.click("cancel");
      user.wait_to_read("Welcome to Trainyard");
    });
  }

  void asks_what_is_unclear_and_forgets_the_options_of_another_kind() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.drop(scratch.write("shops.csv", "city,shop,brand\nOslo,North,Acme\nRome,South,Bolt\nBern,East,Core\n"));
      user.find("answer_graph");
      user.screenshot("import-question");
      user.click("answer_table");
      user.type("field_missing_values", "Oslo");
      user.click("advanced");
      user.screenshot("import-table-options");
      user.choose("field_kind", "Graph");
      user.type("field_weight", "none");
      user.click("import");
      user.wait_to_read("Largest degree | 1 ");
    });
  }

  void a_new_run_warns_of_an_earlier_reading() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.drop(scratch.write("triangle.csv", kTriangle));
      user.choose("field_header", "No");
      user.click("import");
      user.wait_to_read("Nodes | 5 ");
      const fs::path root = scratch / "workspace";
      DatasetRecord stored = dataset_files::read_record(root, dataset_files::record_ids(root).at(0)).value();
      stored.options = import_options();
      stored.reader_version = 0;
      dataset_files::write_record(root, stored);

      user.click("new_run");
      user.wait_to_read("The run would use the earlier reading");
      user.screenshot("new-run-earlier-reading");
      user.click("remedy");
      user.wait_to_read("This release reads the source differently");
      user.screenshot("dataset-earlier-reading");
      user.click("remedy");
      user.wait_to_read("Nodes | 3 ");
    });
  }

  void scoring_a_file_tries_again_with_an_answer() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.find("choose_file");
      std::string rows = "load,late\n";
      for (int at = 0; at < 40; ++at) rows += std::to_string(at) + (at < 20 ? ".5,no\n" : ".5,yes\n");
      Services& services = user.services();
      train_to_end(services,
                   create_run(services,
                              cpu_spec(services, "trees", scratch.write("trips.csv", rows), {"label=late", "epochs=2"}),
                              "first"));
      user.click("go_runs");
      user.double_click_row("runs", "first");
      user.click("go_predict");
      user.drop(scratch.write("new.csv", rows + "1,2,3\n"));
      user.find("answer_true");
      user.screenshot("score-a-file");
      user.click("answer_true");
      user.wait_to_read("Predictions for new.csv");
    });
  }

  void changes_a_type_and_skips_bad_rows() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      std::string rows = "track,load,day,line,delay,late\n";
      for (int at = 0; at < 200; ++at) {
        rows += joined(
            {std::to_string(at % 3), std::to_string(at * at / 70.0), "2024-0" + std::to_string(1 + at % 9) + "-15",
             at % 4 == 0 ? "north" : "south", at % 8 == 0 ? "" : std::to_string(at % 7 * (at % 5)), "no\n"},
            ",");
      }
      user.drop(scratch.write("trips.csv", rows + "1,2\n"));
      user.wait_to_read("line 202: This row has 2 columns");
      user.screenshot("table-bad-row");
      user.click("answer_true");
      user.find("import");
      const QHeaderView& titles = *user.find<Table>("preview").header();
      QTest::mouseClick(titles.viewport(), Qt::LeftButton, {}, {20, 10});
      auto& menu = user.find<QMenu>();
      QTest::mouseClick(&menu, Qt::LeftButton, {},
                        menu.actionGeometry(menu.findChild<QAction*>("type_category")).center());
      user.wait_until("the new type",
                      [&] { return titles.model()->headerData(0, Qt::Horizontal).toString().contains("Category"); });
      user.click("import");
      user.wait_to_read("Skipped rows | 1 ");
      QCOMPARE(user.column_of("columns", 1).mid(0, 3), QStringList({"Category", "Number", "Date"}));
      QCOMPARE(user.column_of("columns", 3).value(2), "2024-01 to 2024-09");
      QCOMPARE(user.column_of("columns", 4).value(4), "12.5%");
      user.screenshot("table-columns");
    });
  }

  void a_sample_can_be_learned_data() {
    QTest::addColumn<QString>("metric");
    QTest::addColumn<double>("least");
    QTest::newRow("harvests") << "accuracy" << 0.8;
    QTest::newRow("families") << "mrr" << 0.7;
  }

  void a_sample_can_be_learned() {
    QFETCH(const QString, metric);
    QFETCH(const double, least);
    scenario([&](const User& user, const testing::Scratch&) {
      user.click(QString("sample_") + QTest::currentDataTag());
      user.click("new_run");
      user.click("device_cpu");
      user.type("field_epochs", "20");
      if (metric == "mrr") user.type("field_dim", "32");
      user.click("start");
      user.wait_for_state("Finished");
      user.screenshot(QTest::currentDataTag());
      const double score = metric_of(user.find<RunPage>().record(), metric.toStdString());
      QVERIFY2(score > least, qPrintable(QString::number(score)));
    });
  }

  void imports_a_sample() {
    scenario([](const User& user, const testing::Scratch& /*scratch*/) {
      user.click("sample_villages");
      user.wait_to_read("Nodes | 600 ");
      TY_VERIFY_CONTAINS(user.reads(), "Edges | 3,600 ");
    });
  }

  void searches_renames_removes_and_undoes() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      add_dataset(user, scratch.write("roads.csv", kTriangle));
      add_dataset(user, scratch.write("rivers.csv", "1 2\n2 3\n"));
      const auto lists = [&](const QStringList& names) {
        user.wait_until("the list " + names.join(','), [&] { return user.column_of("datasets", 0) == names; });
      };
      user.type("search", "ROADS");
      lists({"roads"});
      user.click("rename");
      user.type("new_name", "ways <b>& lanes");
      QTest::keyClick(&user.find("new_name"), Qt::Key_Return);
      lists({"rivers", "ways <b>& lanes"});
      for (const QLabel* label : user.window().findChildren<QLabel*>()) QCOMPARE(label->textFormat(), Qt::PlainText);

      user.click("remove");
      lists({"rivers"});
      user.click("remedy");
      lists({"rivers", "ways <b>& lanes"});
    });
  }

  void follows_a_source_that_changed_and_moved() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      add_dataset(user, scratch.write("roads.csv", kTriangle));
      scratch.write("roads.csv", std::string(kTriangle) + "c,d\n");
      user.wait_to_read("The source has changed");
      user.click("remedy");
      user.wait_to_read("Nodes | 4 ");

      fs::rename(scratch / "roads.csv", scratch / "moved.csv");
      user.wait_to_read("The source was moved");
      user.click("remedy");
      user.answer_file_dialog(scratch / "moved.csv");
      user.wait_to_read(to_qt(scratch / "moved.csv"));
      QVERIFY(!user.reads().contains("The source"));
    });
  }

  void offers_another_workspace_when_one_cannot_be_opened() {
    play([] {
      const testing::Scratch scratch;
      const User user(scratch.write("file", "") / "workspace");
      user.wait_to_read("The workspace could not be opened");
      user.click("remedy");
      user.answer_file_dialog(scratch.path());
      user.wait_to_read("Welcome to Trainyard");
    });
  }
};

TY_TEST(DatasetsTest)

}  // namespace ty::ui

#include "datasets_test.moc"
