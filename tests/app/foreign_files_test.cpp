#include <sys/stat.h>

#include "tests/app/program.h"

namespace ty::testing {

/// Trainyard deletes and replaces only what it made.
class ForeignFilesTest : public QObject {
  Q_OBJECT

 private slots:
  void a_workspace_in_a_persons_folder_spares_their_files() {
    const Shell shell;
    const std::vector<std::string> names = {"drafts/chapter1.md",
                                            "drafts/0123456789abcdef/idea.txt",
                                            "drafts/old/parsed",
                                            "vectors/mine.npy",
                                            "vectors/0123456789abcdef/my-vectors.bin",
                                            "trash/letter.txt",
                                            "trash/2024-taxes/status",
                                            "trash/box/log.txt",
                                            "catalog/spring.dataset",
                                            "datasets/notes.parsed",
                                            "runs/0001-run/metrics.csv",
                                            "runs/board/events.out",
                                            "samples/kick.wav"};
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::days(30);
    for (const std::string& name : names) {
      const fs::path file = shell.write("workspace/" + name, name);
      for (const fs::path& path : {file, file.parent_path()}) fs::last_write_time(path, long_ago);
    }
    TY_VERIFY_EXIT(shell.run("data add cliques.txt"), 0);
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    QCOMPARE(names_of(shell.run("runs list")["runs"]), QStringList{"run"});
    TY_VERIFY_EXIT(shell.run("runs remove board"), 2);
    for (const char* line : {"runs remove run", "data remove cliques", "disk --clean --snapshots"})
      TY_VERIFY_EXIT(shell.run(line), 0);
    std::map<std::string, std::string> left = files_under(shell / "workspace");
    for (const std::string& name : names) QCOMPARE(left[name], name);
    QCOMPARE(left.size(), names.size() + 3);
  }

  void a_copy_of_a_run_in_the_persons_trash_stays() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    fs::create_directories(shell / "workspace/trash");
    fs::copy(shell / "workspace/runs/0001-run", shell / "workspace/trash/0001-run", fs::copy_options::recursive);
    const std::map<std::string, std::string> before = files_under(shell / "workspace/trash");
    for (const char* line : {"runs remove run", "disk --clean"}) TY_VERIFY_EXIT(shell.run(line), 0);
    QVERIFY(files_under(shell / "workspace/trash") == before);
  }

  void another_programs_database_is_left_alone() {
    const Shell shell;
    shell.write("workspace/workspace.db", "my own notes");
    const Outcome refused = shell.run("data add cliques.txt");
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused.err, "not Trainyard's");
    QVERIFY(files_under(shell / "workspace") == (std::map<std::string, std::string>{{"workspace.db", "my own notes"}}));
  }

  void files_in_a_runs_folder_outlast_pruning_and_removal() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    const std::map<std::string, std::string> mine = {
        {"plot.png", "1"}, {"snapshots/.partial-notes", "2"}, {"snapshots/step-000000000005/why.txt", "3"}};
    for (const auto& [name, text] : mine) shell.write("workspace/runs/0001-run/" + name, text);
    TY_VERIFY_EXIT(shell.run("runs resume run --set epochs=40 --set keep_snapshots=1"), 0);
    QVERIFY(!steps_of(shell.run("snapshots list run")).contains(5));
    TY_VERIFY_EXIT(shell.run("runs remove run"), 0);
    QVERIFY(files_under(shell / "workspace/runs/0001-run") == mine);
    QVERIFY(shell.run("runs list")["runs"].toArray().empty());
  }

  void an_output_cannot_be_aimed_at_a_workspace_or_a_dataset() {
    const Shell shell;
    shell.write("parts/one.csv", "1,2\n2,3\n");
    shell.write("days/day-1.csv", "1,2\n2,3\n");
    for (const char* line : {"data add parts", "data add days/day-*.csv"}) TY_VERIFY_EXIT(shell.run(line), 0);
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run"), 0);
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run --workspace other"), 0);
    fs::create_symlink("workspace/runs/0001-run/metrics.csv", shell / "link.csv");
    fs::create_symlink("workspace/runs/0001-run/status", shell / "sly.names.txt");
    const std::map<std::string, std::string> before = files_under(shell.path());
    for (const char* line :
         {"export run --to workspace/runs/0001-run/metrics.csv", "export run --to link.csv", "export run --to sly.npy",
          "export run --to workspace/runs/0001-run/snapshots/step-000000000020/0-vertex.bin",
          "export run --to other/runs/0001-run/metrics.csv", "report run --to workspace/datasets/new.csv",
          "runs script run --hosts a --to workspace/workspace.db", "export run --to parts/new.csv",
          "predict run cliques.txt --to days/day-2.csv", "snapshots export run --to parts",
          "snapshots export run --step 5 --to other/runs/0001-run/snapshots",
          "snapshots redirect run workspace/trash"}) {
      QVERIFY2(shell.run(line).exit_code == 2, line);
    }
    QVERIFY(files_under(shell.path()) == before);
    for (const char* line : {"export run --to workspace/out.csv", "export run --to days/other.csv"})
      TY_VERIFY_EXIT(shell.run(line), 0);
  }

  void an_output_goes_through_a_link_and_spares_a_pipe() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name run --export plain.csv"), 0);
    shell.write("store/old.csv", "old");
    for (const char* target : {"store/old.csv", "store/new.csv"}) {
      fs::create_symlink(target, shell / "latest.csv");
      TY_VERIFY_EXIT(shell.run("export run --to latest.csv"), 0);
      QCOMPARE(shell.read(target), shell.read("plain.csv"));
      QVERIFY(fs::is_symlink(shell / "latest.csv"));
      fs::remove(shell / "latest.csv");
    }
    QCOMPARE(::mkfifo((shell / "pipe.csv").c_str(), 0600), 0);
    for (const char* line :
         {"export run --to pipe.csv", "report run --to pipe.csv", "predict run cliques.txt --to pipe.csv"})
      TY_VERIFY_EXIT(shell.run(line), 2);
    QVERIFY(fs::is_fifo(shell / "pipe.csv"));
  }
};

TY_TEST(ForeignFilesTest)

}  // namespace ty::testing

#include "foreign_files_test.moc"
