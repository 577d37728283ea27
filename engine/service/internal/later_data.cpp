#include "engine/service/internal/later_data.h"

#include "engine/service/internal/find_data.h"
#include "engine/service/internal/import_options.h"
#include "engine/service/internal/new_runs.h"

namespace ty {

DataFile find_file(Workspace& workspace, const RunSpec& spec, const std::string& typed, const Call& call) {
  if (typed.empty()) throw InputError(TY_TEXT("The path of the data is empty. Give a file."));
  const std::optional<DatasetRecord> dataset = named_dataset(workspace.catalog, typed, call);
  if (!dataset) return {typed, same_file(typed, spec.dataset.source) ? spec.dataset.options : import_options()};
  if (!same_file(dataset->source, typed) &&
      workspace.catalog.confirmed(*dataset, call).source_state != SourceState::unchanged) {
    throw InputError(
        {dataset->source},
        TY_TEXT(
            "This has changed or moved since it was imported as \"{0}\". Give its path, or use trainyard-cli data refresh."),
        dataset->name);
  }
  return {dataset->source, dataset->options};
}

void assign_options(const Workspace& workspace, const RunSpec& spec, const Repeated<std::string>& assignments,
                    DataFile& data, Settings* options) {
  Settings given = import_options();
  for (const std::string& assignment : assignments) {
    for (Settings* into : {&given, &data.options})
      assign_either(options != nullptr ? *options : *into, *into, assignment);
  }
  const ModelInfo model = workspace.models.info_of(spec.model);
  const std::string kind =
      spec.dataset.fingerprint.empty() ? model.dataset_kind : workspace.profile_of(spec.dataset).kind;
  // A map reads new rows as vectors, also if it was made of a table.
  check_options(given, kind != "images" && model.takes("vectors") ? "vectors" : kind);
}

DataFile data_file(Workspace& workspace, const RunSpec& spec, const api::DataRequest& request, const Call& call,
                   Settings* options) {
  DataFile data = request.has_data() ? find_file(workspace, spec, request.data(), call) : DataFile();
  assign_options(workspace, spec, request.assignments(), data, options);
  return data;
}

}  // namespace ty
