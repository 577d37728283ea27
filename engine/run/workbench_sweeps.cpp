// Creating the runs of a sweep, and finding them again.

#include <fmt/format.h>

#include <set>

#include "engine/run/workbench_parts.h"
#include "engine/schema/values.h"
#include "engine/workspace/naming.h"

namespace ty {

QueuedRun Workbench::create_queued_run(RunSpec spec, const std::vector<std::string>& devices, std::string_view name,
                                       const SweepTerms& sweep) {
  spec.devices = devices.at(0);
  const bool alone = devices.size() == 1 || plan(spec).fits_when_free;
  if (!alone) spec.devices = joined(devices, ",");
  return {create_run(spec, name, Start::when_free, sweep).name, devices, alone ? 1 : devices.size()};
}

CreatedSweep Workbench::create_sweep(const RunSpec& spec, const SweepRequest& request, const Progress& progress) {
  const SweepPoints points = sweep_points(spec, request);
  std::set<std::string> sweeps;
  std::set<std::string> names;
  for (const RunRecord& run : runs()) {
    sweeps.insert(run.sweep.name);
    names.insert(run.name);
  }
  const auto is_taken = [&](const std::string& name) { return sweeps.contains(name); };
  CreatedSweep created{request.name.empty() ? free_name(spec.model + "-" + spec.dataset.name + "-sweep", is_taken)
                                            : checked_name(request.name)};
  if (is_taken(created.name))
    throw InputError(TY_TEXT("There is already a sweep named \"{0}\". Choose another name."), created.name);
  const SweepTerms terms{created.name, points.keys, canonical_name(request.metric), request.stops_weak,
                         split_at(device_ids(select_devices(spec.devices)), ',')};
  const size_t count = points.values.size();
  try {
    for (size_t at = 0; at < count; ++at) {
      progress.report(TY_TEXT("Creating the runs"), static_cast<double>(at) / static_cast<double>(count));
      const std::string name = free_name(fmt::format("{}-{:0{}}", created.name, at + 1, std::to_string(count).size()),
                                         [&](const std::string& other) { return !names.insert(other).second; });
      try {
        created.runs.push_back(create_queued_run(points.spec_at(spec, at), terms.devices, name, terms));
      } catch (const InputError& refusal) {
        created.refusals.emplace_back(TY_TEXT("No run with {0}: {1}"), points.label_at(at), refusal);
      }
    }
  } catch (const Error&) {
    // Half a sweep would keep its name from the next try.
    for (const QueuedRun& run : created.runs) parts_->runs.discard(remove_run(run.name));
    throw;
  }
  if (created.runs.empty()) throw InputError(created.refusals.front());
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
