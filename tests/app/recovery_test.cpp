#include <leveldb/db.h>
#include <sched.h>
#include <sys/mount.h>

#include <QScopeGuard>
#include <fstream>

#include "tests/app/program.h"
#include "tests/support/writers.h"

namespace ty::testing {
namespace {

/// Each record gets a table file of its own.
bool write_scattered_leveldb(const fs::path& folder, int records) {
  leveldb::Options options;
  options.create_if_missing = true;
  leveldb::DB* opened = nullptr;
  if (!leveldb::DB::Open(options, folder, &opened).ok()) return false;
  const std::unique_ptr<leveldb::DB> store(opened);
  // A range that holds no key only flushes the memory's table.
  const leveldb::Slice nothing("z");
  for (int index = 0; index < records; ++index) {
    if (!store->Put({}, std::to_string(10'000 + index), datum({1, 8, 8}, ramp(64, index % 2 * 100), index % 2)).ok())
      return false;
    store->CompactRange(&nothing, &nothing);
  }
  return true;
}

Outcome run_with_open_files(const Shell& shell, int most, const QString& line) {
  return Process(QProcess::splitCommand("--json " + line), shell.path(), most).wait();
}

}  // namespace

class RecoveryTest : public QObject {
  Q_OBJECT

 private slots:
  void a_leveldb_of_thousands_of_tables_trains_with_few_descriptors() {
    const Shell shell;
    QVERIFY(write_scattered_leveldb(shell / "store", 2100));
    QVERIFY(std::ranges::count(folder_entries(shell / "store"), fs::path(".ldb"), &fs::path::extension) > 2000);
    const Outcome trained = run_with_open_files(
        shell, 256,
        "train mlp store --devices cpu --name run --set steps=40 --set snapshot_every_steps=4 --set keep_snapshots=10");
    TY_VERIFY_EXIT(trained, 0);
    QCOMPARE(shell.run("data show store")["rows"], 2100);
    const Outcome verified = run_with_open_files(shell, 256, "snapshots verify run");
    QCOMPARE(verified["ok"], true);
    QCOMPARE(verified["data_matches"], true);
    QCOMPARE(verified["snapshots"].toArray().size(), 10);
  }

  void a_run_on_a_full_disk_is_saved_elsewhere_and_remembers_where() {
    const Shell shell;
    const fs::path disk = shell / "workspace";
    fs::create_directory(disk);
    if (::unshare(CLONE_NEWNS) != 0 || ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
        ::mount("tmpfs", disk.c_str(), "tmpfs", 0, "size=4m") != 0) {
      QSKIP("Mounting a small disk needs root.");
    }
    const auto unmount = qScopeGuard([&] { ::umount2(disk.c_str(), MNT_DETACH); });
    const auto training = shell.start("train line cliques.txt --name run --devices cpu --set epochs=1e9");
    QTRY_VERIFY_WITH_TIMEOUT(shell.run("runs show run")["step"].toInteger() > 0, 60'000);
    std::ofstream(disk / "filler") << std::string(size_t{4} << 20, 'x');
    shell.run("runs stop run");
    QTRY_VERIFY_WITH_TIMEOUT(shell.run("runs show run")["waits_to_save"].toBool(), 60'000);
    TY_VERIFY_EXIT(shell.run("snapshots redirect run elsewhere"), 0);
    const QJsonValue step = training->wait()["step"];
    QCOMPARE(shell.run("runs show run")["status"], "stopped");
    QCOMPARE(shell.run("snapshots verify run")["snapshots"][0]["step"], step);
  }

  void too_low_a_limit_is_refused_before_training() {
    const Shell shell;
    TY_VERIFY_CONTAINS(run_with_open_files(shell, 32, "train line cliques.txt --devices cpu")["error"].toString(),
                       "ulimit -n");
  }

  void a_batch_goes_on_after_a_failure() {
    const Shell shell;
    shell.write("bad.txt", "a b 1\nb c -1\n");
    shell.write("ring.txt", "1 2\n2 3\n3 1\n");
    const QString train = "train line cliques.txt bad.txt ring.txt --devices cpu --set dim=4 --set epochs=5 --export ";
    TY_VERIFY_EXIT(shell.run(train + "same.csv"), 2);
    const Outcome outcome = shell.run(train + "{name}.csv");
    TY_VERIFY_EXIT(outcome, 1);
    QCOMPARE(outcome["finished"], 2);
    QCOMPARE(outcome["runs"][1]["line"], 2);
    QCOMPARE(shell.read_csv("cliques.csv").size(), 21);
    QCOMPARE(shell.read_csv("ring.csv").size(), 4);
  }

  void a_net_whose_rate_is_too_high_rolls_back_and_learns() {
    const Shell shell;
    QString table = "x,y\n";
    for (int row = 0; row < 400; ++row) table += QString("%1,%2\n").arg(row / 400.0).arg(row / 100.0 + 0.01);
    shell.write("line.csv", table.toStdString());
    const Outcome outcome = shell.run(
        "train mlp line.csv --devices cpu --set label=y --set solver=sgd --set learning_rate=8 --set steps=300");
    TY_VERIFY_EXIT(outcome, 0);
    QVERIFY(!outcome["events"].toArray().empty());
    QVERIFY2(outcome["metrics"]["rmse"].toDouble(9) < 0.5, qPrintable(outcome.out));
  }

  void snapshots_are_shown_compared_kept_and_carried() {
    const Shell shell;
    TY_VERIFY_EXIT(
        shell.run("train line cliques.txt --name run --devices cpu --set dim=4 --set epochs=30 --set batch_size=91 "
                  "--set snapshot_every_steps=10 --export first.csv"),
        0);
    QCOMPARE(shell.run("snapshots show run")["tensors"][0]["shape"], QJsonArray({20, 4}));
    QCOMPARE(shell.run("snapshots compare run --step 10")["tensors"][0]["change"], "changed");
    QCOMPARE(shell.run("snapshots pin run --step 10")["snapshots"][0]["pinned"], true);
    TY_VERIFY_EXIT(shell.run("snapshots delete run --step 10"), 2);
    TY_VERIFY_EXIT(shell.run("snapshots unpin run --step 10"), 0);
    QCOMPARE(shell.run("snapshots delete run --step 10")["snapshots"].toArray().size(), 2);

    const QString copy = shell.run("snapshots export run --to stick")["files"][0].toString();
    QCOMPARE(shell.run("--workspace other snapshots open --name guest " + copy)["status"], "finished");
    TY_VERIFY_EXIT(shell.run("--workspace other export guest --to second.csv"), 0);
    QCOMPARE(shell.read("second.csv"), shell.read("first.csv"));

    QCOMPARE(shell.run("snapshots restore run --step 20 --in-place")["step"], 20);
    const QString place = shell.run("snapshots redirect run disk")["path"].toString();
    shell.write("cliques.txt", "a b\n");
    QCOMPARE(shell.run("snapshots verify run")["data_matches"], false);
    TY_VERIFY_EXIT(shell.run("runs resume run"), 2);
    TY_VERIFY_EXIT(shell.run("runs resume run --as-imported"), 0);
    QVERIFY(shell.run("snapshots list run")["snapshots"][1]["path"].toString().startsWith(place + '/'));
  }
};

TY_TEST(RecoveryTest)

}  // namespace ty::testing

#include "recovery_test.moc"
