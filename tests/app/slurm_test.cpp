// Runs as Slurm jobs, with a Slurm that is made of scripts. real_slurm.py has a real one.

#include <QElapsedTimer>
#include <csignal>

#include "tests/app/program.h"
#include "tests/support/fake_server.h"
#include "tests/support/fake_slurm.h"

namespace ty::testing {
namespace {

constexpr int kJobPatienceMs = 60'000;
const QString kShortJob = "train deepwalk cliques.txt --set dim=4 --set batch_size=91 --set epochs=20 --name run ";
const QString kEndlessJob =
    "train deepwalk cliques.txt --set dim=4 --set batch_size=91 --set epochs=10000000 --name run --devices slurm:batch ";

QJsonValue job_field(const Shell& shell, const char* field) { return shell.run("runs show run")["job"][field]; }

bool has_trained_past(const Shell& shell, qint64 step) {
  const Outcome shown = shell.run("runs show run");
  return shown["status"] == "running" && shown["step"].toInteger() > step;
}

}  // namespace

class SlurmTest : public QObject {
  Q_OBJECT

 private slots:
  void partitions_stand_beside_the_devices() {
    const FakeSlurm slurm;
    const Outcome listed = Shell().run("devices");
    QStringList entries;
    for (const QJsonValue one : listed["partitions"].toArray()) {
      entries << QString("%1 %2x%3 %4")
                     .arg(one["id"].toString())
                     .arg(one["nodes"].toInt())
                     .arg(one["gpus"].toInt())
                     .arg(one["time_limit_seconds"].toInt(-1));
    }
    QCOMPARE(entries, QStringList({"slurm:gpu,gpu=a100 4x4 172800", "slurm:gpu,gpu=tesla_t4 2x8 172800",
                                   "slurm:odd 1x1 -1", "slurm:batch 10x0 3600"}));
    QCOMPARE(listed["partitions"][0]["is_default"], true);
    QCOMPARE(listed["devices"][0]["id"], "cpu");
  }

  void the_plan_is_for_the_partition() {
    const FakeSlurm slurm;
    const Shell shell;
    const QString plan = "plan deepwalk cliques.txt --devices ";
    const Outcome two = shell.run(plan + "slurm:gpu,gpus=2");
    TY_VERIFY_EXIT(two, 0);
    QCOMPARE(two["ranks"], 2);
    QVERIFY(two["available_bytes"].toDouble() > 35e9 && two["available_bytes"].toDouble() < 43e9);
    QCOMPARE(two["job"]["tasks_per_node"], 1);
    QCOMPARE(two["job"]["cores_per_task"], 16);
    QVERIFY(two["job"]["memory_bytes"].toDouble() > two["host_bytes"].toDouble());
    QVERIFY(two["job"]["time_limit_seconds"].toDouble() > two["estimated_seconds"].toDouble());

    const Outcome wide = shell.run(plan + "slurm:gpu,gpus=8,nodes=2");
    QCOMPARE(wide["ranks"], 16);
    QCOMPARE(wide["job"]["gpu_kind"], "tesla_t4");
    QCOMPARE(wide["job"]["cores_per_task"], 2);

    const Outcome unknown = shell.run(plan + "slurm:odd");
    QCOMPARE(unknown["job"]["memory_bytes"], 0);
    TY_VERIFY_CONTAINS(unknown.err, "does not say how much memory");
    QCOMPARE(shell.run(plan + "slurm:batch --set epochs=1000000000")["job"]["time_limit_seconds"], 3600);
    QCOMPARE(shell.run(plan + "slurm:gpu,time=1-2:30")["job"]["time_limit_seconds"], (26 * 60 + 30) * 60);
  }

  void a_wrong_choice_leaves_no_run_and_no_job() {
    const FakeSlurm slurm;
    const Shell shell;
    for (const auto& [devices, message] : {std::pair("slurm:closed", "Choose from: slurm:gpu,gpu=a100"),
                                           {"slurm:gpu,gpus=9", "none with those GPUs"},
                                           {"slurm:gpu,gpus=2,ranks=2", "either gpus or ranks"},
                                           {"slurm:batch,time=2:00:00", "allows a job 1 h"},
                                           {"slurm:batch,time=soon", "not a time limit"},
                                           {"slurm:batch,wrap=x", "not an option"},
                                           {"slurm:batch,account=a\nb", "not a choice"},
                                           {"slurm:batch,account=`x`", "not a choice"}}) {
      const Outcome refused = shell.run(kShortJob + "--no-wait --devices \"" + devices + '"');
      TY_VERIFY_EXIT(refused, 2);
      TY_VERIFY_CONTAINS(refused.err, message);
    }
    std::string star;
    for (int node = 0; node < 1000; ++node) star += "hub " + std::to_string(node) + '\n';
    shell.write("star.txt", star);
    TY_VERIFY_CONTAINS(
        shell.run("train deepwalk star.txt --set dim=1024 --no-wait --devices slurm:batch,memory=1M").err,
        "of main memory");
    QCOMPARE(slurm.calls("sbatch"), QStringList());

    slurm.break_program("sbatch", "sbatch: error: Invalid account or account/partition combination specified");
    const Outcome refused = shell.run(kShortJob);
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused.err, "Invalid account");
    QCOMPARE(names_of(shell.run("runs list")["runs"]), QStringList());
  }

  void only_a_choice_puts_training_on_the_login_node() {
    const FakeSlurm slurm;
    const Shell shell;
    const Outcome sent = shell.run(kShortJob + "--no-wait");
    TY_VERIFY_EXIT(sent, 0);
    QCOMPARE(sent["step"], 0);
    TY_VERIFY_CONTAINS(sent["notices"][0].toString(), "login node");
    TY_VERIFY_CONTAINS(slurm.calls("sbatch").value(0),
                       "--partition=gpu --nodes=1 --ntasks-per-node=1 --gpus-per-node=a100:1");
    TY_VERIFY_EXIT(shell.run("runs resume run --devices cpu"), 2);
    TY_VERIFY_EXIT(shell.run("runs remove run"), 2);

    const Outcome stopped = shell.run("runs stop run");
    QCOMPARE(stopped["status"], "stopped");
    QCOMPARE(stopped["job"]["state"], "cancelled");
    QCOMPARE(slurm.state(1), "CANCELLED");
    const Outcome here = shell.run("runs resume run --devices cpu");
    QCOMPARE(here["status"], "finished");
    QVERIFY(!here.json().contains("job"));

    slurm.break_program("sinfo", "Unable to contact slurm controller");
    const Outcome refused = shell.run("train deepwalk cliques.txt");
    QVERIFY(refused.exit_code > 0);
    TY_VERIFY_CONTAINS(refused.err, "Unable to contact");
    TY_VERIFY_CONTAINS(shell.run("devices")["why_no_partition"].toString(), "Unable to contact");
    TY_VERIFY_EXIT(shell.run(kQuickRun), 0);
    QCOMPARE(slurm.calls("sbatch").size(), 1);
  }

  void a_job_trains_and_exports_whatever_the_names() {
    FakeSlurm slurm;
    const Shell shell;
    const QString name = "\"-it's $(touch made) `x` %j\"";
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name first"), 0);
    TY_VERIFY_EXIT(shell.run("snapshots restore first --step 15 \"--name=" + name.mid(1)), 0);
    qputenv("SQUEUE_PARTITION", "other");
    const auto command =
        shell.start("runs resume --export v.npy --devices slurm:batch,account=lab,exclude=a,b,qos=long -- " + name);
    QTRY_COMPARE_WITH_TIMEOUT(shell.run("runs show -- " + name)["job"]["reason"], "Resources", kJobPatienceMs);
    qunsetenv("SQUEUE_PARTITION");
    for (const char* option : {"--cpus-per-task=16", "--mem=", "--time=", "--export=ALL", "--signal=B:USR1@60",
                               "--requeue", "--account=lab", "--exclude=a,b", "--qos=long"})
      TY_VERIFY_CONTAINS(slurm.calls("sbatch").value(0), option);

    slurm.start(1);
    QCOMPARE(slurm.wait(1), 0);
    const Outcome trained = command->wait();
    TY_VERIFY_EXIT(trained, 0);
    QCOMPARE(trained["job"]["state"], "completed");
    QCOMPARE(trained["files"][0].toString(), (shell / "v.npy").c_str());
    QVERIFY(fs::exists(shell / "v.npy"));
    TY_VERIFY_CONTAINS(trained.err, "Finished after");

    // What comes of the run stays off the login node too, and what needs no training needs no job.
    TY_VERIFY_CONTAINS(shell.run("runs command -- " + name)["command"].toString(), "slurm:batch,account=lab");
    TY_VERIFY_CONTAINS(shell.run("snapshots restore -- " + name)["devices"][0].toString(), "slurm:batch");
    TY_VERIFY_EXIT(shell.run("runs resume --export w.npy -- " + name), 0);
    QCOMPARE(slurm.calls("sbatch").size(), 1);
    TY_VERIFY_EXIT(shell.run("runs remove -- " + name), 0);
    QVERIFY(!fs::exists(trained["path"].toString().toStdString()));
  }

  void the_time_limit_takes_a_snapshot_and_requeues() {
    FakeSlurm slurm;
    const Shell shell;
    const auto command = shell.start(kEndlessJob);
    QTRY_COMPARE_WITH_TIMEOUT(job_field(shell, "id"), 1, kJobPatienceMs);
    slurm.start(1);
    QTRY_VERIFY_WITH_TIMEOUT(has_trained_past(shell, 0), kJobPatienceMs);
    QCOMPARE(job_field(shell, "nodes"), "ash");

    // The job outlives the command that follows it.
    command->send_signal(SIGINT);
    TY_VERIFY_CONTAINS(command->wait().err, "goes on by itself");
    slurm.warn(1);
    QCOMPARE(slurm.wait(1), 0);
    QCOMPARE(slurm.calls("scontrol"), QStringList("scontrol requeue 1"));
    const Outcome waiting = shell.run("runs show run");
    QCOMPARE(waiting["job"]["state"], "requeued");
    QCOMPARE(waiting["queued"], true);
    const qint64 step = waiting["step"].toInteger();
    QCOMPARE(steps_of(shell.run("snapshots list run")).last(), step);

    slurm.start(1);
    QTRY_VERIFY_WITH_TIMEOUT(has_trained_past(shell, step), kJobPatienceMs);
    TY_VERIFY_CONTAINS(shell.run("runs resume run --no-wait")["notices"][0].toString(), "job 1 goes on");
    QCOMPARE(shell.run("runs pause run")["status"], "paused");
    QCOMPARE(shell.run("runs resume run")["status"], "running");
    const Outcome stopped = shell.run("runs stop run");
    QCOMPARE(stopped["status"], "stopped");
    QCOMPARE(stopped["job"]["restarts"], 1);
    QCOMPARE(stopped["events"][0]["step"].toInteger(), step);
    QCOMPARE(slurm.wait(1), 0);
    QCOMPARE(slurm.calls("scontrol").size(), 1);
  }

  void a_job_without_progress_is_not_requeued_data() {
    QTest::addColumn<QString>("command");
    QTest::newRow("warned while the command runs") << "kill -USR1 $PPID; sleep 0.2";
    QTest::newRow("warned as it ends")
        << "kill -STOP $PPID; sleep 0.2; kill -USR1 $PPID; (sleep 0.2; kill -CONT $PPID) &";
  }

  void a_job_without_progress_is_not_requeued() {
    QFETCH(const QString, command);
    FakeSlurm slurm;
    const Shell shell;
    const fs::path folder = shell.run(kEndlessJob + "--no-wait")["path"].toString().toStdString();
    // The time is up before the first step.
    const auto late = "SLURM_JOB_ID=1 exec " TY_CLI_PROGRAM " --slurm-job \"$0\" slurm:batch sh -c \"$1\"";
    TY_VERIFY_EXIT(Process("sh", {"-c", late, folder.c_str(), command}, shell.path()).wait(), 1);
    QCOMPARE(slurm.calls("scontrol"), QStringList());
    const Outcome shown = shell.run("runs show run");
    QCOMPARE(shown["status"], "interrupted");
    TY_VERIFY_CONTAINS(shown["problem"].toString(), "no progress");

    // Slurm itself restarts a job whose node fails.
    TY_VERIFY_EXIT(shell.run("runs resume run --no-wait"), 0);
    const auto dying = "SLURM_JOB_ID=2 exec " TY_CLI_PROGRAM " --slurm-job \"$0\" slurm:batch false";
    for (int start = 0; start < 6; ++start)
      TY_VERIFY_EXIT(Process("sh", {"-c", dying, folder.c_str()}, shell.path()).wait(), start < 5 ? 1 : 0);
    TY_VERIFY_CONTAINS(shell.run("runs show run")["problem"].toString(), "without a new snapshot");
  }

  void a_job_that_is_lost_leaves_a_run_that_resumes() {
    FakeSlurm slurm;
    const Shell shell;
    const auto ends_with = [&](const char* cause) {
      const Outcome shown = shell.run("runs show run");
      return shown["status"] == "interrupted" && shown["queued"] == false &&
             shown["problem"].toString().contains(cause);
    };
    const auto command = shell.start(kEndlessJob);
    QTRY_COMPARE_WITH_TIMEOUT(job_field(shell, "id"), 1, kJobPatienceMs);
    slurm.forget(1);
    const Outcome vanished = command->wait();
    TY_VERIFY_EXIT(vanished, 1);
    TY_VERIFY_CONTAINS(vanished.err, "no longer knows job 1");

    TY_VERIFY_EXIT(shell.run("runs resume run --no-wait"), 0);
    slurm.start(2);
    QTRY_VERIFY_WITH_TIMEOUT(has_trained_past(shell, 0), kJobPatienceMs);
    slurm.signal_all(2, SIGTERM);
    QCOMPARE(slurm.wait(2), 1);
    slurm.set_state(2, "CANCELLED");
    QTRY_VERIFY_WITH_TIMEOUT(ends_with("job 2 was cancelled"), kJobPatienceMs);
    const int step = steps_of(shell.run("snapshots list run")).last();
    QVERIFY(step > 0);

    TY_VERIFY_EXIT(shell.run("runs resume run --no-wait"), 0);
    slurm.start(3);
    QTRY_VERIFY_WITH_TIMEOUT(has_trained_past(shell, step), kJobPatienceMs);
    slurm.signal_all(3, SIGKILL);
    slurm.forget(3, "OUT_OF_MEMORY");
    QTRY_VERIFY_WITH_TIMEOUT(ends_with("ran out of memory"), kJobPatienceMs);
    QCOMPARE(slurm.calls("scontrol"), QStringList());
  }

  void a_silent_controller_is_not_taken_for_an_end_and_is_seldom_asked() {
    FakeSlurm slurm;
    const Shell shell;
    const QElapsedTimer clock = [] {
      QElapsedTimer started;
      started.start();
      return started;
    }();
    TY_VERIFY_EXIT(shell.run(kEndlessJob + "--no-wait"), 0);
    TY_VERIFY_EXIT(shell.run("runs clone run --name twin"), 0);
    TY_VERIFY_EXIT(shell.run("runs resume twin --no-wait"), 0);
    slurm.break_program("squeue", "Socket timed out");
    QTRY_COMPARE_WITH_TIMEOUT(shell.run("runs list")["runs"][0]["job"]["unanswered"], true, kJobPatienceMs);
    for (int look = 0; look < 10; ++look) QCOMPARE(shell.run("runs list")["runs"][1]["queued"], true);
    // The two jobs fall due at different times, and each is looked at by processes of its own.
    for (const qint64 end = clock.elapsed() + 4500; clock.elapsed() < end;) {
      for (const char* command : {"runs show run", "runs show twin"}) QCOMPARE(shell.run(command)["queued"], true);
    }
    QVERIFY(slurm.calls("squeue").size() <= clock.elapsed() / 2000);

    // A job that could not be cancelled leaves when it begins.
    slurm.break_program("scancel", "Socket timed out");
    TY_VERIFY_EXIT(shell.run("runs stop run"), 1);
    slurm.start(1);
    QCOMPARE(slurm.wait(1), 0);
    QCOMPARE(shell.run("runs show run")["step"], 0);
  }

  void a_sweep_has_a_job_for_each_run() {
    FakeSlurm slurm;
    const Shell shell;
    const auto command =
        shell.start("sweep deepwalk cliques.txt --set epochs=20 --vary dim=4,8 --devices slurm:batch,cores=1");
    QTRY_VERIFY_WITH_TIMEOUT(slurm.state(1) == "PENDING" && slurm.state(2) == "PENDING", kJobPatienceMs);
    for (const int job : {1, 2}) slurm.start(job);
    const Outcome swept = command->wait();
    TY_VERIFY_EXIT(swept, 0);
    QCOMPARE(swept["finished"], 2);
  }

  void a_server_submits_and_its_export_arrives() {
    FakeSlurm slurm;
    const FakeServer server;
    server.add_to_profile("unset TRAINYARD_SLURM; PATH=" + shell_word(slurm.programs().string()) + ":$PATH");
    const Shell shell;
    const auto command = shell.start(kShortJob + "--devices slurm:batch --export v.npy --host " + FakeServer::kAddress);
    QTRY_COMPARE_WITH_TIMEOUT(slurm.state(1), "PENDING", 2 * kJobPatienceMs);
    slurm.start(1);
    const Outcome trained = command->wait();
    TY_VERIFY_EXIT(trained, 0);
    QCOMPARE(trained["job"]["id"], 1);
    QVERIFY(fs::exists(shell / "v.npy"));
  }
};

TY_TEST(SlurmTest)

}  // namespace ty::testing

#include "slurm_test.moc"
