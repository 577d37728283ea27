#include <atomic>
#include <future>

#include "engine/device/module.h"
#include "engine/models/families.h"
#include "engine/service/internal/train_run.h"
#include "tests/engine/faults/saboteur.h"
#include "tests/support/bench.h"
#include "tests/support/on_device.h"

namespace ty::testing {

class FaultTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { add_device_rows(); }

  /// On a GPU the fault is a real illegal access. On the CPU each training thread throws one.
  void every_run_that_a_fault_takes_down_goes_on_in_a_fresh_process() {
    Device device;
    TY_PICK_DEVICE(device);
    const Scratch scratch;
    Bench bench(scratch / "workspace", all_families());
    std::string edges;
    for (int node = 0; node < 500; ++node)
      edges += QString("%1 %2\n%1 %3\n").arg(node).arg((node + 1) % 500).arg((node + 7) % 500).toStdString();
    RunSpec spec = bench.new_spec(
        "node2vec", bench.workspace.catalog.add(scratch.write("ring.txt", edges), "", "", import_options()));
    spec.devices = device.id();
    for (const char* setting :
         {"dim=16", "epochs=400", "batch_size=10000", "snapshot_every_steps=10", "deterministic=true"}) {
      spec.settings.assign(setting);
    }
    for (const char* run : {"whole", "first", "second", "queued"}) bench.create_run(spec, run);
    bench.train("whole", {.export_to = scratch / "whole.csv"});

    Backend backend(bench.workspace.root, all_families());
    const auto request_for = [&](const std::string& run) {
      return Training{.export_to = scratch / (run + ".csv")}.request_for(run);
    };
    std::atomic<int> waiting = 0;
    std::promise<void> sabotaged;
    const std::shared_future<void> go_on = sabotaged.get_future();
    const auto train = [&](const std::string& run) {
      bool struck = false;
      const auto listen = [&](const RunRecord& record) {
        if (record.step < 20 || std::exchange(struck, true)) return;
        ++waiting;
        go_on.wait_for(std::chrono::seconds(60));
        if (!device.is_gpu()) throw DeviceFault(TY_TEXT("An illegal memory access."));
      };
      return train_run(backend, request_for(run), {.listener = listen});
    };
    std::array runs = {std::async(std::launch::async, train, "first"), std::async(std::launch::async, train, "second")};
    QTRY_COMPARE_WITH_TIMEOUT(waiting.load(), 2, 60'000);
    const bool faulted = !device.is_gpu() || load_module<Saboteur>("test-saboteur").write_out_of_bounds(device.index);
    sabotaged.set_value();
    QVERIFY(faulted);

    for (std::future<api::TrainReply>& run : runs) {
      const api::TrainReply result = run.get();
      QCOMPARE(result.run().status(), api::Run::FINISHED);
      QVERIFY(result.run().events().at(0).step() >= 10);
      TY_VERIFY_CONTAINS(QString::fromStdString(english(result.notices().at(0))), "illegal memory access");
      QVERIFY(read_file(result.exported().files().at(0)) == read_file(scratch / "whole.csv"));
    }
    train_run(backend, request_for("queued"), {});
    QVERIFY(read_file(scratch / "queued.csv") == read_file(scratch / "whole.csv"));
  }
};

TY_TEST(FaultTest)

}  // namespace ty::testing

#include "fault_test.moc"
