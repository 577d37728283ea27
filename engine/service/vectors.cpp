#include "engine/service/vectors.h"

#include <algorithm>

#include "engine/data/sizes.h"
#include "engine/data/vectors/side_columns.h"
#include "engine/device/faults.h"
#include "engine/family/points.h"
#include "engine/runner/planner.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/open_model.h"
#include "engine/service/internal/outputs.h"
#include "engine/workspace/dataset_files.h"

namespace ty {
namespace {

/// Returns the columns beside the vectors that a run was trained on, which has a point for each of those.
std::vector<PointSet::Column> side_columns_of(const Workspace& workspace, const RunOrigin& run, size_t points) {
  if (parse_profile(run.profile).kind != VectorSizes::kKind) return {};
  data::SideColumns stored;
  try {
    stored = data::read_side_columns(dataset_files::parsed_file(workspace.root, run.fingerprint));
  } catch (const Error&) {
    // The map is whole without its data.
    return {};
  }
  if (stored.values.size() != points * stored.names.size()) return {};
  std::vector<PointSet::Column> columns(stored.names.size());
  for (size_t at = 0; at < columns.size(); ++at) {
    columns[at].name = stored.names[at];
    for (size_t row = 0; row < points; ++row) columns[at].values.push_back(stored.values[row * columns.size() + at]);
  }
  return columns;
}

}  // namespace

api::Ranking VectorService::neighbors(const api::NameQuery& query, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const OpenedModel opened = open_for_use(workspace, workspace.folder_of(query.run()), query.run(), call);
  const Points points = points_of(*opened.model, call);
  call.notify(points.notices);
  api::Ranking ranking;
  ranking.set_step(opened.header.step);
  ranking.set_by_distance(points.is_map);
  ranking.set_has_labels(!points.labels.empty());
  for (const Neighbour& one : neighbours_of(points, require_name(points.names, query.name()), query.count())) {
    api::Ranking::Entry& entry = *ranking.add_entries();
    entry.set_name(std::string(points.names[one.row]));
    entry.set_score(one.score);
    if (!points.label(one.row).empty()) entry.set_label(std::string(points.label(one.row)));
  }
  return ranking;
}

api::Ranking VectorService::complete(const api::NameQuery& query, const Call& call) const {
  const std::shared_ptr<const OpenedModel> opened = kept_model(backend(), query.run(), call);
  api::Ranking ranking;
  ranking.set_step(opened->header.step);
  for (const Completion& one :
       complete_triple(*opened->model, {query.name(), query.relation(), query.tail()}, query.count())) {
    api::Ranking::Entry& entry = *ranking.add_entries();
    entry.set_name(one.name);
    entry.set_score(one.score);
    entry.set_in_training(one.in_training);
  }
  return ranking;
}

api::Ranking VectorService::suggest(const api::NameQuery& query, const Call& call) const {
  const std::shared_ptr<const OpenedModel> opened = kept_model(backend(), query.run(), call);
  const VectorRole role = query.among_relations() ? VectorRole::relation : VectorRole::main;
  const Names all = embedding_of(*opened->model, role).value_or(Embedding()).names;
  api::Ranking ranking;
  for (const uint32_t row : search_names(all, query.name(), query.count())) {
    // A reciprocal relation is asked for by leaving the head open.
    if (!query.among_relations() || !all[row].ends_with("^-1")) ranking.add_entries()->set_name(std::string(all[row]));
  }
  return ranking;
}

void VectorService::release_model() const {
  backend().kept_model.with([](Backend::KeptModel& kept) { return std::exchange(kept, {}); });
}

PointSet VectorService::points(const api::RunRef& run, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunFolder folder = workspace.folder_of(run);
  const OpenedModel opened = workspace.open_model(folder, step_of(run), call);
  Points points = points_of(*opened.model, call);
  call.notify(points.notices);
  std::vector<PointSet::Column> columns = side_columns_of(workspace, folder.origin(), points.names.size());
  return PointSet(std::move(points), opened.header.step, std::move(columns));
}

std::vector<float> VectorService::lay_out(const api::RunRef& run, const PointSet& points, int dim,
                                          const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  std::vector<Text> notices;
  const Device device = device_for_model(workspace.spec_of(workspace.folder_of(run)).devices, notices);
  call.notify(notices);
  const std::vector<ModelInfo> all = workspace.models.models();
  const auto model = std::ranges::find(all, "vectors", &ModelInfo::dataset_kind);
  if (model == all.end()) throw Error(TY_TEXT("No model here trains on vectors."));
  const Family& family = workspace.models.family_of(model->name);
  RunSpec spec = workspace.models.blank_spec(model->name);
  spec.settings.set("dim", std::to_string(dim));
  DatasetProfile profile = profile_with(VectorSizes{.rows = points.names().size(), .dim = points.dim()});
  profile.format = "stored";
  spec = resolved_spec(spec, family, profile);
  const GpuUse use(device);
  const std::unique_ptr<Trainer> trainer = family.make_trainer(spec, vectors_of(*points.points_), {device, {}, call});
  trainer->begin();
  for (int64_t step = 0, total = trainer->total_steps(); step < total;) {
    call.report(TY_TEXT("Laying out the map"), static_cast<double>(step) / static_cast<double>(total));
    step += trainer->advance(std::min<int64_t>(4, total - step)).steps;
  }
  const Points map = points_of(*family.open_model(spec, trainer->state()), call);
  return {map.values.begin(), map.values.end()};
}

api::Files VectorService::export_rows(const api::ExportRequest& request, const PointSet& points,
                                      std::span<const uint32_t> rows, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunSpec spec = workspace.spec_of(workspace.folder_of(request.run()));
  const fs::path file = request.output().path();
  for (const fs::path& output : files_of_export(file, false)) check_output(workspace, output, spec);
  return to_message(export_embedding(subset_of(*points.points_, rows), file, options_from(request.output()), call),
                    call, points.step());
}

}  // namespace ty
