#include "tests/app/program.h"

namespace ty::testing {
namespace {

constexpr const char* kTrain = "train deepwalk cliques.txt --devices cpu --set dim=8 --set epochs=500 --name run ";

}  // namespace

class TrainTest : public QObject {
  Q_OBJECT

 private slots:
  void a_run_is_trained_shown_scored_and_removed() {
    const Shell shell;
    const Outcome trained = shell.run(QString(kTrain) + "--seed 5 --set holdout=0.2");
    TY_VERIFY_EXIT(trained, 0);
    QVERIFY(trained["train_seconds"].toDouble() > 0);
    QVERIFY(trained["metrics"]["link_auc"].toDouble() > 0.8);
    TY_VERIFY_EXIT(shell.run("data remove cliques"), 0);

    const Outcome shown = shell.run("runs show run");
    QCOMPARE(shown["metrics"], trained["metrics"]);
    QCOMPARE(shown["seed"], 5);
    QCOMPARE(shown["settings"]["dim"], 8);
    QCOMPARE(shell.run("evaluate run")["metrics"], trained["metrics"]);
    TY_VERIFY_CONTAINS(shell.run_plain("runs list").out, "finished");
    TY_VERIFY_EXIT(shell.run("runs remove run"), 0);
    QVERIFY(shell.run("runs list")["runs"].toArray().empty());
  }

  void auto_says_why_it_took_the_cpu() {
    const Shell shell;
    const Outcome trained = shell.run("train line cliques.txt --set dim=8 --set epochs=10");
    TY_VERIFY_EXIT(trained, 0);
    QCOMPARE(trained.err.contains("The CPU is used. "), trained["devices"][0] == "cpu");
    QVERIFY(!shell.run(kTrain).err.contains("The CPU is used"));
  }

  void predict_and_evaluate_read_a_file() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kTrain), 0);
    shell.write("pairs.csv", "a3,b4\na3,a4\n");
    TY_VERIFY_EXIT(shell.run("predict run pairs.csv --to scores.csv"), 0);
    const QList<QStringList> rows = shell.read_csv("scores.csv");
    const qsizetype column = rows[0].indexOf("prediction");
    QVERIFY(column >= 0);
    QVERIFY(rows[1][column].toDouble() < rows[2][column].toDouble());
    TY_VERIFY_EXIT(shell.run("predict run pairs.csv --to pairs.csv"), 2);
    QCOMPARE(shell.read("pairs.csv"), "a3,b4\na3,a4\n");

    QString labels;
    for (int node = 0; node < 10; ++node) labels += QString("a%1 left\nb%1 right\n").arg(node);
    shell.write("labels.txt", labels.toStdString());
    const Outcome scored = shell.run("evaluate run labels.txt --set task=labels --set train_fraction=0.6");
    QVERIFY2(scored["metrics"]["micro_f1"].toDouble() > 0.9, qPrintable(scored.out));
  }

  void formulas_are_escaped_unless_that_is_turned_off() {
    const Shell shell;
    shell.write("cliques.txt", "=1+1 b\nb c\nc =1+1\n");
    TY_VERIFY_CONTAINS(shell.run(QString(kTrain) + "--export safe.csv").err, "formula");
    QVERIFY(!shell.read("safe.csv").contains("\n=1+1,"));
    TY_VERIFY_EXIT(shell.run("export run --to raw.csv --no-escape-formulas"), 0);
    TY_VERIFY_CONTAINS(shell.read("raw.csv"), "\n=1+1,");
  }

  void a_run_file_repeats_a_run() {
    const Shell shell;
    shell.write("jobs/job.run",
                "model = line\ndata = ../cliques.txt\ndevices = cpu\npreset = quick\nseed = 3\ndeterministic = yes\n");
    const Outcome first = shell.run("train jobs/job.run --set dim=4 --export first.csv");
    TY_VERIFY_EXIT(first, 0);
    QCOMPARE(shell.read_csv("first.csv")[0].size(), 5);
    const QString again = "train \"" + first["path"].toString() + "/spec.run\" --export ";
    TY_VERIFY_EXIT(shell.run(again + "second.csv"), 0);
    QCOMPARE(shell.read("second.csv"), shell.read("first.csv"));
    TY_VERIFY_EXIT(shell.run(again + "third.csv --seed 4"), 0);
    QVERIFY(shell.read("third.csv") != shell.read("first.csv"));
  }

  void damage_fails_verify_and_is_skipped_by_the_rest() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(QString(kTrain) + "--set batch_size=4550 --set snapshot_every_steps=6"), 0);
    const QJsonValue newest = shell.run("snapshots verify run")["snapshots"][1];
    QCOMPARE(newest["step"], 10);
    for (const fs::directory_entry& file : fs::directory_iterator(newest["path"].toString().toStdString())) {
      if (file.file_size() == sizeof(float) * 20 * 8) write_file(file, std::string(file.file_size(), '\0'));
    }
    const Outcome verified = shell.run("snapshots verify run");
    TY_VERIFY_EXIT(verified, 1);
    QCOMPARE(verified["snapshots"][0]["ok"], true);
    QCOMPARE(verified["snapshots"][1]["ok"], false);
    TY_VERIFY_EXIT(shell.run("snapshots verify run --step 6"), 0);
    TY_VERIFY_EXIT(shell.run("export run --step 10 --to out.npy"), 1);
    const Outcome exported = shell.run("export run --to out.npy");
    QCOMPARE(exported["step"], 6);
    TY_VERIFY_CONTAINS(exported["notices"][0].toString(), "damaged");
    TY_VERIFY_EXIT(shell.run("runs resume run"), 0);
    TY_VERIFY_EXIT(shell.run("snapshots verify run"), 0);
  }

  void a_plan_for_a_gpu_needs_no_gpu() {
    const Shell shell;
    const Outcome roomy = shell.run("plan deepwalk cliques.txt --gpu-memory 16GiB --preset quick");
    QCOMPARE(roomy["fits"], true);
    QCOMPARE(roomy["devices_needed"], 1);
    QCOMPARE(roomy["settings"]["dim"], 32);
    QVERIFY(roomy["bytes_per_device"].toInteger() > (540 << 20));
    QVERIFY(roomy["host_bytes"].toInteger() > 0 && roomy["disk_bytes"].toInteger() > 0);
    const Outcome tight = shell.run("plan deepwalk cliques.txt --gpu-memory 100MiB");
    TY_VERIFY_EXIT(tight, 0);
    QCOMPARE(tight["fits"], false);
  }

  void a_run_that_does_not_fit_is_refused() {
    const Shell shell;
    const QString more_than_any_disk =
        " deepwalk cliques.txt --devices cpu --set dim=1024 --set epochs=1e6 --set snapshot_every_steps=1 --set keep_snapshots=1e6 --set batch_size=1";
    QString chain;
    for (int node = 0; node < 200'000; ++node) chain += QString("%1 %2\n").arg(node).arg(node + 1);
    shell.write("cliques.txt", chain.toStdString());
    QCOMPARE(shell.run("plan" + more_than_any_disk)["fits"], false);
    TY_VERIFY_EXIT(shell.run("train" + more_than_any_disk), 2);
    QVERIFY(shell.run("runs list")["runs"].toArray().empty());
  }

  void several_trainings_share_a_new_workspace() {
    const Shell shell;
    std::vector<std::unique_ptr<Process>> trainings(4);
    for (auto& training : trainings)
      training = shell.start("train line cliques.txt --devices cpu --set dim=4 --set epochs=10");
    for (auto& training : trainings) TY_VERIFY_EXIT(training->wait(), 0);
    QCOMPARE(shell.run("runs list")["runs"].toArray().size(), 4);
    QCOMPARE(shell.run("data list")["datasets"].toArray().size(), 1);
  }
};

TY_TEST(TrainTest)

}  // namespace ty::testing

#include "train_test.moc"
