#include "tests/app/program.h"

namespace ty::testing {

/// workspaces/VERSION is what that release wrote, without its parsed graph. Those folders never change: a release that
/// alters a stored format adds its own.
class OldWorkspaceTest : public QObject {
  Q_OBJECT

 private slots:
  void it_opens_exports_and_trains_on_data() {
    QTest::addColumn<QString>("folder");
    for (const fs::directory_entry& release : fs::directory_iterator(source_folder() / "tests/app/workspaces")) {
      QTest::newRow(release.path().filename().c_str()) << QString::fromStdString(release.path());
    }
  }
  void it_opens_exports_and_trains_on() {
    QFETCH(const QString, folder);
    const Shell shell;
    fs::copy(folder.toStdString(), shell.path(), fs::copy_options::recursive);
    QCOMPARE(shell.run("data show ring")["edges"], 5);
    const Outcome shown = shell.run("runs show old");
    QCOMPARE(shown["status"], "finished");
    QCOMPARE(shown["settings"]["dim"], 2);
    TY_VERIFY_EXIT(shell.run("export old --to now.csv"), 0);
    QCOMPARE(shell.read("now.csv"), shell.read("then.csv"));

    TY_VERIFY_EXIT(shell.run("data refresh ring ring.txt"), 0);
    const Outcome resumed = shell.run("runs resume old --set epochs=800");
    TY_VERIFY_EXIT(resumed, 0);
    QCOMPARE(resumed["step"].toInt(), 2 * shown["step"].toInt());
  }
};

TY_TEST(OldWorkspaceTest)

}  // namespace ty::testing

#include "old_workspace_test.moc"
