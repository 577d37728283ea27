#include "engine/service/internal/sweep_winner.h"

#include <algorithm>

#include "engine/family/refit.h"
#include "engine/service/internal/comparison.h"
#include "engine/service/internal/convert.h"

namespace ty {

api::TrainRequest request_in_sweep(const RunRecord& run, const std::vector<std::string>& devices) {
  api::TrainRequest request;
  request.set_run(run.name);
  add_all(request.mutable_device_choices(), devices);
  request.set_device_count(run.devices.size() > 1 ? request.device_choices_size() : 1);
  return request;
}

std::optional<RunRecord> winner_to_refit(const Workspace& workspace, const std::vector<RunRecord>& runs) {
  api::Sweep counts;
  for (const RunRecord& run : runs) count_in_sweep(run, counts);
  const auto may_refit = [](const RunRecord& run) { return run.sweep.refits_if_best; };
  if (counts.ended() < counts.runs() || std::ranges::none_of(runs, may_refit)) return std::nullopt;
  const auto spec_of = [&](const RunRecord& run) { return workspace.spec_of(RunFolder(run.folder)); };
  std::vector<ComparedRun> compared;
  compared.reserve(runs.size());
  for (const RunRecord& run : runs) compared.push_back({run, flattened(spec_of(run))});
  const api::Comparison ranking = compare_runs(std::move(compared), workspace.models);
  const RunRecord& best = *std::ranges::find(runs, ranking.runs(0).run().name(), &RunRecord::name);
  if (ranking.scored_apart() || best.status != RunStatus::finished || !may_refit(best) || asks_for_refit(spec_of(best)))
    return std::nullopt;
  return best;
}

api::TrainRequest refit_request(const RunRecord& winner, const std::vector<std::string>& devices) {
  api::TrainRequest request = request_in_sweep(winner, devices);
  request.add_changes("refit=true");
  // It takes in the rows that it was scored on, whatever has become of their source.
  request.set_as_imported(true);
  return request;
}

std::optional<api::TrainRequest> refit_due_after(const Workspace& workspace, const api::TrainRequest& ended) {
  // A refit that has failed is not tried for ever, and one that a person has turned off is not brought back.
  if (!ended.changes().empty()) return std::nullopt;
  try {
    const std::string sweep = workspace.index.find(ended.run()).origin().sweep.name;
    if (sweep.empty()) return std::nullopt;
    const std::optional<RunRecord> winner = winner_to_refit(workspace, runs_of_sweep(workspace, sweep));
    if (!winner) return std::nullopt;
    return refit_request(*winner, ended.device_choices().empty() ? winner->devices : vector_of(ended.device_choices()));
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace ty
