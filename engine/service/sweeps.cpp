#include "engine/service/sweeps.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/family/capabilities.h"
#include "engine/family/guide.h"
#include "engine/family/refit.h"
#include "engine/runner/planner.h"
#include "engine/schema/values.h"
#include "engine/service/devices.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/comparison.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/find_data.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/internal/slurm/job_plan.h"
#include "engine/service/internal/slurm/partitions.h"
#include "engine/service/internal/sweep_points.h"
#include "engine/service/internal/sweep_winner.h"
#include "engine/workspace/access.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/workspace_lock.h"

namespace ty {
namespace {

std::vector<std::string> device_list(const std::string& selection, const Call& call = {}) {
  return ids_in(slurm::settled_devices(selection, call));
}

std::string free_sweep_name(const Workspace& workspace, const api::SweepRequest& request, const RunSpec& spec) {
  const std::string& given = request.name();
  const std::string stem = request.improves().empty() ? spec.model + "-" + spec.dataset.name : request.improves();
  std::set<std::string> sweeps;
  for (const RunRecord& run : workspace.runs()) sweeps.insert(run.sweep.name);
  const auto is_taken = [&](const std::string& name) { return sweeps.contains(name); };
  std::string name = given.empty() ? free_name(stem + "-sweep", is_taken) : checked_name(given);
  if (is_taken(name)) throw InputError(TY_TEXT("There is already a sweep named \"{0}\". Choose another name."), name);
  return name;
}

/// Returns the metric by which the run was chosen, if a sweep made it. Its clone has that sweep's split already.
std::string metric_to_improve(const RunRecord& run) {
  if (run.score && run.score->split != "training") return run.sweep.metric;
  throw InputError(
      TY_TEXT(
          "The run \"{0}\" has no score on samples that it has not learned from, so a sweep could not tell what is better. Finish a run that holds some out, or that has labels."),
      run.name);
}

}  // namespace

api::SweepRequest SweepService::advise(const api::RunSpec& spec, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  RunSpec found = with_data(workspace, spec, call);
  const Family& family = workspace.family_of(found);
  const DatasetProfile data = workspace.profile_of(found.dataset);
  api::SweepRequest request;
  const auto* guide = dynamic_cast<const Guide*>(&family);
  if (guide == nullptr) return request;
  if (const auto* advisor = dynamic_cast<const SweepAdvisor*>(&family)) advisor->prepare_for_sweep(found, data);
  // Some values follow from the device, and a sweep's runs take the first of theirs.
  found.devices = device_list(found.devices).front();
  add_all(request.mutable_axes(), guide->axes_to_try(resolved_spec(slurm::as_on_node(found), family, data), data));
  return request;
}

api::Sweep SweepService::preview(const api::SweepRequest& request, const Call& /*call*/) const {
  api::Sweep sweep;
  sweep.set_runs(std::ssize(sweep_points(spec_from(request.spec(), backend().models), request).values));
  return sweep;
}

api::RunQueue SweepService::create(const api::SweepRequest& asked, const Call& call) const {
  api::SweepRequest request = asked;
  if (!asked.improves().empty()) {
    const std::string metric = metric_to_improve(backend().workspace(call).index.find(asked.improves()).record());
    if (asked.metric().empty()) request.set_metric(metric);
  }
  if (asked.axes().empty()) request.MergeFrom(advise(asked.spec(), call));
  // A mistake is refused before a long import.
  const SweepPoints points = sweep_points(spec_from(request.spec(), backend().models), request);
  const std::vector<std::string> devices = device_list(request.spec().devices(), call);
  explain_cpu(request.spec().devices(), devices.front(), call);
  Workspace& workspace = backend().workspace(call);
  RunSpec spec = with_data(workspace, request.spec(), call);
  if (is_slurm(devices.front())) spec.devices = devices.front();
  const Family& family = workspace.family_of(spec);
  const DatasetProfile data = workspace.profile_of(spec.dataset);
  const auto* advisor = dynamic_cast<const SweepAdvisor*>(&family);
  const bool varies_split =
      std::ranges::count(points.keys, "folds") + std::ranges::count(points.keys, "validation") > 0;
  const bool takes_advice = advisor != nullptr && request.metric().empty() && !varies_split;
  const std::string metric = takes_advice ? advisor->prepare_for_sweep(spec, data) : request.metric();
  SweepSpec terms{.name = free_sweep_name(workspace, request, spec),
                  .keys = points.keys,
                  .metric = canonical_name(metric),
                  .stops_weak = request.stops_weak(),
                  .devices = devices};
  const size_t count = points.values.size();
  const fs::perms access = access_for(workspace, spec);
  const Draft draft(workspace.root, access);
  // It is measured once, or a disk that is full for a moment would cost the sweep some of its points for good.
  const std::optional<int64_t> disk_bytes = host_resources(workspace.root).disk_bytes;
  api::RunQueue created;
  std::vector<Text> refusals;
  std::vector<RunOrigin> origins;
  for (size_t at = 0; at < count; ++at) {
    call.report(TY_TEXT("Creating the runs"), static_cast<double>(at) / static_cast<double>(count));
    const fs::path folder = draft.path() / std::to_string(origins.size());
    try {
      RunSpec point = points.spec_at(spec, at);
      const bool refits_if_best = std::ranges::count(points.keys, "refit") == 0 &&
                                  asks_for_refit(resolved_spec(slurm::as_on_node(point), family, data));
      if (refits_if_best) point.settings.set("refit", "false");
      api::TrainRequest entry = spread_over(workspace, point, terms.devices);
      create_folder(folder, access);
      origins.push_back(draft_run(workspace, point, api::CreateRequest::WHEN_FREE, folder, disk_bytes));
      origins.back().name = fmt::format("-{:0{}}", at + 1, std::to_string(count).size());
      origins.back().sweep.refits_if_best = refits_if_best;
      *created.add_runs() = std::move(entry);
    } catch (const InputError& refusal) {
      FileSystem::real().remove(folder);
      refusals.emplace_back(TY_TEXT("No run with {0}: {1}"), points.label_at(at), refusal);
    }
  }
  if (origins.empty()) throw InputError(refusals.front());

  const WorkspaceLock lock(workspace.root);
  // Another sweep may have taken the name meanwhile.
  terms.name = free_sweep_name(workspace, request, spec);
  for (RunOrigin& origin : origins) {
    origin.name.insert(0, terms.name);
    terms.refits_if_best = origin.sweep.refits_if_best;
    origin.sweep = terms;
  }
  const std::vector<std::string> names = workspace.index.publish_all(draft.path(), std::move(origins));
  for (int at = 0; at < created.runs_size(); ++at) created.mutable_runs(at)->set_run(names[at]);
  created.set_sweep(terms.name);
  created.set_metric(terms.metric);
  if (asked.axes().empty() && asked.trials() == 0 && refusals.empty())
    call.notify({TY_TEXT("The first run, \"{0}\", keeps the settings that the others vary."), names.front()});
  call.notify(refusals);
  return created;
}

api::RunQueue SweepService::rest(const api::ResumeSweepRequest& request, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const std::vector<RunRecord> all = runs_of_sweep(workspace, request.sweep());
  const SweepSpec& terms = all.front().sweep;
  const std::vector<std::string> devices =
      device_list(request.has_devices() ? request.devices() : joined(terms.devices, ","));
  api::RunQueue rest;
  rest.set_sweep(terms.name);
  rest.set_metric(terms.metric);
  for (const RunRecord& run : all) {
    const bool open = run.status == RunStatus::created || run.status == RunStatus::interrupted ||
                      (run.status == RunStatus::stopped && !run.weak);
    if (open) *rest.add_runs() = request_in_sweep(run, devices);
  }
  if (const std::optional<RunRecord> winner = winner_to_refit(workspace, all))
    *rest.add_runs() = refit_request(*winner, devices);
  return rest;
}

api::SweepList SweepService::list(const Call& call) const {
  api::SweepList list;
  std::map<std::string, api::Sweep*> by_name;
  for (const RunRecord& run : backend().workspace(call).runs()) {
    if (run.sweep.name.empty()) continue;
    api::Sweep*& sweep = by_name[run.sweep.name];
    if (sweep == nullptr) sweep = list.add_sweeps();
    count_in_sweep(run, *sweep);
  }
  return list;
}

}  // namespace ty
