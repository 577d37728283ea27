#include "engine/run/fresh_process.h"

#include <sys/mman.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "engine/core/units.h"
#include "engine/device/faults.h"
#include "engine/run/child_process.h"
#include "engine/run/workbench_parts.h"
#include "engine/run/worker.h"
#include "engine/schema/common.pb.h"

namespace ty {
namespace {

/// In a row, without a new snapshot between them.
constexpr int kMostFaults = 3;

bool has_several_ranks(const Workbench& workbench, const std::string& run, const TrainOptions& options) {
  const RunSpec spec = with_changes(workbench.run_spec(run), options.changes);
  try {
    return spec.settings.as<proto::CommonSettings>().ranks_per_device() > 1 ||
           select_devices(options.devices.value_or(spec.devices)).size() > 1;
  } catch (const Error&) {
    // A finished run that is only exported needs none of its devices. Any other is refused when it is planned.
    return false;
  }
}

int64_t newest_snapshot_step(const RunFolder& folder) {
  const std::vector<SnapshotInfo> snapshots = folder.all_snapshots();
  return snapshots.empty() ? 0 : snapshots.back().header.step;
}

}  // namespace

TrainResult train_through_faults(Workbench& workbench, const std::string& run, const TrainOptions& options) {
  Text notice;
  try {
    return has_several_ranks(workbench, run, options) ? train_in_worker(workbench, run, options)
                                                      : workbench.train(run, options);
  } catch (const DeviceFault& fault) {
    if (options.interrupt.stop_requested()) throw;
    notice = {TY_TEXT("{0} The run went on in a fresh process."), fault};
  }
  if (cuda_is_poisoned()) GpuUse::wait_for_all();
  const RunFolder folder = workbench.run_folder(run);
  TrainOptions again = options;
  again.as_imported = true;
  for (int faults = 1;; ++faults) {
    const int64_t step = newest_snapshot_step(folder);
    try {
      TrainResult result = train_in_worker(workbench, run, again);
      result.notices.insert(result.notices.begin(), notice);
      return result;
    } catch (const DeviceFault& fault) {
      if (newest_snapshot_step(folder) > step) faults = 1;
      if (faults < kMostFaults) continue;
      throw DeviceError(
          TY_TEXT("{0} It failed in fresh processes too. Check the card with nvidia-smi, then resume the run."), fault);
    }
  }
}

void train_in_background(const Workbench& workbench, const std::vector<std::string>& runs) {
  const RunFolder first = workbench.run_folder(runs.at(0));
  std::vector<std::string> words = runs;
  words.insert(words.begin(), {"--json", "--workspace", workbench.root(), "runs", "resume", "--as-imported", "--"});
  const auto close = [](const int* descriptor) { ::close(*descriptor); };
  const int reply = ::memfd_create("reply", MFD_CLOEXEC);
  const std::unique_ptr<const int, decltype(close)> held(&reply, close);
  ChildProcess child(words, reply, -1);
  for (const Stopwatch clock; !first.has_owner() || first.record().status != RunStatus::running;) {
    if (clock.seconds() > 60) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (!child.has_ended()) continue;
    const auto said = nlohmann::json::parse(read_file("/proc/self/fd/" + std::to_string(reply)), nullptr, false);
    const std::string error = said.is_object() ? said.value("error", "") : "";
    if (error.empty() && first.record().status == RunStatus::finished) return;
    throw Error(TY_TEXT("The training could not be moved to the background. {0}"), error);
  }
}

}  // namespace ty
