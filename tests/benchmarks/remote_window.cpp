// The window on a real sshd behind 100 ms of delay, by clicking: how soon a plot is live, how long each action keeps
// the GUI thread from the next event, what a live run costs on the link, and whether 20 cuts lose anything. It needs
// root. Usage: [TRAINYARD_SERVER_ROOT=SYSTEM] remote_window [RemoteWindow work|cuts]     SYSTEM is as for ssh_server.py
// --root.

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QThread>
#include <csignal>
#include <random>

#include "engine/core/descriptor.h"
#include "engine/core/units.h"
#include "engine/workspace/run_folder.h"
#include "tests/widgets/own_data.h"
#include "tests/widgets/tiny_hub.h"
#include "widgets/plot/plot.h"
#include "widgets/run/run_page.h"
#include "widgets/session/preferences.h"
#include "widgets/table/table.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

double wall_ms() {
  static const Stopwatch clock;
  return 1000 * clock.seconds();
}

/// Returns how long the GUI thread has been ready to run while the cores were busy with others.
double queued_ms() {
  static const Descriptor statistics("/proc/thread-self/schedstat", O_RDONLY);
  std::array<char, 96> line{};
  if (::pread(statistics.number(), line.data(), line.size() - 1, 0) <= 0) return 0;
  return QByteArray(line.data()).split(' ').value(1).toDouble() / 1e6;
}

/// The server trains on the same cores here. `own_ms` leaves out the wait for one, but no wait for a link or a lock.
struct Block {
  double own_ms = 0;
  double wall_ms = 0;
};

/// Times the GUI thread's events. Those that follow each other without a pause count as one block.
class TimedApplication : public QApplication {
 public:
  using QApplication::QApplication;

  /// Returns the longest since the last call.
  static Block take_longest() { return std::exchange(static_cast<TimedApplication*>(instance())->longest_, {}); }

  bool notify(QObject* receiver, QEvent* event) override {
    constexpr double kPauseMs = 0.2;
    if (QThread::currentThread() != thread() || is_inside_) return QApplication::notify(receiver, event);
    const double queued = queued_ms(), wall = wall_ms();
    // A person's keys and clicks come one by one, and only a program's follow each other so closely.
    const bool is_input = event->isInputEvent();
    if (wall - ended_ms_ > kPauseMs || is_input) block_ = {};
    is_inside_ = true;
    const bool taken = QApplication::notify(receiver, event);
    is_inside_ = false;
    ended_ms_ = wall_ms();
    const double took = ended_ms_ - wall;
    block_ = {block_.own_ms + std::max(took - (queued_ms() - queued), 0.0), block_.wall_ms + took};
    longest_ = {std::max(longest_.own_ms, block_.own_ms), std::max(longest_.wall_ms, block_.wall_ms)};
    return taken;
  }

 private:
  bool is_inside_ = false;
  double ended_ms_ = 0;
  Block block_;
  Block longest_;
};

/// A new server that has nothing installed, and a client whose cache is empty.
class Lab {
 public:
  Lab() {
    QStringList words{TY_SOURCE_FOLDER "/tests/app/ssh_server.py", to_qt(folder_ / "server"), "--delay-ms", "100"};
    if (const QString root = qEnvironmentVariable("TRAINYARD_SERVER_ROOT"); !root.isEmpty()) words << "--root" << root;
    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process_.start("python3", words);
    if (!read_line().contains("is up")) throw Stuck("The server did not start.");
    qputenv("PATH", QByteArray((folder_ / "server/bin:").c_str()) + path_before_);
    qputenv("XDG_CACHE_HOME", (folder_ / "cache").c_str());
  }

  ~Lab() {
    qputenv("PATH", path_before_);
    process_.terminate();
    process_.waitForFinished();
  }

  /// Returns where this computer finds a path of the server's home folder.
  fs::path place_of(const std::string& path) const { return folder_ / "server" / fs::path(path).relative_path(); }

  /// Returns the bytes of all packets so far, both ways.
  int64_t bytes() {
    ::kill(static_cast<pid_t>(process_.processId()), SIGUSR2);
    const QStringList words = read_line().split(' ');
    return words.value(0).toLongLong() + words.value(2).toLongLong();
  }

  void toggle_packets() const { ::kill(static_cast<pid_t>(process_.processId()), SIGUSR1); }

  /// Ends the ssh that this process has started, as a reset connection would. Returns whether there was one.
  static bool end_ssh() {
    const auto read = [](const QString& name) {
      QFile file(name);
      return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
    };
    for (const QString& thread : QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
      for (const QByteArray& child : read("/proc/self/task/" + thread + "/children").split(' ')) {
        if (child.toInt() > 0 && read("/proc/" + child + "/comm") == "ssh") return ::kill(child.toInt(), SIGKILL) == 0;
      }
    }
    return false;
  }

 private:
  QString read_line() {
    while (!process_.canReadLine() && process_.waitForReadyRead()) continue;
    return process_.readLine();
  }

  testing::Scratch folder_;
  QByteArray path_before_ = qgetenv("PATH");
  QProcess process_;
};

class Bench {
 public:
  Bench() {
    preferences_.set("export_folder", to_qt(scratch_ / "Documents"));
    user_.find("choose_file");
    double load = 0;
    getloadavg(&load, 1);
    fmt::print("Load average: {:.1f}\n", load);
    fmt::print("| action | longest block, own ms | longest block, wall ms | done after, ms |\n|---|---|---|---|\n");
  }

  void reach_a_live_plot() {
    user_.click("go_devices");
    const Stopwatch clock;
    measure("Add the server", [&] {
      type_server();
      wait_for_link("Connected");
    });
    measure("Import a sample", [&] { click({"go_datasets", "sample_villages", "new_run"}); });
    measure("Tick the server, and plan there", [&] {
      user_.click("device_lab_cpu");
      user_.type("field_epochs", "100000000");
      user_.find("start");
    });
    measure("Start", [&] {
      user_.click("start");
      user_.wait_until("a live plot", [&] { return points() > 1; });
    });
    findings_ << QString("From typing the host to a live plot: %1 s").arg(clock.seconds(), 0, 'f', 1);
  }

  void follow_the_run() {
    for (const auto& [what, button] : {std::pair("its page", "active_run"), {"the list of runs", "go_runs"}}) {
      user_.click(button);
      const int64_t before = lab_.bytes();
      const Stopwatch clock;
      measure(fmt::format("Leave {} open for 15 s", what), [] { QTest::qWait(15'000); });
      const double rate = static_cast<double>(lab_.bytes() - before) / clock.seconds();
      findings_ << QString("A live run, on %1: %2 KB/s").arg(what).arg(rate / 1000, 0, 'f', 1);
    }
    measure("Show the devices", [&] { user_.click("go_devices"); });
    measure("Open the run", [&] { user_.click("active_run"); });
    command("Pause", "pause", "Paused");
    command("Resume", "resume", "Running");
    command("Stop", "stop", "Stopped");
    measure("Verify the snapshots", [&] {
      user_.click_tab("Snapshots");
      user_.click("verify_all");
      user_.wait_until("a verified snapshot", [&] { return user_.column_of("snapshots", 5).contains("Verified"); });
    });
    measure("Open the explorer", [&] {
      user_.click_tab("Map");
      user_.type("search", "a");
      user_.find("export_region");
    });
    measure("Restore a snapshot", [&] {
      const std::string name = record().name();
      user_.click_tab("Training");
      click({"restore", "act"});
      user_.wait_until("the restored run", [&] { return !record().name().empty() && record().name() != name; });
    });
    measure("Compare both runs", [&] {
      user_.click("go_runs");
      user_.wait_until("two runs", [&] { return user_.column_of("runs", 0).size() == 2; });
      user_.find<Table>("runs").selectAll();
      user_.click("compare");
      user_.wait_until("the comparison", [&] { return user_.column_of("compared", 0).size() == 2; });
    });
  }

  void train_each_family() {
    const auto import_own = [this](const QString& kind) {
      return [this, kind] {
        // A run's page would take the file for one to predict.
        user_.click("go_datasets");
        user_.drop(write_own_data(kind, scratch_));
        user_.click("import");
      };
    };
    const auto import_sample = [this](const char* card) {
      return [this, card] { click({"go_datasets", "add", card}); };
    };
    train("deepwalk", import_own("graph"), "goal_embed_nodes");
    train("complex", import_own("triples"), "goal_complete_facts");
    train("recommender", import_own("ratings"), "goal_recommend");
    train("trees", import_sample("sample_harvests"), "goal_predict_column");
    train("gcn", import_sample("sample_papers"), "goal_label_nodes");
    train("lenet", import_sample("sample_shapes"), "goal_sort_pictures");
    {
      const TinyHub site;
      train("text", import_own("texts"), "goal_sort_texts");
    }
    const TinyHub site(tiny_picture_model(scratch_));
    train("vision", import_own("photos"), "goal_sort_pictures");
    train("umap", import_sample("sample_shapes"), "goal_map");
  }

  void close_the_window() {
    measure("Close the window", [&] {
      if (!user_.window().close()) throw Stuck("The window did not close.");
    });
  }

  void cut_the_uploads() {
    user_.click("go_devices");
    measure("Add the server, with 4 cuts", [&] {
      type_server();
      for (int cut = 0; cut < 4; ++cut) cut_after(15'000'000);
      wait_for_link("Connected");
    });
    std::string edges;
    std::minstd_rand random(1);  // NOLINT(cert-msc51-cpp)
    while (edges.size() < 50'000'000)
      edges += fmt::format("customer-{:012}-north\tcustomer-{:012}-north\n", random() % 20'000, random() % 20'000);
    const fs::path source = scratch_.write("customers.txt", edges);
    user_.drop(source);
    click({"import", "new_run"});
    user_.type("field_epochs", "100000");
    const int64_t before = lab_.bytes();
    measure("Send 50 MB of data, with 6 cuts", [&] {
      user_.click("device_lab_cpu");
      for (int cut = 0; cut < 6; ++cut) cut_after(6'000'000);
      user_.find("start");
    });
    findings_ << QString("For 50 MB of data, %1 MB crossed").arg((lab_.bytes() - before) / 1'000'000);
    const fs::path uploads = folder_entries(lab_.place_of("/home/guest/.local/share/trainyard/uploads")).at(0);
    if (read_file(uploads / source.relative_path()) != edges) throw Stuck("The server's copy differs.");
  }

  void cut_the_run() {
    user_.click("start");
    user_.wait_until("a live plot", [&] { return points() > 1; });
    measure("Watch a run, with 10 cuts", [&] {
      for (int cut = 0; cut < 10; ++cut) {
        cut_after(30'000);
        const size_t at_cut = points();
        user_.wait_until("the plot to go on", [&] { return points() > at_cut + 2; });
      }
    });
    command("Stop", "stop", "Stopped");
    Cursor start;
    const std::vector<MetricPoint> written = RunFolder(lab_.place_of(record().path())).read_metrics(start);
    user_.wait_until("every point that the server has written", [&] {
      return std::ranges::equal(user_.find<Plot>("loss").curve(), written, {}, &Point::y, &MetricPoint::loss);
    });
    double longest = 0;
    for (size_t at = 1; at < written.size(); ++at)
      longest = std::max(longest, written[at].train_seconds - written[at - 1].train_seconds);
    findings_ << QString("After %1 cuts the plot has all %2 points of %3 s of training, at most %4 s apart")
                     .arg(cuts_)
                     .arg(written.size())
                     .arg(record().train_seconds(), 0, 'f', 0)
                     .arg(longest, 0, 'f', 2);
  }

  void report() const {
    fmt::print("{}\nThe longest block: {:.0f} ms, and {:.0f} ms without waits for a core\n",
               findings_.join('\n').toStdString(), worst_.wall_ms, worst_.own_ms);
  }

 private:
  void measure(const std::string& what, const std::function<void()>& steps) {
    TimedApplication::take_longest();
    const Stopwatch clock;
    steps();
    const double seconds = clock.seconds();
    QTest::qWait(200);
    const Block block = TimedApplication::take_longest();
    worst_ = {std::max(worst_.own_ms, block.own_ms), std::max(worst_.wall_ms, block.wall_ms)};
    fmt::print("| {} | {:.0f} | {:.0f} | {:.0f} |\n", what, block.own_ms, block.wall_ms, 1000 * seconds);
    std::fflush(stdout);
  }

  void click(std::initializer_list<const char*> buttons) const {
    for (const char* button : buttons) user_.click(button);
  }

  void command(const char* what, const char* button, const char* state) {
    measure(what, [&] {
      user_.click(button);
      user_.wait_for_state(state);
    });
  }

  void type_server() const {
    user_.type("server_address", "guest@lab");
    user_.click("add_server");
  }

  const api::Run& record() const { return user_.find<RunPage>().record(); }
  size_t points() const { return user_.find<Plot>("loss").curve().size(); }

  /// The Devices page follows the link while it is hidden too.
  void wait_for_link(const QString& state) const {
    user_.wait_until("the link to be " + state,
                     [&] { return user_.window().findChild<QLabel*>("link_lab")->text() == state; });
  }

  /// Every fifth cut only drops the packets, until the window has given the link up.
  void cut_after(int64_t bytes) {
    const int64_t before = lab_.bytes();
    user_.wait_until("bytes to cross", [&] { return lab_.bytes() > before + bytes; });
    if (++cuts_ % 5 != 0) return user_.wait_until("an ssh to end", Lab::end_ssh);
    lab_.toggle_packets();
    wait_for_link("Reconnecting");
    lab_.toggle_packets();
  }

  void save_with(std::initializer_list<const char*> buttons) const {
    const auto saved = [this] {
      return QDir(to_qt(scratch_ / "Documents")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size();
    };
    const qsizetype before = saved();
    click(buttons);
    user_.wait_until("a new file", [&] { return saved() > before && !user_.find<RunPage>().working(); });
  }

  void train(const std::string& model, const std::function<void()>& import, const char* goal) {
    import();
    measure("Send and plan for " + model, [&] {
      user_.click(goal);
      // The form ticks the dataset's own machine once it has read the catalog.
      user_.find("model");
      user_.click("device_lab_cpu");
      if (model == "text" || model == "vision") {
        user_.wait_to_read("Download it from the model hub?");
        user_.click("remedy");
      }
      if (model == "lenet" || model == "complex" || model == "trees") user_.type("field_epochs", "2");
      user_.find("start");
    });
    command("Train, and show the results", "start", "Finished");
    if (record().model() != model || !record().path().starts_with("/home/guest/"))
      throw Stuck("The server has trained no " + model);
    measure("Predict, and save that here", [&] {
      user_.click_tab("Predict");
      save_with({"save_predictions"});
    });
    measure("Export to this computer", [&] { save_with({"export", "save_in_folder"}); });
  }

  Lab lab_;
  testing::Scratch scratch_;
  Preferences preferences_{Preferences::Storage::memory};
  User user_{scratch_ / "workspace", &preferences_};
  QStringList findings_;
  Block worst_;
  int cuts_ = 0;
};

}  // namespace

class RemoteWindow : public QObject {
  Q_OBJECT

 private slots:
  void work() {
    play([] {
      Bench bench;
      bench.reach_a_live_plot();
      bench.follow_the_run();
      bench.train_each_family();
      bench.close_the_window();
      bench.report();
    });
  }

  void cuts() {
    play([] {
      Bench bench;
      bench.cut_the_uploads();
      bench.cut_the_run();
      bench.report();
    });
  }
};

TY_TEST(RemoteWindow)

}  // namespace ty::ui

int main(int argc, char** argv) {
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("QTEST_FUNCTION_TIMEOUT", "1800000");
  const ty::ui::TimedApplication application(argc, argv);
  ty::ui::apply_theme(ty::ui::Scheme::light);
  return ty::testing::run_tests(argc, argv);
}

#include "remote_window.moc"
