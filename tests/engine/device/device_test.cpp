#include "engine/core/memory.h"
#include "engine/device/cuda/monitor.h"
#include "engine/device/gpu_driver.h"
#include "engine/device/host.h"
#include "engine/device/module.h"
#include "tests/support/on_device.h"

namespace ty::testing {

class DeviceTest : public QObject {
  Q_OBJECT

  /// The ids chosen on a machine whose GPUs have that much free memory, or the error. The first `old` GPUs are V100s.
  static QString choose(std::string_view selection, const std::vector<int64_t>& free_bytes, int old = 0) {
    GpuList machine{.why_no_gpu = TY_TEXT("No driver.")};
    for (int index = 0; index < std::ssize(free_bytes); ++index)
      machine.gpus.push_back({.index = index, .name = "Card", .compute_capability = index < old ? 70 : 75});
    const auto discover = [&] { return set_aside_unusable(machine); };
    const auto read = [&](const Device& gpu) { return Telemetry{.free_bytes = free_bytes[gpu.index]}; };
    QStringList ids;
    const QString refusal = message_of([&] {
      for (const Device& device : select_devices(selection, discover, read)) ids << device.id().c_str();
    });
    return refusal + ids.join(',');
  }

 private slots:
  void devices_are_chosen_as_asked() {
    QCOMPARE(choose("auto", {5, 9, 7}), "1");
    QCOMPARE(choose("auto", {}), "cpu");
    QCOMPARE(choose("2, 0", {5, 9, 7}), "2,0");
    QVERIFY(!select_devices(" CPU ", nullptr, nullptr).at(0).is_gpu());
  }

  void a_missing_gpu_is_never_replaced_by_the_cpu() {
    QCOMPARE(choose("0", {}), "No driver.");
    QCOMPARE(choose("0,1", {5}), "There is no GPU 1. Choose from: 0 (Card).");
    TY_VERIFY_CONTAINS(choose("4294967296", {5}), "There is no GPU");
    TY_VERIFY_CONTAINS(choose("0,0", {5}), "named twice");
    for (const char* bad : {"", "-1", "0,", "cpu,0", "0 1", "0.5"}) {
      TY_VERIFY_CONTAINS(choose(bad, {5, 9}), "is not a choice of devices");
    }
  }

  void a_card_that_is_too_old_is_never_chosen() {
    QCOMPARE(choose("auto", {9, 5, 7}, 1), "2");
    QCOMPARE(choose("all", {9, 5, 7}, 1), "1,2");
    QCOMPARE(choose("auto", {9, 5}, 2), "cpu");
    TY_VERIFY_CONTAINS(choose("all", {9, 5}, 2),
                       "GPU 0 (Card) is too old for Trainyard: it has compute capability 7.0");
    TY_VERIFY_CONTAINS(choose("2,1", {9, 5, 7}, 2), "GPU 1 (Card) is too old");
  }

  void each_cause_of_having_no_gpu_is_told_apart() {
    using enum CudaReport::Answer;
    const auto why = [](const CudaReport& report) { return QString(why_no_gpu(report).str().c_str()); };
    TY_VERIFY_CONTAINS(why({old_driver, "", 0, 13000}), "No NVIDIA driver");
    TY_VERIFY_CONTAINS(why({old_driver, "", 12040, 13000}), "supports CUDA 12.4, and this build needs CUDA 13.");
    TY_VERIFY_CONTAINS(why({other, "mismatch", 13000, 13000}), "could not start: mismatch");
    TY_VERIFY_CONTAINS(why({no_device, "", 13000, 13000, ""}), "CUDA_VISIBLE_DEVICES is set to \"\"");
    TY_VERIFY_CONTAINS(why({no_device, "", 13000, 13000}), "finds no GPU");
  }

  void this_machine_has_either_gpus_or_a_reason() {
    const DeviceList& devices = discover_devices();
    QCOMPARE(devices.why_no_gpu.empty(), !devices.gpus.empty());
  }

  void nvml_readings_have_our_units() {
    if (!HAS_NVML_HEADER) QSKIP("This build has no nvml.h.");
    const Telemetry reading = cuda::start_monitor(FAKES_DIR "/trainyard-fake-nvml.so").read("GPU-1");
    QVERIFY(reading.used_bytes == int64_t{10} << 30 && reading.free_bytes == int64_t{70} << 30);
    QVERIFY(reading.load == 0.75 && reading.celsius == 61 && reading.watts == 350.5 && !reading.watts_limit);
    const std::vector<DeviceProcess>& others = reading.other_processes;
    QCOMPARE(others.size(), 50U);
    QVERIFY(!others[0].used_bytes && others[49].used_bytes == 49 && others[49].name == "job49");
  }

  void what_nvml_cannot_report_is_absent() {
    if (!HAS_NVML_HEADER) QSKIP("This build has no nvml.h.");
    const cuda::Monitor monitor = cuda::start_monitor(FAKES_DIR "/trainyard-fake-nvml.so");
    const Telemetry slice = monitor.read("GPU-2");
    QVERIFY(slice.free_bytes && !slice.load && !slice.celsius && !slice.watts && slice.other_processes.empty());
    QVERIFY(!monitor.read("GPU-3").free_bytes);
    QVERIFY(!cuda::start_monitor(FAKES_DIR "/absent.so").read("GPU-1").free_bytes);
  }

  void a_module_loads_or_says_why_not() {
    const auto restore = qScopeGuard([] { qunsetenv("TRAINYARD_MODULES"); });
    const auto refusal = [](const char* name) { return message_of<DeviceError>([&] { load_module<int>(name); }); };
    qputenv("TRAINYARD_MODULES", FAKES_DIR);
    QCOMPARE(load_module<int>("fake-module"), 42);
    qputenv("FAKE_MODULE_IS_STALE", "1");
    TY_VERIFY_CONTAINS(refusal("fake-module"), "from another build");
    TY_VERIFY_CONTAINS(refusal("absent"), "trainyard-absent.so is missing");
    const Scratch folder;
    folder.write("trainyard-broken.so", "not a library");
    qputenv("TRAINYARD_MODULES", folder.path().c_str());
    TY_VERIFY_CONTAINS(refusal("broken"), "cannot be loaded");
  }

  void memory_respects_a_containers_limit() {
    const Scratch root;
    const auto memory = [&] {
      return QList{host_memory(root.path()).total_bytes, host_memory(root.path()).free_bytes};
    };
    root.write("proc/meminfo", "MemTotal:   1000 kB\nMemFree:  10 kB\nMemAvailable:  500 kB\n");
    root.write("proc/self/cgroup", "0::/jobs/mine\n");
    root.write("sys/fs/cgroup/jobs/mine/memory.max", "max\n");
    QCOMPARE(memory(), QList<int64_t>({1'024'000, 512'000}));
    root.write("sys/fs/cgroup/jobs/memory.max", "9000\n");
    root.write("sys/fs/cgroup/jobs/memory.current", "5000\n");
    root.write("sys/fs/cgroup/jobs/memory.stat", "anon 1\ninactive_file 700\nactive_file 300\n");
    QCOMPARE(memory(), QList<int64_t>({9000, 5000}));
    root.write("proc/self/cgroup", "4:memory:/old\n");
    root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
    root.write("sys/fs/cgroup/memory/old/memory.limit_in_bytes", "8000\n");
    root.write("sys/fs/cgroup/memory/old/memory.usage_in_bytes", "2000\n");
    QCOMPARE(memory(), QList<int64_t>({8000, 6000}));
    root.write("proc/self/status", "VmSize:\t       3 kB\nVmData:\t       1 kB\n");
    root.write("proc/self/limits", "Max data size   5000   unlimited   bytes\nMax address space   unlimited\n");
    QCOMPARE(memory(), QList<int64_t>({5000, 3976}));
    root.write("proc/self/limits", "Max data size   5000   unlimited   bytes\nMax address space   6000   7000\n");
    QCOMPARE(memory(), QList<int64_t>({5000, 2928}));
  }

  void the_processors_name_and_load_are_read() {
    const Scratch root;
    QCOMPARE(processor_name(root.path()), "CPU");
    root.write("proc/cpuinfo", "model\t: 143\nmodel name\t: Chip 9: Fast\n");
    QCOMPARE(processor_name(root.path()), "Chip 9: Fast");
    LoadMeter meter(root.path());
    QVERIFY(!meter.read());
    root.write("proc/loadavg", "99999.5 1 1\n");
    root.write("proc/stat", "cpu  100 0 0 100 0 0 0 0\n");
    QVERIFY(meter.read() == 1);
    root.write("proc/stat", "cpu  20100 0 5000 70100 5000 0 0 0\n");
    QVERIFY(meter.read() == 0.25);
    QVERIFY(meter.read() == 0.25);
  }
};

class RealDeviceTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { add_device_rows(); }

  void it_describes_itself_and_reports_its_memory() {
    Device device;
    TY_PICK_DEVICE(device);
    QVERIFY(device.processors > 0 && !device.name.empty());
    QCOMPARE(select_devices(device.id()).at(0).name, device.name);
    warm_up(device);
    const Telemetry reading = read_telemetry(device);
    QVERIFY(reading.used_bytes > 0 && reading.free_bytes > 0 && reading.free_bytes < device.total_bytes);
  }
};

TY_TEST(DeviceTest)
TY_TEST(RealDeviceTest)

}  // namespace ty::testing

#include "device_test.moc"
