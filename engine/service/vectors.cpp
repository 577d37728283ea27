#include "engine/service/vectors.h"

#include <algorithm>

#include "engine/data/headings.h"
#include "engine/data/sizes.h"
#include "engine/data/vectors/side_columns.h"
#include "engine/device/faults.h"
#include "engine/export/output.h"
#include "engine/family/points.h"
#include "engine/runner/planner.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/open_model.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/internal/point_columns.h"
#include "engine/service/internal/table_join.h"
#include "engine/service/internal/titles.h"
#include "engine/workspace/dataset_files.h"
#include "engine/workspace/draft.h"

namespace ty {
namespace {

/// Returns the columns beside the vectors that a run was trained on, which has a point for each of those.
std::vector<PointColumn> side_columns_of(const Workspace& workspace, const RunOrigin& run, size_t points) {
  if (parse_profile(run.profile).kind != VectorSizes::kKind) return {};
  data::SideColumns stored;
  try {
    stored = data::read_side_columns(dataset_files::parsed_file(workspace.root, run.fingerprint));
  } catch (const Error&) {
    // The map is whole without its data.
    return {};
  }
  if (stored.values.size() != points * stored.names.size()) return {};
  std::vector<PointColumn> columns(stored.names.size());
  for (size_t at = 0; at < columns.size(); ++at) {
    columns[at].key = stored.names[at];
    columns[at].title = Text::verbatim(stored.names[at]);
    for (size_t row = 0; row < points; ++row) columns[at].numbers.push_back(stored.values[row * columns.size() + at]);
  }
  return columns;
}

Table read_whole_table(const Workspace& workspace, const fs::path& file, const std::vector<std::string>& assignments,
                       const Call& call) {
  Settings options = import_options();
  options.set("split_column", "none");
  for (const std::string& assignment : assignments) assign_either(options, options, assignment);
  DatasetContents contents;
  // The contents are mapped, so they outlive the folder.
  with_scratch_folder(workspace.root, [&](const fs::path& folder) {
    import_dataset(fs::absolute(file), "table", options, folder / "parsed", call);
    contents = load_dataset(folder / "parsed");
  });
  return *std::get<std::shared_ptr<const Table>>(contents);
}

/// Whether the column has a title for nearly each row, which tells a person more than an id does.
bool holds_titles(const PointColumn& column) {
  const auto filled = std::ranges::count_if(column.codes, [](uint32_t code) { return code != PointColumn::kMissing; });
  return filled > 0 && 2 * column.spellings.view().size() > filled &&
         std::ranges::any_of(data::words_of_heading(column.key),
                             [](const std::string& word) { return data::is_one_of(word, "title name"); });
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

void VectorService::release_model(const Call& /*call*/) const {
  backend().kept_model.with([](Backend::KeptModel& kept) { return std::exchange(kept, {}); });
}

PointSet VectorService::points(const api::RunRef& run, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunFolder folder = workspace.folder_of(run);
  const OpenedModel opened = workspace.open_model(folder, step_of(run), call);
  const auto* source = dynamic_cast<const SampleSource*>(opened.model.get());
  std::optional<OwnSamples> listed = source != nullptr ? source->samples_to_map(call) : std::nullopt;
  const auto samples = listed ? std::make_shared<const OwnSamples>(std::move(*listed)) : nullptr;
  Points points = samples ? points_of_samples(samples) : points_of(*opened.model, call);
  std::vector<Text> notices = points.notices;
  PointSet set(std::move(points), opened.header.step);
  for (PointColumn& column : samples ? columns_of_samples(*samples, notices)
                                     : side_columns_of(workspace, folder.origin(), set.names().size()))
    set.add(std::move(column));
  call.notify(notices);
  if (const auto* embedder = dynamic_cast<const QueryEmbedder*>(opened.model.get())) {
    set.embed_query_ = embedder->query_embedder();
    if (samples) set.ids_ = {samples, &samples->ids};
  }
  try {
    if (const std::string titles = own_titles(workspace.spec_of(folder)); !titles.empty())
      return attach(set, titles, {}, Progress(call));
  } catch (const InputError& failure) {
    call.notify({TY_TEXT("The titles are left out. {0}"), failure});
  }
  return set;
}

PointSet VectorService::attach(PointSet points, const std::string& file, const std::vector<std::string>& assignments,
                               const Call& call) const {
  const TableJoin join = join_table(read_whole_table(backend().workspace(call), file, assignments, call), file,
                                    points.names(), points.ids_ ? points.ids_->view() : Names(), points.has_pictures());
  std::vector<Text> notices = {join.summary};
  bool wants_titles = !points.has_meanings();
  for (PointColumn& column : columns_of_rows(std::span(&join.part, 1), std::span(&join.key, 1), notices)) {
    if (!wants_titles || !holds_titles(column)) {
      points.add(std::move(column));
      continue;
    }
    const auto titles = std::make_shared<OwnedNames>();
    for (int64_t row = 0; const uint32_t code : column.codes) {
      titles->add(code == PointColumn::kMissing ? points.captions()[row] : column.spellings.view()[code]);
      ++row;
    }
    points.titles_ = titles;
    wants_titles = false;
  }
  call.notify(notices);
  return points;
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

api::Files VectorService::save_picture(const api::ExportRequest& request, std::string_view png,
                                       const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const fs::path file = request.output().path();
  check_export_path(file, {{.extension = ".png"}});
  check_output(workspace, file, workspace.spec_of(workspace.folder_of(request.run())));
  write_output(file, png);
  return to_message(ExportResult{{file}}, call);
}

}  // namespace ty
