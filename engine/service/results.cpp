#include "engine/service/results.h"

#include "engine/export/row_writer.h"
#include "engine/service/internal/assessment.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/data_rows.h"
#include "engine/service/internal/kept_evaluations.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/internal/write_samples.h"

namespace ty {
namespace {

api::StoredSamples find_samples(Workspace& workspace, const api::ScoredRequest& request, const Call& call) {
  const RunFolder folder = workspace.folder_of(request.run());
  const bool is_own = request.evaluation().empty();
  const std::optional<api::KeptEvaluation> kept =
      is_own ? own_evaluation(folder, step_of(request.run())) : read_evaluation(folder, request.evaluation());
  if (kept && !kept->has_samples()) return {};
  if (std::optional<api::StoredSamples> stored = kept ? read_samples(folder, *kept) : std::nullopt) return *stored;
  if (!is_own && !(kept && kept->data().empty()))
    throw InputError(TY_TEXT("The samples of this evaluation are no longer kept. Evaluate the run again."));
  api::DataRequest again;
  *again.mutable_run() = request.run();
  if (!is_own) again.mutable_run()->set_step(kept->step());
  return evaluate_and_keep(workspace, again, Call(Progress(call))).samples;
}

/// Returns the rows that the samples are numbered by. They have no columns if the data is no longer as it was scored.
SampleTable scored_data(const Workspace& workspace, const RunSpec& spec, const api::StoredSamples& samples,
                        const Call& call) {
  const std::string kind = workspace.profile_of(spec.dataset).kind;
  if (kind != "table" && kind != "images") return {};
  try {
    DataFile file(samples.file());
    for (const auto& [key, value] : samples.file_options()) file.options.set(key, value);
    if (file.path.empty() || source_stamp(file.path) == samples.file_stamp()) {
      const DatasetContents contents =
          file.path.empty() ? workspace.model_context(spec).own_data(call) : read_to_show(workspace, spec, file, call);
      SampleTable rows = sample_table_of(contents, static_cast<DataPart>(samples.part()));
      if (rows.rows == samples.part_rows()) return rows;
    }
    call.notify(Text(TY_TEXT("The data has changed since it was scored, so only the predictions are shown.")));
  } catch (const InputError& failure) {
    call.notify({TY_TEXT("Only the predictions are shown. {0}"), failure});
  }
  return {};
}

}  // namespace

api::AssessmentList ResultService::list(const api::RunRef& run, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  return assessments_of(workspace, workspace.folder_of(run));
}

ScoredSet ResultService::scored(const api::ScoredRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  api::StoredSamples samples = find_samples(workspace, request, call);
  if (samples.rows().empty()) return {};
  const RunSpec spec = workspace.spec_of(workspace.folder_of(request.run()));
  SampleTable data = scored_data(workspace, spec, samples, call);
  return {std::move(samples), std::move(data), setting_or_nothing(spec, "label")};
}

api::Files ResultService::save(const api::ExportRequest& request, const SampleTable& samples, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const fs::path wish = request.output().path();
  const fs::path file = request.to_free_name() ? free_export_file(wish) : wish;
  check_export_path(file, row_formats());
  check_output(workspace, file, workspace.spec_of(workspace.folder_of(request.run())), samples.source);
  return write_samples(samples, file, request.output(), call);
}

}  // namespace ty
