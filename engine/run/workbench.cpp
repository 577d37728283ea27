#include "engine/run/workbench.h"

#include <cstdlib>
#include <ranges>
#include <set>

#include "engine/data/dispatch.h"
#include "engine/family/class_report.h"
#include "engine/family/explanation.h"
#include "engine/family/run_file.h"
#include "engine/run/crew.h"
#include "engine/run/old_workspace.h"
#include "engine/run/snapshots.h"
#include "engine/run/workbench_parts.h"
#include "engine/workspace/access.h"
#include "engine/workspace/database.h"
#include "engine/workspace/dataset_files.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/run_owner.h"
#include "engine/workspace/upgrade.h"

namespace ty {
namespace {

fs::path path_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

}  // namespace

void fill_draft(const RunFolder& draft, const RunSpec& spec, const RunRecord& record,
                const std::vector<MetricPoint>& curve) {
  write_file(draft.spec_file(), run_file_text(spec));
  RunOwner owner(draft, record.name);
  owner.write_record(record);
  owner.write_points(curve);
}

std::optional<RunOrigin> Workbench::Parts::oldest_run_on(std::string_view fingerprint) const {
  const std::vector<RunIndex::Entry> entries = runs.entries();
  for (const RunIndex::Entry& run : std::views::reverse(entries)) {
    try {
      if (run.fingerprint == fingerprint) return RunFolder(run.folder).origin();
    } catch (const Error&) {
      // It has been removed since the listing, or is another person's.
      continue;
    }
  }
  return std::nullopt;
}

DatasetProfile Workbench::Parts::profile_of(const DatasetLink& link) const {
  const std::vector<DatasetRecord> datasets = catalog.with_fingerprint(link.fingerprint);
  if (!datasets.empty()) return datasets.front().profile;
  if (const std::optional<RunOrigin> origin = oldest_run_on(link.fingerprint)) return parse_profile(origin->profile);
  throw InputError(TY_TEXT("The dataset \"{0}\" was changed or removed. Pick the data again."), link.name);
}

Resources Workbench::Parts::resources_for(const RunSpec& spec) const {
  return cluster == nullptr ? find_resources(spec, root) : cluster_resources(*cluster, spec, root);
}

RunSpec Workbench::Parts::spec_of(const RunFolder& folder) const {
  const RunOrigin origin = folder.origin();
  RunSpec spec = read_run_file(folder.spec_file(), models).spec;
  spec.dataset.fingerprint = origin.fingerprint;
  return spec;
}

fs::perms Workbench::Parts::access_for(const RunSpec& spec) const {
  std::vector<fs::path> inputs = paths_of_source(spec.dataset.source, spec.dataset.options);
  inputs.push_back(dataset_files::parsed_file(root, spec.dataset.fingerprint));
  std::set<std::string> other_runs;
  for (const RunInput& input : RunInputs(spec).used()) {
    if (input.kind == RunInput::Kind::file) inputs.emplace_back(input.location);
    if (input.kind == RunInput::Kind::run) other_runs.insert(input.location);
  }
  for (const RunIndex::Entry& run : other_runs.empty() ? std::vector<RunIndex::Entry>() : runs.entries()) {
    if (other_runs.contains(run.name)) inputs.push_back(run.folder);
  }
  return derived_access(root, inputs);
}

bool Workbench::Parts::may_have_misread(const RunOrigin& origin, const DatasetLink& link) const {
  if (!may_be_misread(link.source, parse_profile(origin.profile), origin.source_stamp)) return false;
  const std::vector<DatasetRecord> datasets = catalog.with_fingerprint(origin.fingerprint);
  return std::ranges::all_of(datasets, &DatasetRecord::may_be_misread);
}

void Workbench::Parts::drop_unused_data() {
  try {
    catalog.drop_unused();
  } catch (const WriteError&) {
    return;
  }
}

Workbench::Workbench(const fs::path& root, std::vector<const Family*> families) {
  std::error_code failure;
  if (root.empty() || (fs::exists(root, failure) && !fs::is_directory(root, failure))) {
    throw InputError(TY_TEXT("The workspace \"{0}\" is not a folder. Name a folder, which need not exist yet."), root);
  }
  create_workspace_root(root);
  const fs::path home = fs::canonical(root);
  ModelTable models(std::move(families));
  Text notice;
  const std::shared_ptr<const Upgrade> pending = try_to_upgrade(home, models, notice);
  fs::path set_aside;
  // Until the upgrade has gone through, the database is all that holds the datasets.
  const auto database = pending ? index_in_memory() : open_index(home, set_aside);
  if (notice.empty() && !set_aside.empty()) {
    notice = {TY_TEXT("The workspace's index was damaged, and is kept as {0}. It was made again, and nothing is lost."),
              set_aside};
  }
  parts_ = std::make_unique<Parts>(
      Parts{home, std::move(models), Catalog(database, home, pending), RunIndex(database, home), notice});
}

Workbench::~Workbench() = default;

fs::path Workbench::default_root() {
  if (fs::path root = path_from_environment("TRAINYARD_WORKSPACE"); !root.empty()) return root;
  if (const fs::path data = path_from_environment("XDG_DATA_HOME"); data.is_absolute()) return data / "trainyard";
  if (const fs::path home = path_from_environment("HOME"); !home.empty()) return home / ".local/share/trainyard";
  throw InputError(TY_TEXT("There is no home folder to keep the workspace in. Set TRAINYARD_WORKSPACE."));
}

void Workbench::lead(Cluster& cluster) { parts_->cluster = &cluster; }
const fs::path& Workbench::root() const { return parts_->root; }
const Text& Workbench::recovery_notice() const { return parts_->recovery_notice; }
Catalog& Workbench::catalog() { return parts_->catalog; }
std::vector<ModelInfo> Workbench::models() const { return parts_->models.models(); }
const Family& Workbench::family_of(std::string_view model) const { return parts_->models.family_of(model); }

std::string Workbench::kind_for(std::string_view model, const fs::path& source, const Settings& options) const {
  const ModelInfo info = parts_->models.info_of(model);
  if (const std::optional<std::string> stated = given_option(options, "kind")) return *stated;
  if (info.other_kinds.empty()) return info.dataset_kind;
  if (const std::string_view claimed = kind_of(source, options); info.takes(claimed)) return std::string(claimed);
  return info.takes("table") ? "table" : info.dataset_kind;
}

std::optional<ForeignRun> Workbench::read_foreign_run(const fs::path& file) const {
  if (std::error_code absent; !fs::is_regular_file(file, absent)) return std::nullopt;
  return read_foreign_file(file, parts_->models, parts_->catalog.list());
}

RunSpec Workbench::new_spec(std::string_view model, const DatasetRecord& dataset) const {
  const ModelInfo info = parts_->models.info_of(model);
  if (!info.takes(dataset.profile.kind)) {
    std::vector<std::string> kinds = info.other_kinds;
    kinds.insert(kinds.begin(), info.dataset_kind);
    throw InputError(TY_TEXT("{0} trains on data of the kind \"{1}\", and \"{2}\" is of the kind \"{3}\"."), info.name,
                     joined(kinds, "\" / \""), dataset.name, dataset.profile.kind);
  }
  RunSpec spec = parts_->models.blank_spec(model);
  spec.dataset = {dataset.name, dataset.source, dataset.options, dataset.profile.fingerprint};
  return spec;
}

Plan Workbench::plan(const RunSpec& spec) const { return plan_on(spec, parts_->resources_for(spec)); }

Plan Workbench::plan_on(const RunSpec& spec, const Resources& resources) const {
  const std::vector<DatasetRecord> datasets = parts_->catalog.with_fingerprint(spec.dataset.fingerprint);
  const auto must_be_read_again = [](const DatasetRecord& one) { return one.may_be_misread && one.unconfirmed; };
  if (!datasets.empty() && std::ranges::all_of(datasets, must_be_read_again)) {
    throw InputError({datasets.front().source}, datasets.front().profile.warnings.back());
  }
  return make_plan(spec, family_of(spec.model), profile_inputs(parts_->profile_of(spec.dataset), model_context(spec)),
                   resources);
}

Plan Workbench::plan_run(std::string_view run, const std::optional<std::string>& devices) const {
  RunSpec spec = run_spec(run);
  if (devices) spec.devices = *devices;
  const bool begun = run_folder(run).record().step > 0;
  return make_plan(spec, family_of(spec.model),
                   profile_inputs(parts_->profile_of(spec.dataset), model_context(spec), !begun),
                   parts_->resources_for(spec));
}

Plan Workbench::plan_for_card(const RunSpec& spec) const {
  check_named_files(spec.settings);
  return make_plan(spec, family_of(spec.model), profile_inputs(parts_->profile_of(spec.dataset), model_context(spec)),
                   imagine_resources(spec, root()));
}

std::vector<LayerOutline> Workbench::outline(const RunSpec& spec) const {
  const Family& family = family_of(spec.model);
  const DatasetProfile data = parts_->profile_of(spec.dataset);
  const RunSpec resolved = resolved_spec(spec, family, data);
  const auto* layered = dynamic_cast<const LayeredFamily*>(&family);
  return layered != nullptr ? layered->outline(resolved, data) : std::vector<LayerOutline>();
}

void Workbench::check_run_name(std::string_view name) const { parts_->runs.require_free(name); }

DataFile Workbench::data_file(std::string_view run, const fs::path& path) const {
  const DatasetLink trained = run_spec(run).dataset;
  std::error_code absent;
  return {path, fs::equivalent(path, trained.source, absent) ? trained.options : import_options()};
}

RunOrigin Workbench::draft_run(const RunSpec& spec, Start start, const fs::path& draft,
                               std::optional<int64_t> disk_bytes) const {
  check_named_files(spec.settings);
  Resources resources = parts_->resources_for(spec);
  if (disk_bytes) resources.disk_bytes = disk_bytes;
  const Plan planned = plan_on(spec, resources);
  if (start != Start::elsewhere && !(start == Start::now ? planned.fits : planned.fits_when_free)) {
    throw InputError(planned.problem);
  }
  RunRecord record;
  note_plan(record, planned);
  // Only a run that starts at once can rely on this plan.
  if (start != Start::now) record.planned_bytes = 0;
  fill_draft(RunFolder(draft), planned.spec, record);
  RunOrigin origin{.model = spec.model,
                   .dataset = spec.dataset.name,
                   .fingerprint = spec.dataset.fingerprint,
                   .profile = serialize_profile(parts_->profile_of(spec.dataset))};
  for (const DatasetRecord& dataset : parts_->catalog.with_fingerprint(spec.dataset.fingerprint)) {
    if (dataset.source == spec.dataset.source) origin.source_stamp = dataset.source_stamp;
  }
  if (!origin.source_stamp.empty()) return origin;
  // A clone may outlive its dataset, and must still know when the data was read.
  if (const auto earlier = parts_->oldest_run_on(origin.fingerprint)) origin.source_stamp = earlier->source_stamp;
  return origin;
}

std::vector<Text> Workbench::doubts_about(std::string_view run) const {
  const RunFolder folder = run_folder(run);
  if (!parts_->may_have_misread(folder.origin(), parts_->spec_of(folder).dataset)) return {};
  return {TY_TEXT(
      "An earlier release imported this run's Parquet parts, and may have lost rows or swapped columns. Verifying its snapshots tells.")};
}

RunRecord Workbench::create_run(const RunSpec& spec, std::string_view name, Start start) {
  const Draft draft(root(), parts_->access_for(spec));
  RunOrigin origin = draft_run(spec, start, draft.path());
  origin.name = name;
  return parts_->runs.publish(draft.path(), origin, spec.model + "-" + spec.dataset.name).record();
}

std::vector<RunRecord> Workbench::runs() const {
  std::vector<RunRecord> records;
  for (const RunIndex::Entry& entry : parts_->runs.entries()) {
    if (entry.trashed) continue;
    try {
      records.push_back(RunFolder(entry.folder).record());
    } catch (const Error& damage) {
      // One that has been removed since the listing is not damaged.
      if (!run_files::is_run_folder(entry.folder)) continue;
      records.push_back({.name = entry.name,
                         .number = entry.number,
                         .folder = entry.folder,
                         .status = RunStatus::failed,
                         .problem = Text::of(damage)});
    }
  }
  return records;
}

RunFolder Workbench::run_folder(std::string_view run) const { return parts_->runs.find(run); }
RunSpec Workbench::run_spec(std::string_view run) const { return parts_->spec_of(run_folder(run)); }

std::optional<ClassReport> Workbench::class_report(std::string_view run) const {
  const RunFolder folder = run_folder(run);
  return read_class_report(folder, folder.record().step);
}

std::optional<Explanation> Workbench::explanation(std::string_view run) const {
  const RunFolder folder = run_folder(run);
  return read_explanation(folder, folder.record().step);
}

void Workbench::delete_run(std::string_view run, PinnedSnapshots pinned) {
  parts_->runs.remove(run, pinned);
  parts_->drop_unused_data();
}

fs::path Workbench::remove_run(std::string_view run, PinnedSnapshots pinned) { return parts_->runs.trash(run, pinned); }
void Workbench::undo_remove_run(const fs::path& trashed) { parts_->runs.take_from_trash(trashed); }

void Workbench::discard_removed_run(const fs::path& trashed) {
  parts_->runs.discard(trashed);
  parts_->drop_unused_data();
}

std::unique_ptr<Model> Workbench::open_model(std::string_view run, std::optional<int64_t> step,
                                             const Progress& progress) const {
  return open_snapshot(run, step, progress).model;
}

OpenedModel Workbench::open_snapshot(std::string_view run, std::optional<int64_t> step,
                                     const Progress& progress) const {
  const RunFolder folder = run_folder(run);
  const RunSpec spec = parts_->spec_of(folder);
  OpenedModel opened{.notices = doubts_about(run)};
  LoadedSnapshot snapshot = require_snapshot(folder, step, progress, opened.notices);
  opened.header = snapshot.info.header;
  opened.model = family_of(spec.model).open_model(spec, std::move(snapshot.state), model_context(spec));
  return opened;
}

}  // namespace ty
