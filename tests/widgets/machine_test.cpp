// The window on the machine of machine/fake_gpus.cpp.

#include "tests/support/fake_server.h"
#include "tests/widgets/sample_run.h"
#include "widgets/devices/topology_view.h"
#include "widgets/new_run/new_run_page.h"

namespace ty::ui {

class MachineTest : public QObject {
  Q_OBJECT

  static fs::path hog() { return qEnvironmentVariable("TRAINYARD_FAKE_HOG").toStdString(); }

  static void fill_in(const User& user, const QString& name, const QString& epochs, const QStringList& gpus) {
    user.click("device_cpu");
    for (const QString& gpu : gpus) user.click("device_" + gpu);
    user.type("field_dim", "16");
    user.type("field_epochs", epochs);
    user.type("name", name);
  }

  static void open_new_run(const User& user) {
    user.click("go_runs");
    user.click("new_run");
  }

  static void wait_for_statuses(const User& user, const QStringList& newest_first) {
    user.wait_until(newest_first.join(", "), [&] { return user.column_of("runs", 1) == newest_first; });
  }

 private slots:
  void init() { fs::remove(hog()); }

  void the_links_are_drawn_and_a_set_is_tested() {
    write_file(hog(), "");
    scenario([](const User& user, const testing::Scratch&) {
      user.click("go_devices");
      const TopologyView& picture = user.find<TopologyView>();
      user.wait_until("the links", [&] { return !picture.accessibleDescription().isEmpty(); });
      TY_VERIFY_CONTAINS(picture.accessibleDescription(),
                         "GPU 0 to GPU 1: NVLink\nGPU 0 to GPU 2: PCIe\nGPU 0 to GPU 3: No peer");
      user.wait_to_read("GPU 2 is busy, at 95% load");
      user.wait_to_read("GPU 3 (Older test card) differs");
      user.wait_to_read("GPU 4 (Ancient test card) is too old");
      user.click("self_test");
      user.wait_to_read("The sum on device 3 (Older test card) is 0");
      user.screenshot("devices-links");
      user.click("device_3");
      user.click("self_test");
      user.wait_to_read("Passed");
    });
  }

  void three_ticked_gpus_train_one_run() {
    scenario([](const User& user, const testing::Scratch&) {
      user.click("sample_villages");
      user.click("new_run");
      fill_in(user, "wide", "100", {"0", "1", "3"});
      user.wait_to_read("Each of 3 ranks holds all the vectors");
      user.screenshot("new-run-three-gpus");
      user.click("start");
      user.wait_for_state("Finished");
      QCOMPARE(vector_of(user.find<RunPage>().record().devices()), (std::vector<std::string>{"0", "1", "3"}));
      user.wait_to_read("2 × Test card, Older test card");
    });
  }

  void the_gpus_of_a_server_stand_beside_these() {
    const testing::FakeServer server;
    for (const char* name : {"TRAINYARD_MODULES", "TRAINYARD_FAKE_HOG"})
      server.add_to_profile(std::string("export ") + name + '=' + shell_word(qgetenv(name).toStdString()));
    scenario([](const User& user, const testing::Scratch&) {
      user.click("go_devices");
      user.type("server_address", testing::FakeServer::kAddress);
      user.click("add_server");
      user.wait_to_read("4 GPUs and the CPU");
      user.screenshot("devices-of-a-server");
      for (const char* button : {"go_datasets", "sample_villages", "new_run"}) user.click(button);
      // Ten devices are too many for the sidebar, which then sums each machine's GPUs.
      QCOMPARE(user.reads().count("| 4 GPU"), 2);
      fill_in(user, "far", "100", {"2", "lab_0", "lab_1"});
      QVERIFY(!user.find("device_2").property("checked").toBool());
      user.wait_to_read("Each of 2 ranks holds all the vectors");
      user.screenshot("new-run-on-a-server");
      user.click("start");
      user.wait_for_state("Finished");
      user.wait_to_read("lab  ·  2 × Test card");
      QVERIFY(user.services().runs.list().runs().empty());
    });
  }

  void a_run_that_does_not_fit_is_offered_what_would() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      std::string chain;
      for (int node = 0; node < 200'000; ++node) chain += std::to_string(node) + " " + std::to_string(node + 1) + "\n";
      user.drop(scratch.write("chain.txt", chain));
      user.click("import");
      user.click("new_run");
      user.type("field_dim", "1024");
      user.wait_to_read("Does not fit");
      user.screenshot("new-run-offers");
      user.click("offer_stage_tables");
      user.wait_to_read("The vectors stay in main memory");
      QVERIFY(user.find<NewRunPage>().plan()->fits());
    });
  }

  void fewer_gpus_are_offered_where_they_are_faster() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      std::string chain;
      for (int node = 0; node < 100'000; ++node) chain += std::to_string(node) + " " + std::to_string(node + 1) + "\n";
      user.drop(scratch.write("chain.txt", chain));
      user.click("import");
      user.click("new_run");
      fill_in(user, "wide", "100000", {"0", "1", "2"});
      user.type("field_dim", "384");
      user.wait_to_read("One GPU would be faster");
      user.screenshot("new-run-fewer-gpus");
      user.click("offer_gpus");
      user.wait_until("a plan for one GPU", [&] {
        const auto& plan = user.find<NewRunPage>().plan();
        return plan && plan->devices_size() == 1 && plan->offers().empty();
      });
    });
  }

  void the_queue_waits_for_memory_and_keeps_the_order_it_is_given() {
    write_file(hog(), "");
    scenario([](const User& user, const testing::Scratch&) {
      user.click("sample_villages");
      user.click("new_run");
      fill_in(user, "first", "20", {"2"});
      user.wait_to_read("renderer (pid 4321)");
      user.click("queue");
      user.wait_to_read("Waits for memory");
      open_new_run(user);
      fill_in(user, "second", kEndless, {"2"});
      user.click("queue");
      user.wait_for_state("Queued");
      user.click("go_runs");
      wait_for_statuses(user, {"Queued, 2", "Queued, 1"});
      user.click("later");
      wait_for_statuses(user, {"Queued, 1", "Queued, 2"});
      user.screenshot("runs-queue");
      fs::remove(hog());
      wait_for_statuses(user, {"Running", "Queued, 1"});
      user.double_click_row("runs", "second");
      user.click("stop");
      user.click("go_runs");
      wait_for_statuses(user, {"Stopped", "Finished"});
    });
  }

  void a_batch_trains_side_by_side() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      for (const char* name : {"a.txt", "b.txt", "c.txt"}) {
        user.drop(scratch.write(name, std::string("1 2\n2 3\n3 ") + name[0]));
        user.click("import");
        user.find("new_run");
      }
      user.click("new_run");
      fill_in(user, "", "1000000000", {"0", "1"});
      user.click("more_datasets");
      user.click("tick_all");
      user.click("start");
      wait_for_statuses(user, {"Queued, 1", "Running", "Running"});
    });
  }

  void a_launch_script_is_written_for_a_new_run() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.click("sample_villages");
      user.click("new_run");
      user.type("name", "far");
      user.click("other_machines");
      user.type("hosts", "ash, birch");
      user.type("ranks", "4");
      user.click("act");
      user.answer_file_dialog(scratch / "far.sh");
      user.wait_to_read("far.sh");
      user.screenshot("run-launch");
      TY_VERIFY_CONTAINS(QString::fromStdString(read_file(scratch / "far.sh")), "--host ash:4,birch:4");
      QCOMPARE(user.find<RunPage>().record().status(), api::Run::CREATED);
    });
  }
};

[[maybe_unused]] static const bool kHasMachine =
    qEnvironmentVariableIsSet("TRAINYARD_FAKE_HOG") &&
    testing::register_test([]() -> std::unique_ptr<QObject> { return std::make_unique<MachineTest>(); });

}  // namespace ty::ui

#include "machine_test.moc"
