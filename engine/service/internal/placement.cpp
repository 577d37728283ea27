#include "engine/service/internal/placement.h"

#include <algorithm>

#include "engine/core/system_files.h"
#include "engine/core/units.h"
#include "engine/runner/planner.h"
#include "engine/service/devices.h"
#include "engine/service/internal/slurm/job_file.h"
#include "engine/service/messages.h"

namespace ty {
namespace {

/// Sites limit the jobs that a person may have in the queue, and each costs a thread here.
constexpr int kMostJobs = 20;

/// A job holds no device of this machine, but counts under a key of its own.
std::string job_key(const std::string& run) { return "slurm:" + run; }

QueuePlacement place_job(const api::TrainRequest& run, DeviceHolders& busy) {
  if (std::ranges::count_if(busy, [](const auto& held) { return is_slurm(held.first); }) >= kMostJobs)
    return {{}, {TY_TEXT("Waits for one of {0} Slurm jobs to end"), kMostJobs}};
  busy.emplace(job_key(run.run()), run.run());
  return {run.device_choices(0)};
}

/// Tries each stretch of the idle devices.
QueuePlacement place_run(const api::TrainRequest& run, const std::vector<std::string>& idle, const std::string& ahead,
                         const RunPlanner& plan) {
  QueuePlacement waiting{{}, {TY_TEXT("Waits for its turn after \"{0}\""), ahead}};
  std::string hopeless;
  bool hopeful = std::ssize(idle) < run.device_choices_size();
  for (auto first = idle.begin(); idle.end() - first >= run.device_count(); ++first) {
    const std::string devices = joined({first, first + run.device_count()}, ",");
    try {
      const Plan planned = plan(run.run(), devices);
      if (planned.fits) return {devices};
      hopeful = hopeful || planned.fits_when_free;
      waiting.wait = planned.bytes_per_device > planned.available_bytes
                         ? Text(TY_TEXT("Waits for memory: needs {0}, and {1} is free"),
                                format_bytes(planned.bytes_per_device), format_bytes(planned.available_bytes))
                         : Text(TY_TEXT("Waits for {0} of main memory"), format_bytes(planned.host_bytes));
      hopeless = devices;
    } catch (const std::exception&) {
      hopeless = devices;
    }
  }
  return hopeful ? waiting : QueuePlacement{hopeless};
}

/// Whether a run's record names a device of this machine. A run under MPI adds the machine to each name.
bool is_on_this_machine(const std::string& device_name) {
  return device_name.ends_with(" (" + host_name() + ")") || device_name == cpu_device().name ||
         std::ranges::count(discover_devices().gpus, device_name, &Device::name) > 0;
}

void hold(DeviceHolders& busy, const std::vector<std::string>& devices, const std::string& run) {
  for (const std::string& device : devices) busy.emplace(device, run);
}

}  // namespace

Plan plan_run(const Workspace& workspace, const std::string& run, const std::string& devices) {
  const RunFolder folder = workspace.index.find(run);
  RunSpec spec = workspace.spec_of(folder);
  spec.devices = devices;
  const InputProfiles inputs =
      profile_inputs(workspace.profile_of(spec.dataset), workspace.model_context(spec), folder.record().step == 0);
  return make_plan(spec, workspace.family_of(spec), inputs, workspace.resources_for(spec));
}

DeviceHolders busy_devices(const Workspace& workspace, const std::map<std::string, std::string>& own) {
  DeviceHolders busy;
  for (const auto& [run, devices] : own)
    hold(busy, is_slurm(devices) ? std::vector{job_key(run)} : split_at(devices, ','), run);
  for (const RunIndex::Entry& entry : workspace.index.entries()) {
    const auto mine = own.find(entry.name);
    const RunFolder folder(entry.folder);
    try {
      if (entry.trashed || (mine == own.end() ? !folder.has_owner() : !mine->second.empty())) continue;
      if (slurm::read_job(folder)) continue;
      const RunRecord run = folder.record();
      const bool trains = run.status == RunStatus::running && std::ranges::any_of(run.device_names, is_on_this_machine);
      if (mine != own.end() || trains) hold(busy, run.devices, entry.name);
    } catch (const Error&) {
      // It has been removed since the listing, or is another person's.
      continue;
    }
  }
  return busy;
}

std::vector<QueuePlacement> place_queue(const std::vector<api::TrainRequest>& queue, DeviceHolders busy,
                                        const RunPlanner& plan) {
  std::vector<QueuePlacement> placements;
  for (const api::TrainRequest& run : queue) {
    if (run.device_choices_size() == 1 && is_slurm(run.device_choices(0))) {
      placements.push_back(place_job(run, busy));
      continue;
    }
    std::vector<std::string> idle = vector_of(run.device_choices());
    const auto is_busy = [&](const std::string& device) { return busy.contains(device); };
    const auto taken = std::ranges::find_if(idle, is_busy);
    const std::string ahead = taken == idle.end() ? "" : busy[*taken];
    std::erase_if(idle, is_busy);
    const QueuePlacement& placed = placements.emplace_back(place_run(run, idle, ahead, plan));
    hold(busy, placed.devices.empty() ? idle : split_at(placed.devices, ','), run.run());
  }
  return placements;
}

}  // namespace ty
