// The window on a server, whose ssh is a script. All else is real.

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

#include "engine/workspace/run_folder.h"
#include "tests/support/fake_server.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/user.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/plot/plot.h"
#include "widgets/run/run_page.h"
#include "widgets/runs/run_list.h"
#include "widgets/session/preferences.h"
#include "widgets/table/table.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

void type_server(const User& user, const QString& address = testing::FakeServer::kAddress) {
  user.click("go_devices");
  user.type("server_address", address);
  user.click("add_server");
}

void wait_for_link(const User& user, const QString& state, const QString& machine = "lab") {
  user.wait_until("the link to be " + state, [&] { return user.find<QLabel>("link_" + machine).text() == state; });
}

void answer_dialog(const User& user, const QString& button) {
  const QPointer<QWidget> dialog = user.find(button).window();
  user.click(button);
  user.wait_until("the dialog to close", [&] { return dialog == nullptr || !dialog->isVisible(); });
  user.window().activateWindow();
}

void start_ring(const User& user, const QString& device, const QString& name, const QString& epochs) {
  user.click("go_datasets");
  user.click_row("datasets", "ring");
  user.click("new_run");
  user.click(device);
  user.type("field_epochs", epochs);
  user.type("name", name);
  user.click("start");
}

void import_ring(const User& user, const testing::Scratch& scratch) {
  std::string edges;
  for (int node = 0; node < 200; ++node) {
    for (const int ahead : {1, 2, 3}) edges += std::to_string(node) + ' ' + std::to_string((node + ahead) % 200) + '\n';
  }
  user.drop(scratch.write("ring.txt", edges));
  user.click("import");
  user.find("new_run");
}

int64_t steps_shown(const User& user) { return user.find<RunPage>().record().step(); }

}  // namespace

class ServerTest : public QObject {
  Q_OBJECT

 private slots:
  void questions_and_refusals_appear_in_the_window() {
    const testing::FakeServer server;
    const testing::Scratch scratch;
    play([&] {
      Preferences preferences(Preferences::Storage::memory);
      const User user(scratch / "workspace", &preferences);
      type_server(user, "-oProxyCommand=true");
      user.wait_to_read("is not a server's address");
      QCOMPARE(server.calls(), "");
      type_server(user, "nowhere");
      wait_for_link(user, "Not connected", "nowhere");
      user.wait_to_read("Could not resolve hostname nowhere");

      server.ask_about_key();
      server.ask_for_password("open sesame");
      type_server(user);
      user.wait_to_read("ED25519 key fingerprint is SHA256:");
      save_screenshot(user.find("ssh_accept").window()->grab(), "server-key");
      // Enter alone trusts no key.
      QTest::keyClick(user.find("ssh_accept").window(), Qt::Key_Return);
      user.wait_to_read("ssh's question got no answer");

      user.click("retry_lab");
      answer_dialog(user, "ssh_accept");
      user.type("ssh_secret", "wrong");
      QCOMPARE(user.find<QLineEdit>("ssh_secret").echoMode(), QLineEdit::Password);
      save_screenshot(user.find("ssh_accept").window()->grab(), "server-password");
      answer_dialog(user, "ssh_accept");
      user.wait_to_read("Permission denied");
      user.screenshot("server-refused");
      user.click("retry_lab");
      user.type("ssh_secret", "open sesame");
      answer_dialog(user, "ssh_accept");
      wait_for_link(user, "Connected");

      user.click("diagnose_lab");
      user.wait_to_read("Copied the diagnostics");
      TY_VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Workspace: ~/.local/share/trainyard,");

      type_server(user, "other@lab");
      user.wait_to_read("guest@lab has the same host name");
      user.click("remove_nowhere");
      QCOMPARE(preferences.value("servers").toStringList(), QStringList{"guest@lab"});

      // The password was not kept, and the window closes over a question.
      server.cut();
      server.mend();
      user.find("ssh_secret");
    });
  }

  void a_run_outlasts_the_link_and_the_window() {
    const testing::FakeServer server;
    const testing::Scratch scratch;
    play([&] {
      Preferences preferences(Preferences::Storage::memory);
      std::optional<User> user(std::in_place, scratch / "workspace", &preferences);
      type_server(*user);
      import_ring(*user, scratch);
      start_ring(*user, "device_lab_cpu", "far", "100000000");
      user->wait_until("a live plot", [&] { return user->find<Plot>("loss").curve().size() > 1; });
      const RunFolder folder(user->find<RunPage>().record().path());
      QVERIFY(folder.path().native().starts_with(server.workspace().native()));
      QVERIFY(user->services().runs.list().runs().empty());

      server.cut();
      user->wait_to_read("Waiting for the link to guest@lab");
      const int64_t at_cut = steps_shown(*user);
      user->wait_until("steps without a link", [&] { return folder.record().step > at_cut; });
      user->screenshot("server-cut");
      // This computer's pages do not wait for the server.
      user->click("go_datasets");
      user->click("new_run");
      user->click("device_cpu");
      user->find("start");
      user->click("active_run");
      server.mend();
      user->wait_until("the page to catch up", [&] { return steps_shown(*user) > at_cut; });
      user->screenshot("server-live");
      user->click("stop");
      user->wait_for_state("Stopped");
      Cursor start;
      const std::vector<MetricPoint> written = folder.read_metrics(start);
      user->wait_until("the whole curve", [&] {
        return std::ranges::equal(user->find<Plot>("loss").curve(), written, {}, &Point::y, &MetricPoint::loss);
      });

      const int64_t at_stop = steps_shown(*user);
      user->click("resume");
      user->wait_until("further steps", [&] { return steps_shown(*user) > at_stop; });
      QVERIFY(!user->window().close());
      user->wait_to_read("Training on lab goes on without the window");
      save_screenshot(user->find("close_window").window()->grab(), "server-closing");
      user->click("close_window");
      user->wait_until("the window to close", [&] { return !user->window().isVisible(); });
      user.reset();
      QVERIFY(folder.has_owner());

      user.emplace(scratch / "workspace", &preferences);
      user->click("active_run");
      user->wait_for_state("Running");
      user->click("stop");
      user->wait_for_state("Stopped");
      for (const char* button : {"export", "format.csv", "act"}) user->click(button);
      user->answer_file_dialog(scratch / "vectors.csv");
      user->wait_to_read("Wrote vectors.csv");
      QCOMPARE(std::ranges::count(read_file(scratch / "vectors.csv"), '\n'), 1 + 200);
      QVERIFY(user->window().close());
    });
  }

  void namesakes_on_two_machines_stay_apart() {
    const testing::FakeServer server;
    scenario([&](const User& user, const testing::Scratch& scratch) {
      type_server(user);
      import_ring(user, scratch);
      for (const auto& [device, name, epochs] : {std::tuple("device_cpu", "twin", "300"),
                                                 {"device_lab_cpu", "twin", "3000"},
                                                 {"device_lab_cpu", "third", "20"}}) {
        start_ring(user, device, name, epochs);
        user.wait_for_state("Finished");
      }
      user.click_tab("Map");
      user.type("search", "17");
      user.find("export_region");
      user.click("go_datasets");
      user.wait_for_column("datasets", 2, {"Local", "lab"});

      user.click("go_runs");
      user.wait_for_column("runs", kMachineColumn, {"lab", "lab", "Local"});
      user.screenshot("server-runs");
      user.find<Table>("runs").selectAll();
      user.click("compare");
      user.wait_to_read("3 of 3 finished");
      // The longer a run has trained, the lower is its loss.
      QCOMPARE(user.column_of("compared", 0), QStringList({"twin (lab)", "twin", "third (lab)"}));
      user.screenshot("server-compare");
      user.double_click_row("compared", "twin (lab)");
      user.wait_for_state("Finished");
      QVERIFY(user.find<RunPage>().record().path().starts_with(server.workspace().native()));

      user.click("go_runs");
      user.click_row("runs", "twin");
      user.type("tags", "far");
      QTest::keyClick(&user.find("tags"), Qt::Key_Return);
      user.wait_for_column("runs", kTagsColumn, {"", "far", ""});
      user.click("remove");
      user.wait_for_column("runs", kMachineColumn, {"lab", "Local"});
      user.click("remedy");
      user.wait_for_column("runs", kTagsColumn, {"", "far", ""});
      user.click_row("runs", "twin");
      user.click_in_menu("run_menu", "clone");
      user.find("start");
      QVERIFY(user.find<QAbstractButton>("device_lab_cpu").isChecked());

      user.click("go_devices");
      user.click("remove_lab");
      user.click("go_back");
      user.find("start");
      QVERIFY(user.window().findChild<QWidget*>("device_lab_cpu") == nullptr);
      user.click("go_runs");
      user.wait_for_column("runs", 0, {"twin"});
      QVERIFY(run_named(user.services(), "twin").tags().empty());
    });
  }

  void data_on_the_server_is_chosen_and_trained_there() {
    const testing::FakeServer server;
    write_sample(harvests_sample(), server.home() / "data");
    scenario([&](const User& user, const testing::Scratch&) {
      type_server(user);
      user.click("go_datasets");
      user.click_in_menu("on_server", "lab");
      user.wait_for_column("server_files", 0, {"data/"});
      emit user.find<Table>("server_files").opened("data/");
      user.wait_for_column("server_files", 0, {"harvests.csv"});
      user.find<Table>("server_files").select("harvests.csv");
      save_screenshot(user.find("choose_on_server").window()->grab(), "server-browser");
      answer_dialog(user, "choose_on_server");
      user.click("import");
      user.find("new_run");
      user.wait_to_read("lab:" + to_qt(server.home() / "data/harvests.csv"));
      QVERIFY(user.services().datasets.list().datasets().empty());

      user.click("new_run");
      user.find("start");
      QVERIFY(user.find<QAbstractButton>("device_lab_cpu").isChecked() ||
              user.find<QAbstractButton>("device_lab_0").isChecked());
      user.click("device_cpu");
      user.wait_to_read("Only lab has the source of this dataset");
      QVERIFY(!user.window().findChild<QWidget*>("start")->isEnabled());
      user.click("device_lab_cpu");
      user.type("field_epochs", "3");
      user.click("start");
      user.wait_for_state("Finished");
      user.wait_until("the mistakes", [&] { return !user.column_of("sample_rows", 0).isEmpty(); });

      for (const char* button : {"go_datasets", "add"}) user.click(button);
      user.type("source_path", "lab:data/absent.csv");
      QTest::keyClick(&user.find("source_path"), Qt::Key_Return);
      user.wait_to_read("lab:" + to_qt(server.home() / "data/absent.csv"));
    });
  }

  void a_batch_and_a_sweep_queue_on_the_server() {
    const testing::FakeServer server;
    scenario([&](const User& user, const testing::Scratch& scratch) {
      type_server(user);
      cpu_spec(user.services(), "line", scratch.write("star.txt", "1 2\n1 3\n1 4\n"));
      import_ring(user, scratch);
      fs::rename(scratch / "ring.txt", scratch / "away.txt");
      for (const char* button : {"new_run", "device_lab_cpu"}) user.click(button);
      user.wait_to_read("The data is on another machine");
      user.screenshot("server-source-missing");
      TY_VERIFY_CONTAINS(user.find<Banner>("data_problem").message(), "ring.txt was moved or deleted");
      fs::rename(scratch / "away.txt", scratch / "ring.txt");
      for (const char* button : {"remedy", "more_datasets", "tick_all"}) user.click(button);
      user.type("field_epochs", "2");
      user.click("start");
      user.wait_for_column("runs", 1, {"Finished", "Finished"});
      QCOMPARE(user.column_of("runs", kMachineColumn), QStringList(2, "lab"));
      QCOMPARE(user.column_of("runs", kDatasetColumn), QStringList({"star", "ring"}));

      user.click("new_run");
      user.type("field_epochs", "100000000");
      user.click("sweep");
      for (const char* button : {"start", "stop_sweep", "resume_sweep", "stop_sweep"}) user.click(button);
      user.find("resume_sweep");
      QVERIFY(user.column_of("compared", 0).value(0).endsWith(" (lab)"));
    });
  }
};

TY_TEST(ServerTest)

}  // namespace ty::ui

#include "server_test.moc"
