#include "engine/service/internal/workspace.h"

#include <ranges>

#include "engine/data/dispatch.h"
#include "engine/data/sizes.h"
#include "engine/data/tables/later_table.h"
#include "engine/data/vectors/later_vectors.h"
#include "engine/family/capabilities.h"
#include "engine/family/run_file.h"
#include "engine/runner/rank_group.h"
#include "engine/runner/snapshots.h"
#include "engine/service/devices.h"
#include "engine/service/internal/data_check.h"
#include "engine/service/internal/old_workspace.h"
#include "engine/workspace/access.h"
#include "engine/workspace/database.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/layout.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/upgrade.h"

namespace ty {
namespace {

DatasetContents read_other_data(const Workspace& workspace, const DatasetLink& trained, const DataFile& file,
                                std::string_view kind, std::vector<Text>& notices, const Progress& progress) {
  DatasetProfile profile;
  DatasetContents contents;
  // The contents are mapped, so they outlive the folder.
  with_scratch_folder(workspace.root, [&](const fs::path& folder) {
    const DataFile whole(fs::absolute(file.path), file.options);
    // A pretrained model that has no run was trained on no table of the workspace.
    const auto known = [&] { return trained.fingerprint.empty() ? DatasetProfile() : workspace.profile_of(trained); };
    profile = kind == "table" ? import_later_table(whole, known(), folder / "parsed", progress)
                              : import_dataset(whole.path, kind, whole.options, folder / "parsed", progress);
    contents = load_dataset(folder / "parsed");
  });
  if (!profile.dimension_names.empty())
    contents = in_trained_order(std::get<Vectors>(contents), profile.dimension_names,
                                workspace.profile_of(trained).dimension_names, file.path);
  if (!profile.unreadable.empty()) {
    notices.emplace_back(TY_TEXT("Unreadable pictures are left out: {0}, such as {1}"),
                         profile.sizes<ImageSizes>().unreadable, profile.unreadable[0]);
  }
  if (const int64_t skipped = profile.sizes<TableSizes>().skipped_rows.value_or(0); skipped > 0) {
    notices.emplace_back(TY_TEXT("Bad rows of {0} are left out: {1}."), file.path.filename(), skipped);
  }
  return contents;
}

}  // namespace

Workspace Workspace::open(const fs::path& root, const ModelTable& models, const Call& call, Cluster* cluster) {
  std::error_code failure;
  if (root.empty() || (fs::exists(root, failure) && !fs::is_directory(root, failure))) {
    throw InputError(TY_TEXT("The workspace \"{0}\" is not a folder. Name a folder, which need not exist yet."), root);
  }
  create_workspace_root(root);
  const fs::path home = fs::canonical(root);
  Text notice;
  const std::shared_ptr<const Upgrade> pending = try_to_upgrade(home, models, notice);
  fs::path set_aside;
  // Until the upgrade has gone through, the database is all that holds the datasets.
  const auto database = pending ? index_in_memory() : open_index(home, set_aside);
  if (notice.empty() && !set_aside.empty()) {
    notice = {TY_TEXT("The workspace's index was damaged, and is kept as {0}. It was made again, and nothing is lost."),
              set_aside};
  }
  call.notify(notice);
  return {.root = home,
          .models = models,
          .catalog = Catalog(database, home, pending),
          .index = RunIndex(database, home),
          .cluster = cluster};
}

std::vector<RunRecord> Workspace::runs() const {
  std::vector<RunRecord> records;
  for (const RunIndex::Entry& entry : index.entries()) {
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

RunFolder Workspace::folder_of(const api::RunRef& run) const {
  // Finding a run by its name lists them all, and fails if the folder has vanished under its owner.
  RunFolder known(run.path());
  if (known.path().parent_path() == root / layout::kRuns && (fs::exists(known.path()) || known.has_owner()))
    return known;
  return index.find(run.name());
}

RunSpec Workspace::spec_of(const RunFolder& folder) const {
  const RunOrigin origin = folder.origin();
  RunSpec spec = read_run_file(folder.spec_file(), models).spec;
  spec.dataset.fingerprint = origin.fingerprint;
  if (is_outline_only(origin.source_stamp)) drop_ignored_options(spec.dataset.options);
  return spec;
}

RunSpec Workspace::spec_of(const SnapshotInfo& snapshot) const {
  return parse_run_file(snapshot.header.spec, snapshot.path / "manifest", models).spec;
}

std::optional<RunOrigin> Workspace::oldest_run_on(std::string_view fingerprint) const {
  const std::vector<RunIndex::Entry> entries = index.entries();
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

DatasetProfile Workspace::profile_of(const DatasetLink& link) const {
  const std::vector<DatasetRecord> datasets = catalog.with_fingerprint(link.fingerprint);
  if (!datasets.empty()) return datasets.front().profile;
  if (const std::optional<RunOrigin> origin = oldest_run_on(link.fingerprint)) return parse_profile(origin->profile);
  throw InputError(TY_TEXT("The dataset \"{0}\" was changed or removed. Pick the data again."), link.name);
}

Resources Workspace::resources_for(const RunSpec& spec) const {
  // A job's own plan knows its nodes.
  if (is_slurm(spec.devices)) return {};
  return cluster == nullptr ? find_resources(spec, root) : cluster_resources(*cluster, spec, root);
}

ModelContext Workspace::model_context(const RunSpec& spec) const {
  const auto copy = std::make_shared<const Workspace>(*this);
  const auto own_data = [copy, data = spec.dataset](const Progress& progress) {
    return copy->catalog.load(data.source, data.options, data.fingerprint, progress);
  };
  const auto open_embedding = [copy](std::string_view run, const Progress& progress) {
    std::unique_ptr<Model> model = copy->open_model(copy->index.find(run), std::nullopt, progress).model;
    if (!embedding_of(*model))
      throw InputError(TY_TEXT("The run \"{0}\" has no vector for each name. Choose a run that embeds a graph."), run);
    return model;
  };
  return {.own_data = own_data,
          .read = std::bind_front(read_other_data, *this, spec.dataset),
          .open_embedding = open_embedding,
          .workspace = root,
          .inputs = RunInputs(spec)};
}

OpenedModel Workspace::open_model(const RunFolder& folder, std::optional<int64_t> step, const Call& call) const {
  const RunSpec spec = spec_of(folder);
  std::vector<Text> notices = {misread_warning(*this, folder.origin(), spec.dataset)};
  LoadedSnapshot snapshot = require_snapshot(folder, step, call, notices);
  OpenedModel opened{family_of(spec).open_model(spec, std::move(snapshot.state), model_context(spec)),
                     snapshot.info.header};
  call.notify(notices);
  return opened;
}

void Workspace::drop_unused_data() {
  try {
    catalog.drop_unused();
  } catch (const WriteError&) {
    return;
  }
}

}  // namespace ty
