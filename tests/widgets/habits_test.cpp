#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QSplitter>
#include <set>

#include "tests/widgets/click_counter.h"
#include "tests/widgets/inspection.h"
#include "tests/widgets/sample_run.h"
#include "widgets/session/preferences.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

std::set<std::string> names_in(const fs::path& folder) {
  std::set<std::string> names;
  for (const fs::path& entry : folder_entries(folder)) names.insert(entry.filename());
  return names;
}

}  // namespace

class HabitsTest : public QObject {
  Q_OBJECT

 private slots:
  void five_clicks_lead_from_the_first_launch_to_an_embedding() {
    const testing::Scratch home;
    home.write("user-dirs.dirs", "XDG_DOCUMENTS_DIR=\"" + (home / "Documents").string() + "\"\n");
    const auto restore = qScopeGuard([before = qgetenv("XDG_CONFIG_HOME")] { qputenv("XDG_CONFIG_HOME", before); });
    qputenv("XDG_CONFIG_HOME", home.path().c_str());
    scenario([&](const User& user, const testing::Scratch&) {
      ClickCounter counter;
      for (const char* button : {"sample_villages", "new_run", "start", "export", "save_in_folder"}) user.click(button);
      user.wait_to_read("Wrote deepwalk-villages.csv");
      QCOMPARE(counter.clicks, 5);
      QCOMPARE(counter.keys, 0);
      const std::string vectors = read_file(home / "Documents" / "deepwalk-villages.csv");
      QVERIFY(vectors.starts_with("name,d0,d1,"));
      QCOMPARE(std::ranges::count(vectors, '\n'), 1 + 600);

      user.click("save_in_folder");
      user.wait_to_read("Wrote deepwalk-villages-2.csv");
    });
  }

  void a_name_stays_text_data() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"<b>x</b>", "'; drop table runs;--", "=1+1", "../x", "图 1"}) QTest::newRow(name) << name;
  }

  void a_name_stays_text() {
    QFETCH(const QString, name);
    const testing::Scratch scratch;
    play([&] {
      Preferences preferences(Preferences::Storage::memory);
      preferences.set("export_folder", to_qt(scratch / "home" / "exports"));
      const User user(scratch / "home" / "workspace", &preferences);
      const QSignalSpy ends(&user.window(), &MainWindow::run_ended);
      const auto see = [&](const QString& words) {
        user.wait_to_read(words);
        if (const QStringList faults = markup_faults(user.window()); !faults.isEmpty())
          throw Stuck(faults.join('\n').toStdString());
      };
      user.drop(scratch.write("ring.txt", "1 2\n2 3\n3 1\n"));
      user.type("name", name);
      user.click("import");
      see("| " + name + " |");
      QCOMPARE(user.column_of("datasets", 0), QStringList{name});
      user.click("new_run");
      user.click("device_cpu");
      user.type("name", name);
      see("DeepWalk on " + name);
      user.click("start");
      user.click("export");
      user.click("save_in_folder");
      see("Wrote ");
      QCOMPARE(ends.size(), 1);
      QCOMPARE(ends[0][0], "“" + name + "” has finished");

      user.click("go_datasets");
      user.click("new_run");
      sweep_over(user, "dim", "4, 8");
      user.type("name", name);
      user.click("start");
      see("2 of 2 finished");
      see("Best: " + name + '-');
      QVERIFY(user.column_of("compared", 0).contains(name + "-1"));

      user.click("go_runs");
      user.click_row("runs", name);
      user.type("tags", name);
      user.press(Qt::Key_Return);
      user.wait_until("the tag", [&] { return user.column_of("runs", 5).value(0) == name; });
      QCOMPARE(user.column_of("runs", 4), QStringList(3, name));
      user.click("remove");
      see("Removed “" + name + "”");
      QCOMPARE(names_in(scratch.path()), (std::set<std::string>{"home", "ring.txt"}));
      QCOMPARE(names_in(scratch / "home"), (std::set<std::string>{"exports", "workspace"}));
      QCOMPARE(names_in(scratch / "home" / "exports").size(), 1);
    });
  }

  void the_next_window_is_as_the_last_was_left() {
    const testing::Scratch scratch;
    const auto back_to_light = qScopeGuard([] { apply_theme(Scheme::light); });
    const fs::path ring = scratch.write("a&b.txt", "1 2\n2 3\n3 1\n");
    QList<int> halves;
    play([&] {
      Preferences preferences(Preferences::Storage::user);
      const User user(scratch / "workspace", &preferences);
      user.drop(ring);
      user.click("import");
      user.click("new_run");
      user.type("name", "first");
      user.click("start");
      user.wait_for_state("Finished");
      user.click_tab("Training");
      user.window().resize(790, 700);
      auto& splitter = user.find<QSplitter>();
      user.look();
      const QList<int> before = splitter.sizes();
      QTest::mousePress(splitter.handle(1), Qt::LeftButton, {}, {8, 8});
      QTest::mouseMove(splitter.handle(1), {8, -60});
      QTest::mouseRelease(splitter.handle(1), Qt::LeftButton);
      halves = splitter.sizes();
      QVERIFY(halves != before);
      user.click("go_preferences");
      user.choose("theme", "Dark");
      QCOMPARE(current_scheme(), Scheme::dark);
      user.choose("language", "Deutsch (maschinell übersetzt)");
      user.click("go_runs");
      QVERIFY(user.window().close());
    });
    play([&] {
      Preferences preferences(Preferences::Storage::user);
      QCOMPARE(preferences.scheme(), Scheme::dark);
      QCOMPARE(preferences.language(), "de");
      const User user(scratch / "workspace", &preferences);
      QCOMPARE(user.window().height(), 700);
      user.double_click_row("runs", "first");
      user.wait_for_state("Finished");
      user.click_tab("Training");
      user.look();
      QVERIFY(std::abs(user.find<QSplitter>().sizes().at(0) - halves.at(0)) <= 2);
      user.click("go_datasets");
      user.click("add");
      user.click_in_menu("recent", to_qt(ring));
      user.find("import");
    });
  }

  void the_theme_follows_the_system_until_one_is_chosen() {
    Preferences preferences(Preferences::Storage::memory);
    preferences.set_system_scheme(Scheme::dark);
    QCOMPARE(current_scheme(), Scheme::dark);
    preferences.set_theme("light");
    preferences.set_system_scheme(Scheme::dark);
    QCOMPARE(current_scheme(), Scheme::light);
  }

  void keys_alone_start_a_run_and_find_it() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.drop(scratch.write("ring.txt", "1 2\n2 3\n3 1\n"));
      user.find("import");
      QStringList order;
      for (int presses = 0; presses < 3; ++presses) {
        user.press(Qt::Key_Tab);
        order << user.window().focusWidget()->objectName();
      }
      QCOMPARE(order, QStringList({"cancel", "import", "preview"}));
      user.press(Qt::SHIFT | Qt::Key_Backtab);
      user.press(Qt::Key_Space);
      user.wait_to_read("1 dataset");
      user.press(Qt::CTRL | Qt::Key_N);
      user.find("start");
      user.press(Qt::CTRL | Qt::Key_Return);
      user.wait_for_state("Finished");
      user.press(Qt::CTRL | Qt::Key_2);
      user.wait_to_read("1 run in this workspace");
      user.press(Qt::CTRL | Qt::Key_F);
      QVERIFY(user.find<QLineEdit>("search").hasFocus());
    });
  }

  void cleaning_up_empties_the_trash_and_diagnostics_are_copied() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      finish_run(user);
      user.find("export");
      user.click("go_preferences");
      user.wait_until("the sizes", [&] { return user.column_of("largest_runs", 0) == QStringList{"first"}; });
      user.click("copy_diagnostics");
      user.wait_to_read("Copied the diagnostics");
      TY_VERIFY_CONTAINS(QApplication::clipboard()->text(), qVersion());
      user.click("go_runs");
      user.click("remove");
      user.wait_to_read("No runs yet");
      QCOMPARE(names_in(scratch / "workspace" / "trash").size(), 1);
      user.click("go_preferences");
      user.click("clean_up");
      user.click("remedy");
      user.wait_to_read("Freed ");
      QCOMPARE(names_in(scratch / "workspace" / "trash").size(), 0);
      user.click("go_runs");
      QVERIFY(!user.reads().contains("Removed “first”"));
    });
  }
};

TY_TEST(HabitsTest)

}  // namespace ty::ui

#include "habits_test.moc"
