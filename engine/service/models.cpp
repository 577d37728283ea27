#include "engine/service/models.h"

#include <algorithm>

#include "engine/export/row_writer.h"
#include "engine/family/capabilities.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/bases.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/kept_evaluations.h"
#include "engine/service/internal/later_data.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/internal/open_model.h"
#include "engine/service/internal/outputs.h"

namespace ty {

api::Evaluation ModelService::evaluate(const api::DataRequest& request, const Call& call) const {
  return evaluate_and_keep(backend().workspace(call), request, call).kept.evaluation();
}

api::Files ModelService::predict(const api::DataRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  const RunFolder folder = workspace.folder_of(request.run());
  const RunSpec spec = workspace.spec_of(folder);
  const DataFile data = data_file(workspace, spec, request, call);
  const fs::path output = request.output().path();
  if (request.output().with_shap() && !workspace.models.info_of(spec.model).has_shap)
    throw InputError(TY_TEXT("{0} gives no SHAP values. Predict without them, or train trees."), spec.model);
  check_export_path(output, row_formats());
  check_output(workspace, output, spec, data.path);
  const OpenedModel opened = open_for_use(workspace, folder, request.run(), call);
  return to_message(opened.model->predict(data, output, options_from(request.output()), call), call,
                    opened.header.step);
}

api::Files ModelService::embed(const api::DataRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  const std::string& name = request.run().name();
  const std::vector<RunIndex::Entry> runs = workspace.index.entries();
  const bool is_run = !request.run().path().empty() || request.run().has_step() ||
                      std::ranges::any_of(runs, [&](const auto& run) { return !run.trashed && run.name == name; });
  const std::optional<RunFolder> folder = is_run ? std::optional(workspace.folder_of(request.run())) : std::nullopt;
  RunSpec spec = folder ? workspace.spec_of(*folder) : RunSpec();
  if (!folder) spec = spec_for_base(workspace.models, name, find_file(workspace, spec, request.data(), call));
  const auto* family = dynamic_cast<const PretrainedFamily*>(&workspace.family_of(spec));
  if (family == nullptr)
    throw InputError(TY_TEXT("{0} makes no vectors for new data. Use trainyard-cli export for those that it has."),
                     spec.model);
  Settings options = family->embed_options();
  const DataFile data = data_file(workspace, spec, request, call, &options);
  const fs::path output = request.output().path();
  check_export_path(output, embedding_formats());
  for (const fs::path& file : files_of_export(output, false)) check_output(workspace, file, spec, data.path);

  const std::string devices = request.has_devices() ? request.devices() : spec.devices;
  std::vector<Text> notices;
  const Device device =
      folder && !request.has_devices() ? device_for_model(devices, notices) : select_devices(devices).front();
  if (notices.empty()) explain_cpu(devices, device.id(), call);
  call.notify(notices);
  const OpenedModel opened = folder ? open_for_use(workspace, *folder, request.run(), call) : OpenedModel();
  const NewPoints points =
      folder ? dynamic_cast<const Embedder&>(*opened.model).embed(data, options, device, call)
             : family->open_base(name, workspace.model_context(spec), call)->embed(data, options, device, call);
  call.notify(points.notices);
  const ExportOptions writing = options_from(request.output());
  return to_message(points.stream ? export_stream(points, *points.stream, output, writing, call)
                                  : export_embedding(points, output, writing, call),
                    call, opened.header.step);
}

api::Inspection ModelService::inspect(const api::DataRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  const RunFolder folder = workspace.folder_of(request.run());
  const DataFile data = data_file(workspace, workspace.spec_of(folder), request, call);
  const OpenedModel opened = open_for_use(workspace, folder, request.run(), call);
  const auto* inspector = dynamic_cast<const SampleInspector*>(opened.model.get());
  if (inspector == nullptr) {
    throw InputError(TY_TEXT("The run \"{0}\" has no layers to look into. Use trainyard-cli predict."),
                     request.run().name());
  }
  const Inspection found = inspector->inspect(data, call);
  call.notify(found.notices);
  api::Inspection message;
  message.set_step(opened.header.step);
  *message.mutable_picture() = to_message(found.picture);
  for (const auto& [name, value] : found.predictions) put(Metrics{{name, value}}, message.mutable_predictions());
  for (const LayerActivations& layer : found.layers) {
    api::Inspection::Activations& entry = *message.add_layers();
    entry.set_name(layer.layer);
    add_all(entry.mutable_shape(), layer.shape);
    add_all(entry.mutable_values(), layer.values);
  }
  return message;
}

api::Files ModelService::export_to(const api::ExportRequest& request, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunFolder folder = workspace.folder_of(request.run());
  const RunSpec spec = workspace.spec_of(folder);
  const fs::path wish = request.output().path();
  const fs::path output = request.to_free_name() ? free_export_file(wish) : wish;
  check_export(workspace, output, spec);
  const OpenedModel opened = open_for_use(workspace, folder, request.run(), call);
  // A model with layers checks the name itself, and knows those of their outputs too.
  if (dynamic_cast<const SampleInspector*>(opened.model.get()) == nullptr)
    check_layer(workspace, spec, request.output().layer());
  return to_message(opened.model->export_to(output, options_from(request.output()), call), call, opened.header.step);
}

}  // namespace ty
