// Ranks as processes under mpirun. On a GPU they share the one card, and each tells NCCL that it is another machine.

#include <unistd.h>

#include <csignal>

#include "tests/app/program.h"
#include "tests/support/on_device.h"

namespace ty::testing {
namespace {

constexpr int kMpiPatienceMs = 60'000;

/// Each rank notes its process id.
const char* const kRankScript = R"(
rank=$OMPI_COMM_WORLD_RANK
echo $$ > "rank$rank.pid"
export NCCL_HOSTID="rank$rank" NCCL_IB_DISABLE=1 OMP_NUM_THREADS=1
exec "$@"
)";

const char* const kLeastSquaresNet = R"(
layer { name: 'data' type: 'Input' top: 'data' top: 'label' input_param { shape { dim: 11 dim: 3 } shape { dim: 11 dim: 1 } } }
layer { name: 'y' type: 'InnerProduct' bottom: 'data' top: 'y' inner_product_param { num_output: 1 weight_filler { type: 'gaussian' } } }
layer { name: 'loss' type: 'EuclideanLoss' bottom: 'y' bottom: 'label' top: 'loss' })";

std::unique_ptr<Process> launch(const Shell& shell, int ranks, const QString& line) {
  QStringList options;
  options << "--oversubscribe" << "--bind-to" << "none" << "-n" << QString::number(ranks) << "sh"
          << shell.write("rank.sh", kRankScript).c_str() << TY_CLI_PROGRAM << "--json" << QProcess::splitCommand(line);
  return std::make_unique<Process>("mpirun", options, shell.path());
}

void signal_rank(const Shell& shell, int rank, int number) {
  const int pid = shell.read("rank" + std::to_string(rank) + ".pid").trimmed().toInt();
  if (pid > 1) ::kill(pid, number);
}

int64_t last_saved_step(const Shell& shell) {
  const QJsonArray snapshots = shell.run("snapshots list run")["snapshots"].toArray();
  return snapshots.empty() ? 0 : snapshots.last()["step"].toInteger();
}

/// Two network namespaces with a cable between them.
class TwoHosts {
 public:
  TwoHosts() {
    ready = ip("netns add " + names[0]) && ip("netns add " + names[1]) &&
            ip("-n " + names[0] + " link add cable type veth peer name cable netns " + names[1]);
    for (int host = 0; host < 2; ++host) {
      ready = ready && ip(QString("-n %1 addr add 10.77.0.%2/24 dev cable").arg(names[host]).arg(host + 1)) &&
              ip("-n " + names[host] + " link set cable up") && ip("-n " + names[host] + " link set lo up");
    }
  }
  ~TwoHosts() {
    for (const QString& name : names) ip("netns delete " + name);
  }

  /// mpirun runs on the first, and gets to the second as it would by ssh.
  std::unique_ptr<Process> launch(const Shell& shell, const QString& places, const QString& line) const {
    const fs::path agent = shell.write("agent.sh", "#!/bin/sh\nshift\nexec ip netns exec " + names[1].toStdString() +
                                                       " unshare --uts sh -c \"hostname second; $*\"\n");
    fs::permissions(agent, fs::perms::owner_all);
    QStringList words = {"netns",
                         "exec",
                         names[0],
                         "mpirun",
                         "--mca",
                         "plm_rsh_agent",
                         agent.c_str(),
                         "--mca",
                         "btl",
                         "tcp,self",
                         "--mca",
                         "pml",
                         "ob1",
                         "--bind-to",
                         "none",
                         "-x",
                         "TRAINYARD_WORKSPACE",
                         "--host",
                         places,
                         "sh"};
    words << shell.write("rank.sh", kRankScript).c_str() << TY_CLI_PROGRAM << "--json" << QProcess::splitCommand(line);
    return std::make_unique<Process>("ip", words, shell.path());
  }

  const QStringList names = {QString("trainyard-%1-a").arg(::getpid()), QString("trainyard-%1-b").arg(::getpid())};
  bool ready = false;

 private:
  static bool ip(const QString& line) { return Process("ip", line.split(' '), ".").wait().exit_code == 0; }
};

}  // namespace

class MachinesTest : public QObject {
  Q_OBJECT

  Device device_;

  QString devices() const { return QString(" --devices ") + device_.id().c_str(); }

  /// An epoch is a step.
  QString endless() const {
    return "train deepwalk cliques.txt --name run --set dim=8 --set epochs=1e9 --set batch_size=91 "
           "--set snapshot_every_seconds=0.2" +
           devices();
  }

  static QString finish_from(int64_t step) {
    return "runs resume run --export out.csv --set epochs=" + QString::number(step + 200);
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void initTestCase() {
    for (const char* name : {"OMPI_ALLOW_RUN_AS_ROOT", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM"}) qputenv(name, "1");
    // Open MPI leaks from plug-ins that it has unloaded by the end, so no suppression can name them.
    qputenv("LSAN_OPTIONS", "detect_leaks=0");
  }
  void cleanupTestCase() { qunsetenv("LSAN_OPTIONS"); }
  void init() { TY_PICK_DEVICE(device_); }

  void processes_train_a_net_as_one_rank_does_data() {
    QTest::addColumn<QString>("solver");
    QTest::addColumn<int>("ranks");
    int turn = 0;
    for (const char* solver : {"sgd", "nesterov", "adagrad", "rmsprop", "adadelta", "adam", "adamw"}) {
      for (const int ranks : {2, 3, 6}) {
        if (turn++ % 10 == 0 || qEnvironmentVariableIsSet("TRAINYARD_FULL_TESTS"))
          QTest::addRow("%s on %d", solver, ranks) << solver << ranks;
      }
    }
  }
  void processes_train_a_net_as_one_rank_does() {
    QFETCH(const QString, solver);
    QFETCH(const int, ranks);
    const Shell shell;
    QString table = "a,b,c,y\n";
    for (int row = 0; row < 44; ++row)
      table += QString("%1,%2,%3,%4.5\n").arg(row % 7).arg(row % 5).arg(row % 3).arg(row % 7 - row % 3);
    shell.write("table.csv", table.toStdString());
    const QString train =
        "train caffe table.csv --set label=y --set objective=regression --set batch_size=11 --set iter_size=2 --set precision=fp32 "
        "--set lr_policy=fixed --set learning_rate=0.05 --set solver=" +
        solver + devices() + " --set net_file=" + shell.write("net.prototxt", kLeastSquaresNet).c_str();
    TY_VERIFY_EXIT(shell.run(train + " --name alone --set steps=8 --export alone.safetensors"), 0);
    const Outcome first = launch(shell, ranks, train + " --name run --set steps=4")->wait();
    TY_VERIFY_EXIT(first, 0);
    QCOMPARE(first["devices"].toArray().size(), ranks);
    TY_VERIFY_EXIT(launch(shell, ranks, "runs resume run --set steps=8 --export run.safetensors")->wait(), 0);
    // Each file ends with the three weights and the bias.
    const auto weight = [&](const char* file, int at) {
      const std::string bytes = read_file(shell / file);
      float value = 0;
      std::memcpy(&value, &bytes[bytes.size() - sizeof value * at], sizeof value);
      return value;
    };
    for (int at = 1; at <= 4; ++at)
      QVERIFY(std::abs(weight("run.safetensors", at) - weight("alone.safetensors", at)) < 1e-5);
  }

  void processes_embed_a_graph_as_threads_do_data() {
    QTest::addColumn<int>("blocks");
    QTest::newRow("copied") << 0;
    QTest::newRow("cut") << 2;
    QTest::newRow("staged") << 4;
  }
  void processes_embed_a_graph_as_threads_do() {
    QFETCH(const int, blocks);
    const Shell shell;
    const bool exact = !device_.is_gpu() || blocks == 0;
    const QString train =
        QString("train deepwalk cliques.txt --set dim=8 --set epochs=500 --set blocks=%1 --set deterministic=%2")
            .arg(blocks)
            .arg(exact ? "true" : "false") +
        devices();
    const Outcome threads = shell.run(train + " --set ranks_per_device=2 --export threads.csv");
    const Outcome processes = launch(shell, 2, train + " --export processes.csv")->wait();
    TY_VERIFY_EXIT(threads, 0);
    TY_VERIFY_EXIT(processes, 0);
    QCOMPARE(processes["samples"], threads["samples"]);
    if (exact) QCOMPARE(shell.read("processes.csv"), shell.read("threads.csv"));
  }

  void processes_boost_trees_as_one_rank_does() {
    const Shell shell;
    QString table = "a,b,y\n";
    for (int row = 0; row < 200; ++row)
      table += QString("%1,%2,%3.5\n").arg(row % 17).arg(row % 5).arg(row % 17 * (row % 5) + row % 3);
    shell.write("table.csv", table.toStdString());
    const QString train = "train trees table.csv --preset xgboost --set label=y --set epochs=6" + devices();
    const Outcome refused = launch(shell, 3, train)->wait();
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused.err, "open_ports=true");
    const Outcome together = launch(shell, 3, train + " --set open_ports=true")->wait();
    if (device_.is_gpu()) {
      QVERIFY(together.exit_code > 0);
      TY_VERIFY_CONTAINS(together.err, "no more processes than there are GPUs");
      return;
    }
    TY_VERIFY_EXIT(together, 0);
    QVERIFY(std::abs(together["metrics"]["rmse"].toDouble() / shell.run(train)["metrics"]["rmse"].toDouble() - 1) <
            1e-4);
  }

  void a_lost_rank_ends_the_run_with_its_name_data() {
    QTest::addColumn<int>("number");
    QTest::newRow("killed") << SIGKILL;
    QTest::newRow("stopped") << SIGSTOP;
  }
  void a_lost_rank_ends_the_run_with_its_name() {
    QFETCH(const int, number);
    const Shell shell;
    const auto training = launch(shell, 3, endless() + (number == SIGSTOP ? " --set rank_timeout_seconds=4" : ""));
    QTRY_VERIFY_WITH_TIMEOUT(last_saved_step(shell) > 0, kMpiPatienceMs);
    QCOMPARE(shell.run("runs show run")["status"], "running");
    signal_rank(shell, 2, number);
    QVERIFY(training->wait().exit_code > 0);
    const Outcome shown = shell.run("runs show run");
    QCOMPARE(shown["status"], "interrupted");
    TY_VERIFY_CONTAINS(shown["problem"].toString(), "Rank 2 (");
    TY_VERIFY_EXIT(shell.run(finish_from(last_saved_step(shell))), 0);
  }

  void a_stop_from_outside_ends_every_rank() {
    const Shell shell;
    const auto training = launch(shell, 2, endless());
    QTRY_VERIFY_WITH_TIMEOUT(shell.run("runs show run")["step"].toInteger() > 0, kMpiPatienceMs);
    QCOMPARE(shell.run("runs stop run")["status"], "stopped");
    const Outcome outcome = training->wait();
    TY_VERIFY_EXIT(outcome, 1);
    QCOMPARE(outcome["step"].toInteger(), last_saved_step(shell));
  }

  void a_stop_works_while_a_rank_hangs() {
    const Shell shell;
    const auto training = launch(shell, 2, endless() + " --set rank_timeout_seconds=1000");
    QTRY_VERIFY_WITH_TIMEOUT(last_saved_step(shell) > 0, kMpiPatienceMs);
    signal_rank(shell, 1, SIGSTOP);
    QCOMPARE(shell.run("runs stop run")["status"], "stopped");
    QVERIFY(training->wait().exit_code > 0);
    TY_VERIFY_EXIT(shell.run(finish_from(last_saved_step(shell))), 0);
  }

  void ranks_on_one_machine_listen_on_no_network() {
    const Shell shell;
    const auto training = launch(shell, 2, endless());
    QTRY_VERIFY_WITH_TIMEOUT(last_saved_step(shell) > 0, kMpiPatienceMs);
    for (const char* file : {"rank0.pid", "rank1.pid"})
      QCOMPARE(open_ports_of(shell.read(file).toInt()), QStringList());
    TY_VERIFY_EXIT(shell.run("runs stop run"), 0);
  }

  void bad_input_is_reported_once() {
    const Shell shell;
    const Outcome outcome = launch(shell, 3, "train deepwalk absent.txt" + devices())->wait();
    TY_VERIFY_EXIT(outcome, 2);
    TY_VERIFY_CONTAINS(outcome["error"].toString(), "no such file");
    QCOMPARE(outcome.err.count("Error:"), 1);
  }

  void two_hosts_lose_one_and_resume_with_three_ranks() {
    if (device_.is_gpu()) return;
    const TwoHosts hosts;
    if (!hosts.ready) QSKIP("Network namespaces need root and iproute2.");
    const Shell shell;
    const auto training = hosts.launch(shell, "10.77.0.1:1,10.77.0.2:1", endless());
    QTRY_VERIFY_WITH_TIMEOUT(last_saved_step(shell) > 0, kMpiPatienceMs);
    signal_rank(shell, 1, SIGKILL);
    QVERIFY(training->wait().exit_code > 0);
    const Outcome shown = shell.run("runs show run");
    QCOMPARE(shown["status"], "interrupted");
    TY_VERIFY_CONTAINS(shown["problem"].toString(), "Rank 1 (second) has died");
    TY_VERIFY_EXIT(shell.run("snapshots verify run"), 0);

    const int64_t step = last_saved_step(shell);
    const Outcome resumed = hosts.launch(shell, "10.77.0.1:1,10.77.0.2:2", finish_from(step))->wait();
    TY_VERIFY_EXIT(resumed, 0);
    QCOMPARE(resumed["devices"].toArray().size(), 3);
    QCOMPARE(resumed["events"].toArray().last()["step"].toInteger(), step);
    QCOMPARE(shell.read_csv("out.csv").size(), 21);
  }

  void the_launch_script_resumes_a_run_whatever_its_name() {
    if (device_.is_gpu()) return;
    const Shell shell;
    const QString name = "\"it's $(touch made) `x`\"";
    TY_VERIFY_EXIT(
        shell.run(
            "train deepwalk cliques.txt --devices cpu --set epochs=100 --set snapshot_every_steps=2 --name first"),
        0);
    TY_VERIFY_EXIT(shell.run("snapshots restore first --step 8 --name " + name), 0);
    TY_VERIFY_EXIT(shell.run("runs script " + name + " --hosts localhost --ranks 2 --devices cpu --to go.sh"), 0);
    TY_VERIFY_EXIT(Process((shell / "go.sh").c_str(), {}, shell.path()).wait(), 0);
    const Outcome shown = shell.run("runs show " + name);
    QCOMPARE(shown["status"], "finished");
    QCOMPARE(shown["devices"].toArray().size(), 2);
    QVERIFY(!fs::exists(shell / "made"));

    TY_VERIFY_EXIT(shell.run("runs script first --slurm-nodes 4 --ranks 8 --to job.sh"), 0);
    TY_VERIFY_CONTAINS(shell.read("job.sh"), "--nodes=4\n#SBATCH --ntasks-per-node=8\n#SBATCH --gpus-per-node=8\n");
    for (const char* wrong : {"--hosts a;b", "--hosts=-a", "", "--hosts a --slurm-nodes 2", "--hosts a --ranks 0"}) {
      TY_VERIFY_EXIT(shell.run(QString("runs script first --to job.sh ") + wrong), 2);
    }
  }
};

TY_TEST(MachinesTest)

}  // namespace ty::testing

#include "machines_test.moc"
