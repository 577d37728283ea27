#include <csignal>

#include "tests/app/program.h"
#include "tests/support/fake_server.h"

namespace ty::testing {

class HostTest : public QObject {
  Q_OBJECT

 private slots:
  void a_batch_trains_there_and_exports_here() {
    const FakeServer server;
    const Shell shell;
    shell.write("more.txt", shell.read("cliques.txt").toStdString() + "a1 b1\n");
    const Outcome trained = shell.run(kQuickRun + "more.txt --export {name}.csv --host guest@lab");
    QVERIFY2(trained.exit_code == 0, qPrintable(trained.out));
    for (const char* file : {"cliques.csv", "more.csv"}) QCOMPARE(shell.read_csv(file).size(), 21);
    QCOMPARE(names_of(shell.run("--host guest@lab runs list")["runs"]).size(), 2);
    QVERIFY(names_of(shell.run("runs list")["runs"]).isEmpty());

    const QString run = names_of(shell.run("--host guest@lab runs list")["runs"]).last();
    const QString command = shell.run("--host guest@lab runs command " + run)["command"].toString();
    TY_VERIFY_CONTAINS(command, "--host 'guest@lab' ");
    TY_VERIFY_CONTAINS(command, QString(" %1 ").arg((shell / "cliques.txt").c_str()));
  }

  void a_run_file_and_a_sweep_take_the_paths_of_this_computer() {
    const FakeServer server;
    const Shell shell;
    shell.write("labels.txt", "a0 a\na1 a\na2 a\nb0 b\nb1 b\nb2 b\n");
    const QString local = shell.run(kQuickRun + "--set label=labels.txt")["path"].toString();
    const Outcome again = shell.run("--host lab --workspace other train " + local + "/spec.run");
    QVERIFY2(again.exit_code == 0, qPrintable(again.out));
    QVERIFY(again["path"].toString().startsWith((server.home() / "other").c_str()));

    const Outcome sweep =
        shell.run("--host lab sweep deepwalk cliques.txt --devices cpu --set epochs=5 --vary dim=2,4");
    QCOMPARE(sweep["status"].toString(), "finished");
    TY_VERIFY_CONTAINS(sweep.err, "[2/2]");
  }

  void an_interrupt_takes_a_snapshot_and_a_kill_leaves_the_run_going() {
    const FakeServer server;
    const Shell shell;
    const auto step = [&] { return shell.run("--host lab runs show long")["step"].toInteger(); };
    auto train = shell.start("--host lab train deepwalk cliques.txt --devices cpu --name long --set epochs=100000000");
    QTRY_VERIFY_WITH_TIMEOUT(step() > 0, 60'000);
    train->send_signal(SIGINT);
    const Outcome interrupted = train->wait();
    QCOMPARE(interrupted["status"].toString(), "interrupted");
    QCOMPARE(steps_of(shell.run("--host lab snapshots list long")).last(), interrupted["step"].toInt());

    train = shell.start("--host lab runs resume long");
    QTRY_VERIFY_WITH_TIMEOUT(step() > interrupted["step"].toInt(), 60'000);
    train.reset();
    const int64_t left_at = step();
    QTRY_VERIFY_WITH_TIMEOUT(step() > left_at, 60'000);
    QCOMPARE(shell.run("--host lab runs stop long")["status"].toString(), "stopped");
  }

  void two_first_commands_at_once_both_set_the_server_up() {
    const FakeServer server;
    const Shell shell;
    const auto first = shell.start("--host lab devices");
    // The second starts while the first is packing.
    const fs::path builds = server.home().parent_path() / "cache/trainyard/builds";
    QTRY_VERIFY_WITH_TIMEOUT(!folder_entries(builds).empty(), 60'000);
    QCOMPARE(shell.run("--host lab devices").exit_code, 0);
    QCOMPARE(first->wait().exit_code, 0);
  }

  void mistakes_have_their_exit_codes() {
    const FakeServer server;
    const Shell shell;
    shell.write("bad.txt", "a b 1\nb c heavy\n");
    const Outcome bad = shell.run("--host lab data add bad.txt --set weight=3 --set header=false");
    QCOMPARE(bad.exit_code, 2);
    QCOMPARE(bad["file"].toString(), (shell / "bad.txt").c_str());
    QCOMPARE(bad["line"].toInt(), 2);
    QCOMPARE(shell.run("--host=-oProxyCommand=ls devices").exit_code, 2);
    QCOMPARE(shell.run("--host nowhere devices").exit_code, 1);
    QCOMPARE(shell.run("serve").exit_code, 2);
  }
};

TY_TEST(HostTest)

}  // namespace ty::testing

#include "host_test.moc"
