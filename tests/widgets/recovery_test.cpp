#include <QScopeGuard>

#include "engine/workspace/run_folder.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/sample_run.h"
#include "widgets/common/text.h"
#include "widgets/window/main_window.h"

namespace ty::ui {

class WindowRecoveryTest : public QObject {
  Q_OBJECT

  /// Imports two rings, and leaves the window at the form for a run.
  static void fill_in_batch(const User& user, const testing::Scratch& scratch) {
    user.click("sample_villages");
    user.find("new_run");
    for (const auto& [name, edges] : {std::pair("broken", "1 2\n2 3\n3 1\n"), {"ring", "1 2\n2 3\n3 4\n4 1\n"}}) {
      user.drop(scratch.write(std::string(name) + ".txt", edges));
      user.click("import");
      user.wait_until("the import", [&] { return user.column_of("datasets", 0).contains(name); });
    }
    user.click("new_run");
    user.choose("dataset", "villages");
    user.click("device_cpu");
    for (const auto& [field, text] : {std::pair("field_dim", "8"), {"field_epochs", "20"}, {"name", "first"}})
      user.type(field, text);
  }

 private slots:
  void looks_into_compares_pins_and_restores_snapshots() {
    scenario([](const User& user, const testing::Scratch& /*scratch*/) {
      fill_in_run(user, "200");
      user.click("advanced");
      user.type("field_batch_size", "7200");
      user.type("field_snapshot_every_steps", "25");
      user.click("start");
      user.wait_for_state("Finished");
      user.click_tab("Training");
      user.click_tab("Snapshots");
      user.double_click_row("snapshots", "75");
      user.wait_to_read("Deviation");
      QCOMPARE(user.column_of("tensors", 0).at(0), "vertex");
      user.screenshot("snapshot-tensors");

      user.click_in_menu("more", "compare");
      user.wait_until("the comparison", [&] { return user.column_of("changes", 1).contains("Same"); });
      QVERIFY(user.column_of("changes", 1).at(0).contains('%'));
      user.click_in_menu("more", "pin");
      user.wait_until("the pin", [&] { return user.column_of("snapshots", 5).at(1).contains("Pinned"); });
      user.screenshot("snapshot-compare");

      user.click("restore");
      user.find("in_place");
      user.screenshot("snapshot-restore");
      user.click("in_place");
      user.click("act");
      user.wait_for_state("Stopped");
      QCOMPARE(user.find<RunPage>().record().step(), 75);
      user.click("resume");
      user.wait_for_state("Finished");
    });
  }

  void a_failed_write_raises_a_banner_that_offers_another_folder() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      fill_in_run(user, kEndless);
      user.click("start");
      wait_for_steps(user);
      const RunFolder folder(user.find<RunPage>().record().path());
      fs::remove_all(folder.snapshots());
      write_file(folder.snapshots(), "A file in the folder's place");
      user.click_tab("Snapshots");
      user.click_in_menu("more", "take_snapshot");
      user.wait_to_read("was not saved");
      QCOMPARE(folder.record().status, RunStatus::running);
      user.screenshot("cannot-save");

      user.click("stop");
      user.wait_for_state("Not saved");
      user.click("stop");
      user.click("keep_waiting");
      QVERIFY(!user.window().close());
      user.wait_to_read("only in memory");
      user.screenshot("waits-to-save");
      fs::create_directory(scratch / "other disk");
      user.click("remedy");
      user.answer_file_dialog(scratch / "other disk");
      user.wait_for_state("Stopped");
      QCOMPARE(folder.all_snapshots().at(0).header.step, folder.record().step);
    });
  }

  void a_run_goes_on_in_the_background_and_a_new_window_attaches() {
    const testing::Scratch scratch;
    const Services services(scratch / "workspace");
    const auto stop_stray = qScopeGuard([&] {
      testing::message_of<Error>(
          [&] { services.training.send(command_for(run_ref("first"), api::CommandRequest::STOP)); });
    });
    play([&] {
      std::optional<User> user(scratch / "workspace");
      fill_in_run(*user, kEndless);
      user->click("start");
      wait_for_steps(*user);
      api::RunQueue next;
      *next.add_runs() = create_run(
          services, cpu_spec(services, "line", scratch.write("ring.txt", "1 2\n2 3\n3 1\n"), {"epochs=1"}), "second");
      user->services().scheduler.enqueue(next);
      QVERIFY(!user->window().close());
      save_screenshot(user->find("train_in_background").window()->grab(), "closing");
      user->click("train_in_background");
      user->wait_until("the window to close", [&] { return !user->window().isVisible(); });
      user.emplace(scratch / "workspace");
      const RunFolder folder(run_named(services, "first").path());
      QVERIFY(folder.has_owner());
      const int64_t step = folder.record().step;
      user->click("go_runs");
      user->wait_until("the queue", [&] { return user->column_of("runs", 1) == QStringList({"Queued", "Running"}); });
      user->screenshot("runs-in-background");
      user->double_click_row("runs", "first");
      user->wait_until("further steps", [&] { return user->find<RunPage>().record().step() > step; });
      user->click("stop");
      user->wait_until("the owner to leave", [&] { return !folder.has_owner(); });
      user->wait_for_state("Stopped");
      const RunFolder second(run_named(services, "second").path());
      user->wait_until("the next run",
                       [&] { return second.record().status == RunStatus::finished && !second.has_owner(); });
    });
  }

  void a_fault_moves_the_run_to_a_fresh_process_and_the_window_stays() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.find("choose_file");
      Services& services = user.services();
      const fs::path ring = scratch.write("ring.txt", "1 2\n2 3\n3 1\n");
      const api::TrainRequest run = create_run(
          services, cpu_spec(services, "line", ring, {"epochs=300000", "batch_size=9000", "snapshot_every_steps=40"}),
          "first");
      // The second snapshot meets the fault.
      struct FaultyCopy : FileSystem {
        std::unique_ptr<WritableFile> create(const fs::path& file) override {
          if (file.string().find("step-000000000080") != std::string::npos)
            throw DeviceFault(TY_TEXT("An illegal memory access."));
          return FileSystem::create(file);
        }
      };
      static FaultyCopy faulty;
      services.write_snapshots_through(faulty);
      services.scheduler.start(run);
      user.click("go_runs");
      user.double_click_row("runs", "first");
      user.wait_for_state("Finished");
      QCOMPARE(user.find<RunPage>().record().events().at(0).step(), 40);
      user.find("export");
      user.screenshot("resumed");
    });
  }

  void a_batch_goes_on_after_a_failure() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      fill_in_batch(user, scratch);
      user.click("more_datasets");
      user.click("tick_all");
      user.find("start");
      user.screenshot("batch");
      fs::remove(scratch / "broken.txt");
      fs::remove_all(scratch / "workspace" / "datasets");
      user.click("start");
      user.wait_until("three ends", [&] {
        const QStringList states = user.column_of("runs", 1);
        return states.count("Finished") == 2 && states.count("Failed") == 1;
      });
      user.screenshot("batch-runs");
      const api::RunList list = user.services().runs.list();
      for (const api::Run& run : list.runs()) QCOMPARE(run.status() == api::Run::FAILED, run.dataset() == "broken");
    });
  }
};

TY_TEST(WindowRecoveryTest)

}  // namespace ty::ui

#include "recovery_test.moc"
