#include "engine/service/compare_entries.h"

#include "engine/models/families.h"
#include "engine/service/internal/comparison.h"

namespace ty {

api::Comparison compare_entries(const std::vector<api::Comparison::Entry>& entries, std::string_view metric) {
  static const ModelTable models(all_families());
  std::vector<ComparedRun> runs;
  std::map<std::string, const api::Run*> by_name;
  for (const api::Comparison::Entry& entry : entries) {
    const api::Run& run = *(by_name[entry.run().name()] = &entry.run());
    // The record needs only what ranks and groups the run. Any run that has not finished ranks as one that runs.
    RunRecord record{.name = run.name(),
                     .status = run.status() == api::Run::FINISHED ? RunStatus::finished : RunStatus::running,
                     .metrics = metrics_of(run.metrics()),
                     .fingerprint = run.fingerprint()};
    if (run.has_scored_on()) record.score = Score{.split = run.scored_on().split()};
    runs.push_back({std::move(record), {entry.settings().begin(), entry.settings().end()}});
  }
  api::Comparison comparison = compare_runs(std::move(runs), models, metric);
  for (api::Comparison::Entry& entry : *comparison.mutable_runs())
    *entry.mutable_run() = *by_name.at(entry.run().name());
  return comparison;
}

}  // namespace ty
