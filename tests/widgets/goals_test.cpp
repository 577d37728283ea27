// From a dataset to a run: goals, the columns, the form's words, and run files.

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

#include "tests/widgets/requests.h"
#include "tests/widgets/sample_run.h"
#include "tests/widgets/tiny_hub.h"
#include "widgets/common/banner.h"
#include "widgets/forms/form_words.h"
#include "widgets/new_run/column_picker.h"
#include "widgets/new_run/new_run_page.h"
#include "widgets/window/main_window.h"
#include "widgets/window/translations.h"

namespace ty::ui {
namespace {

/// No heading says which column is the label.
std::string passengers(int rows = 200) {
  std::string table = "passenger_id,name,Survived,fare,deck,ship\n";
  for (int row = 0; row < rows; ++row) {
    const std::string number = std::to_string(row);
    table += joined({std::to_string(7000 + 3 * row), "Guest number " + number, row * 37 % 101 > 60 ? "yes" : "no",
                     std::to_string(row * 37 % 101 + row % 9) + ".5", row % 3 == 0 ? "upper" : "lower", "Aurora\n"},
                    ",");
  }
  return table;
}

void import_file(const User& user, const fs::path& file) {
  user.drop(file);
  user.click("import");
  user.wait_until("the dataset", [&] { return user.find<Table>("datasets").selected_key() == to_qt(file.stem()); });
}

api::RunSpec planned_spec(const User& user) {
  user.find("start");
  return user.find<NewRunPage>().plan()->spec();
}

bool shows_an_error(const User& user) {
  return std::ranges::any_of(user.window().findChildren<QWidget*>(), [](const QWidget* widget) {
    return widget->isVisible() && widget->property("tone") == "bad";
  });
}

void locate_file(const User& user, const fs::path& file) {
  user.click("remedy");
  auto& menu = user.find<QMenu>();
  QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().front()).center());
  user.answer_file_dialog(file);
}

}  // namespace

class GoalsTest : public QObject {
  Q_OBJECT

 private slots:
  void the_goals_follow_from_the_data_data() {
    QTest::addColumn<QString>("kind");
    QTest::addColumn<QString>("rows");
    QTest::addColumn<QString>("goals");
    const auto lines = [](const char* header, const QString& pattern) {
      QString text = header;
      for (int row = 0; row < 200; ++row)
        text += QString(pattern)
                    .replace('#', QString::number(row))
                    .replace('@', QString::number(row % 23))
                    .replace('$', QString::number(row % 29))
                    .replace('%', row % 2 == 0 ? "a" : "b") +
                '\n';
      return text;
    };
    QTest::newRow("numbers") << "table" << to_qt(passengers()) << "predict_column:trees";
    QTest::newRow("reviews") << "table" << lines("note,size,age,team\n", "This is the note with number #,@.5,$.5,%")
                             << "predict_column:trees sort_texts:text";
    QTest::newRow("texts") << "table" << lines("id,note,team\n", "#,This is note number #,%")
                           << "sort_texts:text predict_column:trees";
    QTest::newRow("pairs") << "table" << lines("query,document\n", "Where is note #,This is note number #")
                           << "match_texts:text predict_column:trees";
    QTest::newRow("purchases") << "table" << lines("who,what\n", "u@,i$")
                               << "predict_column:trees recommend:recommender";
    QTest::newRow("ring") << "graph" << lines("source,target\n", "n@,n$\nn$,n#\nn#,n@") << "embed_nodes:deepwalk";
    QTest::newRow("vectors") << "vectors" << lines("name,d0,d1\n", "n#,@.5,$.5") << "map:umap";
  }

  void the_goals_follow_from_the_data() {
    QFETCH(const QString, kind);
    QFETCH(const QString, rows);
    QFETCH(const QString, goals);
    const testing::Scratch scratch;
    const Services services(scratch / "workspace");
    api::ImportRequest source;
    source.set_source(scratch.write("some.csv", rows.toStdString()));
    source.set_kind(kind.toStdString());
    const api::GoalList found = services.guide.goals(value_of(services.datasets.add(source).name()));
    QStringList names;
    for (const api::Goal& goal : found.goals()) names << to_qt(goal.name() + ':' + goal.models(0));
    QCOMPARE(names.join(' '), goals);
  }

  void a_first_table_asks_for_its_target_and_shows_what_is_used() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      import_file(user, scratch.write("voyage.csv", passengers()));
      user.wait_to_read("What do you want to do?");
      user.screenshot("goals");
      user.click("goal_predict_column");
      user.wait_to_read("Which column do you want to predict?");
      QVERIFY(!shows_an_error(user));
      user.click("device_cpu");
      user.click_row("column_picker", "Survived");
      user.wait_to_read("Columns to learn from: 2. Left out: passenger_id, name, ship.");
      user.wait_to_read("About 40 of 200 rows are held out at random.");
      QCOMPARE(user.column_of("column_picker", 4),
               QStringList({"Identifies a row", "Free text", "Category", "Number", "Category", "Never changes"}));
      user.find("start");
      user.screenshot("goal-columns");

      for (const char* column : {"deck", "fare"}) user.click_cell("column_picker", column, ColumnPicker::kTickSection);
      user.wait_to_read("No column is left to learn from");
      user.click_cell("column_picker", "fare", ColumnPicker::kTickSection);
      QCOMPARE(planned_spec(user).settings().at("ignore"), "deck");
      user.choose("preset", "Quick look");
      user.click("start");
      user.wait_for_state("Finished");
      const api::RunDetails run = user.services().runs.show(run_ref("trees-voyage"));
      QCOMPARE(run.spec().settings().at("ignore"), "deck");
      QCOMPARE(run.run().scored_on().rows(), 40);

      user.click("go_back");
      user.find<ColumnPicker>().setFocus();
      user.press(Qt::Key_End);
      user.press(Qt::Key_Up);
      user.press(Qt::Key_Return);
      const api::RunSpec other = planned_spec(user);
      QVERIFY(other.settings().at("label") == "deck" && other.settings().at("ignore").empty());
    });
  }

  void control_n_takes_the_selected_dataset_and_none_of_anothers_settings() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      import_file(user, scratch.write("first.csv", passengers()));
      import_file(user, scratch.write("second.csv", passengers(100)));
      user.press(Qt::CTRL | Qt::Key_N);
      user.click_row("column_picker", "Survived");
      user.type("field_epochs", "7");
      QCOMPARE(planned_spec(user).dataset().name(), "second");
      user.click("go_datasets");
      user.click_row("datasets", "first");
      user.press(Qt::CTRL | Qt::Key_N);
      user.wait_to_read("Boosted trees on first");
      user.wait_to_read("Which column do you want to predict?");
      for (const char* field : {"field_label", "field_epochs"}) QCOMPARE(user.find<QLineEdit>(field).text(), "");
    });
  }

  void trees_on_a_table_of_texts_learn_from_those() {
    TinyHub site;
    scenario([&](const User& user, const testing::Scratch&) {
      for (const char* button : {"sample_messages", "goal_predict_column"}) user.click(button);
      user.click_row("column_picker", "team");
      user.wait_to_read("Columns to learn from: 1.");
      user.wait_to_read("is not on this computer yet");
      QVERIFY(site.hub.take_requests().empty());
      user.click("remedy");
      QCOMPARE(planned_spec(user).settings().at("embed_text"), "message");
      user.click("goal_sort_texts");
      QCOMPARE(planned_spec(user).model(), "text");
    });
  }

  void the_villages_come_with_their_labels() {
    scenario([](const User& user, const testing::Scratch&) {
      for (const char* button : {"sample_villages", "goal_embed_nodes"}) user.click(button);
      user.wait_to_read("The run is scored on villages-labels.csv.");
      user.choose("preset", "Quick look");
      QVERIFY(planned_spec(user).settings().at("label").ends_with("villages-labels.csv"));
    });
  }

  void a_problem_names_and_marks_its_field() {
    scenario([](const User& user, const testing::Scratch&) {
      for (const char* button : {"sample_harvests", "goal_predict_column", "advanced"}) user.click(button);
      user.type("field_max_depth", "99");
      user.wait_to_read("“Tree depth” must be from 1 to 24, not 99.");
      user.type("field_max_depth", "");
      user.type("field_folds", "1");
      user.wait_to_read("Set “Cross-validation folds” to 0 for none.");
      QCOMPARE(user.find("field_folds").property("tone"), "bad");
      user.screenshot("marked-field");
      user.type("field_folds", "");
      user.type("field_label", "harvest");
      user.wait_to_read("There is no column \"harvest\"");
      user.click("field_epochs");
      user.click("remedy");
      QVERIFY(user.find("field_label").hasFocus() && user.find("field_label").property("tone") == "bad");
      user.type("field_label", "");
      user.find("start");
      QVERIFY(!shows_an_error(user));
    });
  }

  void a_key_is_told_from_a_plain_word() {
    const testing::Scratch scratch;
    const api::ModelList models = Services(scratch / "workspace").plans.models();
    const auto words = [&](const char* model, const Text& text) {
      return in_form_words(text, find_model(models, model).settings());
    };
    const Text no_text(TY_TEXT("No column holds free text. Name one in the setting text. The columns are: {0}."),
                       "label, split_by_time");
    QCOMPARE(
        words("text", no_text).message,
        "No column holds free text. Name one in the setting “Text columns”. The columns are: label, split_by_time.");
    QCOMPARE(words("text", no_text).key, "text");
    QCOMPARE(words("trees", Text(TY_TEXT("Set holdout, validation or folds, or set patience to 0."))).message,
             "Set “Share held out”, “Validation table” or “Cross-validation folds”, or set “Early stopping” to 0.");
    const Text own_column(TY_TEXT("The label \"{0}\" has no weight."), "weight");
    QVERIFY(words("trees", own_column).message == to_qt(own_column.str()) && words("trees", own_column).key.empty());

    const auto back = qScopeGuard([] { install_translations(QLocale("en")); });
    if (!install_translations(QLocale("de"))) QSKIP("This build has no translation into German.");
    TY_VERIFY_CONTAINS(words("text", no_text).message, "Textspalten");
  }

  void a_run_file_opens_and_its_run_is_capped_and_exported() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      const fs::path edges = scratch.write("elsewhere/ring.txt", "1 2\n2 3\n3 4\n4 1\n");
      user.drop(scratch.write("job.run", "model = line\ndata = ring.txt\ndim = 6\nepochs = 5\ndevices = cpu\n"));
      user.wait_to_read("There is no file, folder or dataset \"ring.txt\"");
      locate_file(user, edges);
      user.wait_to_read("LINE on ring");
      user.click("more_options");
      user.type("gpu_memory", "much");
      user.find("error_gpu_memory");
      QVERIFY(!user.find<NewRunPage>().plan());
      user.type("gpu_memory", "2 GiB");
      user.type("export_path", to_qt(scratch / "vectors.xyz"));
      user.click("start");
      user.wait_until("the refusal", [&] { return user.find<NewRunPage>().banner()->message().contains("xyz"); });
      user.type("export_path", to_qt(scratch / "vectors.csv"));
      user.screenshot("memory-and-export");
      user.click("start");
      user.wait_until("the export", [&] { return fs::exists(scratch / "vectors.csv"); });
      QVERIFY(read_file(scratch / "vectors.csv").starts_with("name,d0,d1,d2,d3,d4,d5\n"));
      QCOMPARE(spec_named(user.services(), "line-ring").gpu_memory_bytes(), int64_t{2} << 30);

      user.drop(fs::path(run_named(user.services(), "line-ring").path()) / "spec.run");
      QCOMPARE(planned_spec(user).gpu_memory_bytes(), int64_t{2} << 30);
      QCOMPARE(user.services().datasets.list().datasets_size(), 1);
    });
  }

  void the_missing_data_of_a_solver_is_located_once_for_all_its_files() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      const fs::path moved = scratch / "moved";
      fs::copy(fs::path(TY_SOURCE_FOLDER) / "tests/app/cases/network/no-stepsize", moved, fs::copy_options::recursive);
      fs::copy(moved / "list.txt", moved / "later.txt");
      const std::string net = read_file(moved / "net.prototxt");
      scratch.write("project/net.prototxt", net);
      scratch.write("project/test.prototxt", to_qt(net).replace("list.txt", "later.txt").toStdString());
      user.drop(scratch.write(
          "project/solver.prototxt",
          read_file(moved / "solver.prototxt") + "stepsize: 10\ntest_net: \"test.prototxt\"\ntest_iter: 1\n"));
      user.wait_to_read("There is no \"list.txt\"");
      user.screenshot("solver-locate");
      locate_file(user, moved / "list.txt");
      user.wait_to_read("later.txt takes the place of later.txt");
      user.click("start");
      user.wait_for_state("Finished");
      QCOMPARE(user.find<RunPage>().record().step(), 20);
    });
  }

  void a_pattern_imports_the_files_that_it_matches() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      for (const char* name : {"logs/part-1.csv", "logs/part-2.csv", "logs/other.csv"})
        scratch.write(name, passengers(30));
      user.type("source_path", to_qt(scratch / "logs/part-*.csv"));
      user.press(Qt::Key_Return);
      user.click("import");
      user.wait_to_read("Rows | 60 ");
    });
  }
};

TY_TEST(GoalsTest)

}  // namespace ty::ui

#include "goals_test.moc"
