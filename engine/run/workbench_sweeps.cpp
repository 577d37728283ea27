// Creating the runs of a sweep, and finding them again.

#include <fmt/format.h>

#include <set>

#include "engine/run/workbench_parts.h"
#include "engine/schema/values.h"
#include "engine/workspace/access.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/workspace_lock.h"

namespace ty {
namespace {

/// Gives the spec any one of `devices` if it fits that, else them all. Returns how many it needs.
size_t choose_devices(const Workbench& workbench, RunSpec& spec, const std::vector<std::string>& devices) {
  spec.devices = devices.at(0);
  if (devices.size() == 1 || workbench.plan(spec).fits_when_free) return 1;
  spec.devices = joined(devices, ",");
  return devices.size();
}

std::string free_sweep_name(const Workbench& workbench, const std::string& given, const RunSpec& spec) {
  std::set<std::string> sweeps;
  for (const RunRecord& run : workbench.runs()) sweeps.insert(run.sweep.name);
  const auto is_taken = [&](const std::string& name) { return sweeps.contains(name); };
  std::string name =
      given.empty() ? free_name(spec.model + "-" + spec.dataset.name + "-sweep", is_taken) : checked_name(given);
  if (is_taken(name)) throw InputError(TY_TEXT("There is already a sweep named \"{0}\". Choose another name."), name);
  return name;
}

}  // namespace

QueuedRun Workbench::create_queued_run(RunSpec spec, const std::vector<std::string>& devices, std::string_view name) {
  const size_t needed = choose_devices(*this, spec, devices);
  return {create_run(spec, name, Start::when_free).name, devices, needed};
}

CreatedSweep Workbench::create_sweep(const RunSpec& spec, const SweepRequest& request, const Progress& progress) {
  const SweepPoints points = sweep_points(spec, request);
  SweepTerms terms{free_sweep_name(*this, request.name, spec), points.keys, canonical_name(request.metric),
                   request.stops_weak, split_at(device_ids(select_devices(spec.devices)), ',')};
  const size_t count = points.values.size();
  const fs::perms access = parts_->access_for(spec);
  const Draft draft(root(), access);
  // It is measured once, or a disk that is full for a moment would cost the sweep some of its points for good.
  const std::optional<int64_t> disk_bytes = host_resources(root()).disk_bytes;
  CreatedSweep created;
  std::vector<RunOrigin> origins;
  for (size_t at = 0; at < count; ++at) {
    progress.report(TY_TEXT("Creating the runs"), static_cast<double>(at) / static_cast<double>(count));
    const fs::path folder = draft.path() / std::to_string(origins.size());
    try {
      RunSpec point = points.spec_at(spec, at);
      const size_t needed = choose_devices(*this, point, terms.devices);
      create_folder(folder, access);
      origins.push_back(draft_run(point, Start::when_free, folder, disk_bytes));
      origins.back().name = fmt::format("-{:0{}}", at + 1, std::to_string(count).size());
      created.runs.push_back({{}, terms.devices, needed});
    } catch (const InputError& refusal) {
      FileSystem::real().remove(folder);
      created.refusals.emplace_back(TY_TEXT("No run with {0}: {1}"), points.label_at(at), refusal);
    }
  }
  if (origins.empty()) throw InputError(created.refusals.front());

  const WorkspaceLock lock(root());
  // Another sweep may have taken the name meanwhile.
  created.name = terms.name = free_sweep_name(*this, request.name, spec);
  for (RunOrigin& origin : origins) {
    origin.name.insert(0, terms.name);
    origin.sweep = terms;
  }
  const std::vector<std::string> names = parts_->runs.publish_all(draft.path(), std::move(origins));
  for (size_t at = 0; at < names.size(); ++at) created.runs[at].name = names[at];
  return created;
}

std::vector<RunRecord> Workbench::runs_of_sweep(std::string_view sweep) const {
  std::vector<RunRecord> found = runs();
  std::erase_if(found,
                [&](const RunRecord& run) { return run.sweep.name.empty() || run.sweep.name != trimmed(sweep); });
  if (found.empty()) throw InputError(TY_TEXT("There is no sweep named \"{0}\" in the workspace {1}."), sweep, root());
  std::ranges::reverse(found);
  return found;
}

std::vector<QueuedRun> Workbench::rest_of_sweep(std::string_view sweep,
                                                const std::optional<std::string>& devices) const {
  const std::vector<RunRecord> all = runs_of_sweep(sweep);
  const std::vector<std::string> ids =
      split_at(device_ids(select_devices(devices.value_or(joined(all.front().sweep.devices, ",")))), ',');
  std::vector<QueuedRun> rest;
  for (const RunRecord& run : all) {
    const bool open = run.status == RunStatus::created || run.status == RunStatus::interrupted ||
                      (run.status == RunStatus::stopped && !run.weak);
    if (open) rest.push_back({run.name, ids, run.devices.size() > 1 ? ids.size() : 1});
  }
  return rest;
}

}  // namespace ty
