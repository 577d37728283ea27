#include <csignal>
#include <thread>

#include "engine/core/units.h"
#include "tests/app/program.h"

namespace ty::testing {
namespace {

std::vector<Outcome> run_together(const Shell& shell, const QStringList& lines) {
  std::vector<std::unique_ptr<Process>> processes;
  for (const QString& line : lines) {
    // Each waits until all have started.
    QStringList words = {"-c", "until [ -e go ]; do sleep 0.001; done; exec \"$@\"", "sh", TY_CLI_PROGRAM, "--json"};
    processes.push_back(std::make_unique<Process>("sh", words + QProcess::splitCommand(line), shell.path()));
  }
  shell.write("go", "");
  std::vector<Outcome> outcomes(processes.size());
  std::ranges::transform(processes, outcomes.begin(), &Process::wait);
  fs::remove(shell / "go");
  return outcomes;
}

/// Qt Test looks too seldom to catch a command halfway.
bool wait_until(const std::function<bool()>& holds) {
  for (const Stopwatch clock; clock.seconds() < 120; std::this_thread::sleep_for(std::chrono::microseconds(100))) {
    if (holds()) return true;
  }
  return false;
}

/// Whether the process has a file open in the folder, which may have no name, and has written to it.
bool has_written_to(qint64 process, const fs::path& folder) {
  return std::ranges::any_of(folder_entries("/proc/" + std::to_string(process) + "/fd"), [&](const fs::path& link) {
    std::error_code closed;
    return fs::read_symlink(link, closed).parent_path() == folder && fs::file_size(link, closed) > 0 && !closed;
  });
}

}  // namespace

/// Commands that run at the same time, or are killed halfway.
class RacesTest : public QObject {
  Q_OBJECT

 private slots:
  void of_two_exports_into_one_folder_one_wins_whole() {
    const Shell shell;
    for (const char* options : {"--name a --seed 1", "--name b --seed 2"})
      TY_VERIFY_EXIT(shell.run(kQuickRun + "--set dim=1024 " + options), 0);
    for (int turn = 0; turn < 12; ++turn) {
      const QString to = " --to stick" + QString::number(turn);
      const std::vector<Outcome> outcomes = run_together(shell, {"snapshots export a" + to, "snapshots export b" + to});
      QCOMPARE(outcomes[0].exit_code + outcomes[1].exit_code, 2);
      const bool a_won = outcomes[0].exit_code == 0;
      const fs::path copy = outcomes[a_won ? 0 : 1]["files"][0].toString().toStdString();
      const fs::path original =
          shell / "workspace/runs" / (a_won ? "0001-a" : "0002-b") / "snapshots" / copy.filename();
      QVERIFY(files_under(copy) == files_under(original));
      QCOMPARE(folder_entries(copy.parent_path()).size(), 1);
    }
  }

  void tags_given_together_all_stay() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    QStringList lines = {"runs note run kept"};
    for (int tag = 0; tag < 35; ++tag) lines << "runs tag run t" + QString::number(tag);
    for (const Outcome& outcome : run_together(shell, lines)) TY_VERIFY_EXIT(outcome, 0);
    const Outcome shown = shell.run("runs show run");
    QCOMPARE(shown["tags"].toArray().size(), 35);
    QCOMPARE(shown["note"], "kept");
  }

  void the_datasets_outlast_the_database_data() {
    QTest::addColumn<bool>("damaged");
    QTest::newRow("lost") << false;
    QTest::newRow("damaged") << true;
  }
  void the_datasets_outlast_the_database() {
    QFETCH(const bool, damaged);
    const Shell shell;
    for (const char* name : {"only.txt", "gone.txt"}) shell.write(name, std::string("1 2\n2 3\n3 ") + name + '\n');
    TY_VERIFY_EXIT(shell.run(kQuickRun), 0);
    TY_VERIFY_EXIT(shell.run("train deepwalk gone.txt --devices cpu --set epochs=1"), 0);
    append_to_file(shell / "cliques.txt", "a0 c0\n");
    for (const char* line :
         {"data rename cliques renamed", "data refresh renamed", "data remove gone", "data add only.txt"})
      TY_VERIFY_EXIT(shell.run(line), 0);
    fs::remove(shell / "only.txt");
    const QJsonValue before = shell.run("data list")["datasets"];

    fs::remove(shell / "workspace/workspace.db");
    if (damaged) shell.write("workspace/workspace.db", std::string(5000, 'x'));
    for (const Outcome& outcome : run_together(shell, QStringList(8, "data show renamed"))) TY_VERIFY_EXIT(outcome, 0);
    QCOMPARE(shell.run("data list")["datasets"], before);
    TY_VERIFY_EXIT(shell.run("disk --clean"), 0);
    TY_VERIFY_EXIT(shell.run("train deepwalk only --devices cpu --set epochs=1"), 0);
  }

  void a_new_workspace_takes_several_first_commands() {
    const Shell shell;
    QStringList lines;
    for (int count = 0; count < 8; ++count) lines << "data add cliques.txt --name d" + QString::number(count);
    for (const Outcome& outcome : run_together(shell, lines)) TY_VERIFY_EXIT(outcome, 0);
    QCOMPARE(shell.run("data list")["datasets"].toArray().size(), 8);
  }

  void a_killed_sweep_has_all_its_runs_or_none() {
    const Shell shell;
    const auto sweeping = shell.start(
        "sweep deepwalk cliques.txt --devices cpu --set dim=2 --set epochs=1 --vary learning_rate=0.01..0.1 --trials 200 --name s");
    QVERIFY(wait_until([&] { return folder_entries(shell / "workspace/runs").size() >= 20; }));
    sweeping->send_signal(SIGKILL);
    sweeping->wait();
    QCOMPARE(shell.run("sweeps list")["sweeps"][0]["runs"], 200);
    QCOMPARE(folder_entries(shell / "workspace/runs").size(), 200);
  }

  void a_killed_import_or_export_leaves_nothing() {
    const Shell shell;
    std::string edges;
    for (int edge = 0; edge < 200'000; ++edge) edges += std::to_string(edge) + ' ' + std::to_string(edge / 2) + '\n';
    shell.write("tree.txt", edges);
    const auto kill_once = [&](const QString& line, const std::function<bool(qint64)>& is_under_way) {
      const auto process = shell.start(line);
      const bool caught = wait_until([&] { return is_under_way(process->id()); });
      process->send_signal(SIGKILL);
      return caught && process->wait().exit_code == -1;
    };
    const auto has_entries = [&](const char* folder) {
      return [&shell, folder](qint64) { return !folder_entries(shell / folder).empty(); };
    };
    QVERIFY(kill_once("data add tree.txt", has_entries("workspace/drafts")));
    TY_VERIFY_EXIT(shell.run("train deepwalk tree.txt --name run --devices cpu --set dim=32 --set epochs=1"), 0);
    fs::create_directory(shell / "out");
    QVERIFY(kill_once("export run --to out/vectors.csv", [&](qint64 id) { return has_written_to(id, shell / "out"); }));
    QVERIFY(kill_once("snapshots export run --to stick", has_entries("stick")));
    TY_VERIFY_EXIT(shell.run("disk --clean"), 0);
    for (const char* folder : {"workspace/drafts", "out", "stick"}) QVERIFY2(fs::is_empty(shell / folder), folder);
  }

  void a_failed_export_leaves_the_old_files_together() {
    const Shell shell;
    std::string triples;
    for (int at = 0; at < 40; ++at)
      triples += QString("e%1\tr%2\te%3\n").arg(at % 4).arg(at).arg((at + 1) % 4).toStdString();
    shell.write("facts.tsv", triples);
    const QString train = "train transe facts.tsv --devices cpu --set dim=256 --set epochs=2 ";
    fs::create_directory(shell / "out");
    TY_VERIFY_EXIT(shell.run(train + "--name old --export out/kg.npy"), 0);
    TY_VERIFY_EXIT(shell.run(train + "--name new --seed 2"), 0);
    const std::map<std::string, std::string> before = files_under(shell / "out");
    // The entities fit this limit on a file's size, and the relations do not.
    const Outcome failed =
        Process("prlimit", {"--fsize=30000", TY_CLI_PROGRAM, "export", "new", "--to", "out/kg.npy"}, shell.path())
            .wait();
    TY_VERIFY_EXIT(failed, 1);
    TY_VERIFY_CONTAINS(failed.err, "kg.relations.npy");
    QVERIFY(files_under(shell / "out") == before);
  }
};

TY_TEST(RacesTest)

}  // namespace ty::testing

#include "races_test.moc"
