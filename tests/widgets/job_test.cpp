// The window on a login node of Slurm.

#include "tests/support/fake_slurm.h"
#include "tests/widgets/sample_run.h"

namespace ty::ui {

class JobTest : public QObject {
  Q_OBJECT

 private slots:
  void start_submits_a_job_and_the_page_follows_it() {
    testing::FakeSlurm slurm;
    scenario([&slurm](const User& user, const testing::Scratch&) {
      user.click("go_devices");
      user.wait_to_read("8 × tesla_t4");
      user.screenshot("devices-slurm");
      user.click("go_datasets");
      user.click("sample_villages");
      user.click("new_run");
      user.type("field_dim", "8");
      user.type("field_epochs", kEndless);
      // A job is the first choice, without a click.
      user.type("job_gpus", "2");
      user.wait_to_read("asks for 2 × a100");
      user.screenshot("new-run-slurm");
      user.choose_value("partition", "slurm:batch");
      user.type("job_options", "account=lab, cores=2");
      user.wait_to_read("cores on each: 2;");
      user.click("start");
      user.wait_to_read("Slurm job 1 is pending (Resources)");
      TY_VERIFY_CONTAINS(slurm.calls("sbatch").value(0), "--account=lab");
      user.screenshot("run-slurm-pending");
      user.click("stop");
      user.wait_for_state("Stopped");
      user.wait_until("the cancellation", [&] { return slurm.state(1) == "CANCELLED"; });

      user.click("train_further");
      user.click("act");
      user.wait_to_read("Slurm job 2 is pending");
      TY_VERIFY_CONTAINS(slurm.calls("sbatch").value(1), "--partition=batch");
      TY_VERIFY_CONTAINS(slurm.calls("sbatch").value(1), "--account=lab");
      slurm.start(2);
      wait_for_steps(user);
      user.wait_to_read("Slurm job 2 is running on ash");
      user.screenshot("run-slurm-running");
      user.click("stop");
      user.wait_to_read("Slurm job 2 has completed");
      user.click("resume");
      user.wait_to_read("Slurm job 3 is pending");
      // The window closes without a question, and leaves the job alone.
      QVERIFY(user.find<RunPage>().window()->close());
    });
    QCOMPARE(slurm.state(3), "PENDING");
  }
};

TY_TEST(JobTest)

}  // namespace ty::ui

#include "job_test.moc"
