#include "tests/app/program.h"

namespace ty::testing {

class UpkeepTest : public QObject {
  Q_OBJECT

 private slots:
  void cleaning_keeps_the_last_and_the_pinned_snapshot() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run("train line cliques.txt --name a --devices cpu --set batch_size=91 --set epochs=10"), 0);
    TY_VERIFY_EXIT(shell.run("snapshots pin a --step 10"), 0);
    for (const char* epochs : {"20", "30"})
      TY_VERIFY_EXIT(shell.run(QString("runs resume a --set epochs=") + epochs), 0);
    const auto steps = [&] {
      QList<qint64> found;
      for (const auto& snapshot : shell.run("snapshots verify a")["snapshots"].toArray())
        found << snapshot.toObject()["step"].toInteger();
      return found;
    };
    const qint64 spare = shell.run("disk --clean")["spare_snapshot_bytes"].toInteger();
    QVERIFY(spare > 0);
    QCOMPARE(steps(), QList<qint64>({10, 20, 30}));
    QCOMPARE(shell.run("disk --clean --snapshots")["freed_bytes"].toInteger(), spare);
    QCOMPARE(steps(), QList<qint64>({10, 30}));
    TY_VERIFY_EXIT(shell.run("runs resume a --set epochs=40"), 0);
  }

  void cleaning_keeps_vectors_while_a_map_needs_them() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run("train line cliques.txt --name a --devices cpu --set epochs=10"), 0);
    const Outcome map = shell.run("train umap a --name map --devices cpu");
    TY_VERIFY_EXIT(map, 0);
    const fs::path source = shell.run("runs show map")["source"].toString().toStdString();
    TY_VERIFY_EXIT(shell.run("data remove " + map["dataset"].toString()), 0);
    TY_VERIFY_EXIT(shell.run("disk --clean"), 0);
    QVERIFY(fs::exists(source));
    TY_VERIFY_EXIT(shell.run("runs remove map"), 0);
    QVERIFY(shell.run("disk --clean")["freed_bytes"].toInteger() > 0);
    QVERIFY(!fs::exists(source));
  }

  void diagnostics_name_the_release_and_the_devices() {
    const Shell shell;
    const QString text = shell.run("diagnostics")["diagnostics"].toString();
    TY_VERIFY_CONTAINS(text, shell.run_plain("--version").out.simplified().section(' ', -1));
    TY_VERIFY_CONTAINS(text, shell.run("devices")["devices"][0]["name"].toString());
  }

  void bash_completes_commands_and_options_data() {
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("completed");
    QTest::newRow("command") << "snap" << "snapshots";
    QTest::newRow("second word") << "runs comp" << "compare";
    QTest::newRow("option") << "sweep line x --stop" << "--stop-weak";
  }
  void bash_completes_commands_and_options() {
    QFETCH(const QString, typed);
    QFETCH(const QString, completed);
    const Shell shell;
    const QString script = shell.run_plain("completion bash").out + R"(
      COMP_WORDS=(trainyard-cli $0)
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      read -r _ function _ < <(complete -p trainyard-cli | grep -o -- '-F .*')
      $function trainyard-cli "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
      printf %s "${COMPREPLY[*]}")";
    QCOMPARE(Process("bash", {"-c", script, typed}, shell.path()).wait().out, completed);
  }
};

TY_TEST(UpkeepTest)

}  // namespace ty::testing

#include "upkeep_test.moc"
