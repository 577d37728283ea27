#include "engine/service/predictions.h"

#include <algorithm>

#include "engine/data/table.h"
#include "engine/export/row_writer.h"
#include "engine/service/internal/data_rows.h"
#include "engine/service/internal/later_data.h"
#include "engine/service/internal/open_model.h"
#include "engine/service/internal/prediction_table.h"
#include "engine/service/results.h"
#include "engine/workspace/draft.h"

namespace ty {
namespace {

/// A model reads files, so a typed row becomes one that leaves the reader nothing to guess.
DataFile write_typed_row(const Repeated<api::PredictionRequest::Cell>& row, const fs::path& folder) {
  DataFile file(folder / "row.csv");
  RowWriter writer(file.path, {.escape_formulas = false});
  for (const api::PredictionRequest::Cell& cell : row) writer.text(cell.column());
  writer.end_row();
  for (const api::PredictionRequest::Cell& cell : row) writer.text(cell.value());
  writer.finish();
  for (const char* option : {"separator=comma", "header=true", "decimal_comma=false"}) file.options.assign(option);
  return file;
}

/// A net predicts the pictures that a source sets apart after its others.
SampleTable predicted_inputs(const DatasetContents& contents) {
  SampleTable all = sample_table_of(contents, DataPart::main);
  const SampleTable later = sample_table_of(contents, DataPart::validation);
  if (!all.picture || !later.picture) return all;
  all.picture = [first = all, later](int64_t row) {
    return row < first.rows ? first.picture(row) : later.picture(row - first.rows);
  };
  all.rows += later.rows;
  return all;
}

/// A map of a table or of pictures reads them as vectors, and not by their columns.
bool reads_own_kind(const Workspace& workspace, const RunSpec& spec, std::string_view kind) {
  return workspace.profile_of(spec.dataset).kind == kind &&
         (kind == "images" || !workspace.models.info_of(spec.model).takes("vectors"));
}

}  // namespace

SampleTable PredictionService::predict(const api::PredictionRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  const api::DataRequest& input = request.input();
  const RunSpec spec = workspace.spec_of(workspace.folder_of(input.run()));
  DataFile data = data_file(workspace, spec, input, call);
  if (data.path.empty() && request.row().empty()) {
    api::ScoredRequest own;
    *own.mutable_run() = input.run();
    if (const ScoredSet held_out = ResultService(backend()).scored(own, call); !held_out.empty()) return held_out.all();
    data = {spec.dataset.source, spec.dataset.options};
    call.notify(Text(TY_TEXT("These are the run's own samples, so the model has seen most or all of them.")));
  }
  const std::shared_ptr<const OpenedModel> opened = kept_model(backend(), input.run(), call);
  const ExportOptions options{.escape_formulas = false,
                              .with_shap = input.output().with_shap() && workspace.models.info_of(spec.model).has_shap};
  SampleTable predictions;
  with_scratch_folder(workspace.root, [&](const fs::path& folder) {
    const fs::path file = folder / "predictions.csv";
    try {
      const DataFile asked = request.row().empty() ? data : write_typed_row(request.row(), folder);
      call.notify(opened->model->predict(asked, file, options, call).notices);
    } catch (const InputError& failure) {
      if (request.row().empty()) throw;
      // The person has never seen that file.
      throw InputError(failure.text());
    }
    predictions = read_predictions(file, call);
  });
  predictions.source = data.path;
  if (!request.row().empty() ||
      !(reads_own_kind(workspace, spec, "table") || reads_own_kind(workspace, spec, "images")))
    return predictions;
  try {
    const SampleTable inputs = predicted_inputs(read_to_show(workspace, spec, data, call));
    return inputs.rows == predictions.rows ? beside_inputs(predictions, inputs) : predictions;
  } catch (const InputError& failure) {
    call.notify({TY_TEXT("Only the predictions are shown. {0}"), failure});
    return predictions;
  }
}

api::RowForm PredictionService::row_form(const api::RunRef& run, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunSpec spec = workspace.spec_of(workspace.folder_of(run));
  api::RowForm form;
  if (!reads_own_kind(workspace, spec, "table")) return form;
  const auto named_in = [&](std::string_view key, const std::string& column) {
    const std::string names = setting_or_nothing(spec, key);
    return names == column || std::ranges::count(split_at(names, ','), column) > 0;
  };
  const bool reads_only_texts = !setting_or_nothing(spec, "text").empty();
  for (const ColumnProfile& column : workspace.profile_of(spec.dataset).columns) {
    if (reads_only_texts ? !named_in("text", column.name)
                         : named_in("label", column.name) || named_in("ignore", column.name))
      continue;
    api::RowForm::Field& field = *form.add_fields();
    field.set_column(column.name);
    field.set_is_number(column.type == kNumberColumn);
    field.set_is_prose(reads_only_texts || holds_prose(column));
    add_all(field.mutable_categories(), column.histogram.categories);
  }
  return form;
}

}  // namespace ty
