#include "tests/app/program.h"

namespace ty::testing {

/// A source whose size and time say nothing.
class ChangedSourceTest : public QObject {
  Q_OBJECT

 private slots:
  void another_file_of_the_same_size_and_time_is_noticed_data() {
    QTest::addColumn<bool>("in_place");
    QTest::newRow("renamed over it") << false;
    QTest::newRow("written into it") << true;
  }
  void another_file_of_the_same_size_and_time_is_noticed() {
    QFETCH(const bool, in_place);
    const Shell shell;
    const Outcome first = shell.run(kQuickRun + "--name run");
    const fs::path source = shell / "cliques.txt";
    const fs::file_time_type time = fs::last_write_time(source);
    const std::string other = shell.read("cliques.txt").replace("a0 b0", "a1 b1").toStdString();
    in_place ? FileSystem::real().create(source)->append(bytes_of(other)) : write_file(source, other);
    fs::last_write_time(source, time);

    QCOMPARE(shell.run("data list")["datasets"][0]["source_state"], "changed");
    QCOMPARE(shell.run("snapshots verify run")["data_matches"], false);
    TY_VERIFY_EXIT(shell.run("runs resume run --set epochs=30"), 2);
    const Outcome second = shell.run(kQuickRun);
    TY_VERIFY_EXIT(second, 0);
    QVERIFY(second["fingerprint"] != first["fingerprint"]);
  }

  void the_same_data_in_another_file_is_unchanged() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    const fs::file_time_type time = fs::last_write_time(shell / "cliques.txt");
    write_file(shell / "cliques.txt", read_file(shell / "cliques.txt"));
    fs::last_write_time(shell / "cliques.txt", time);
    TY_VERIFY_EXIT(shell.run("predict run cliques --to out.csv"), 0);
    QCOMPARE(shell.run("data list")["datasets"][0]["source_state"], "unchanged");
    QCOMPARE(shell.run("snapshots verify run")["data_matches"], true);
  }
};

TY_TEST(ChangedSourceTest)

}  // namespace ty::testing

#include "changed_source_test.moc"
