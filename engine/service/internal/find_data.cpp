#include "engine/service/internal/find_data.h"

#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/family/points.h"
#include "engine/service/internal/convert.h"
#include "engine/workspace/access.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/layout.h"

namespace ty {
namespace {

bool path_exists(const fs::path& path) {
  std::error_code unreadable;
  return fs::exists(path, unreadable) || unreadable || !glob_matches(path).empty();
}

/// In a run file a path comes first, since the file should mean the same in every workspace.
std::optional<DatasetRecord> dataset_of_file(const Catalog& catalog, const std::string& written,
                                             const DatasetLink& link) {
  if (path_exists(link.source)) return std::nullopt;
  if (std::optional<DatasetRecord> named = catalog.find(written)) return named;
  const std::vector<DatasetRecord> moved = catalog.with_fingerprint(link.fingerprint);
  return moved.empty() ? std::nullopt : std::optional(moved.front());
}

DatasetRecord import_path(Catalog& catalog, const ModelInfo& model, const std::string& written, const DatasetLink& link,
                          const Call& call) {
  if (!path_exists(link.source)) {
    throw InputError(
        {link.source},
        TY_TEXT(
            "There is no such file or folder, and no dataset named \"{0}\". Check the path, or see trainyard-cli data list."),
        written);
  }
  const std::string kind = kind_for(model, link.source, link.options);
  DatasetRecord dataset = catalog.add(link.source, "", kind, link.options, call);
  // Whoever gives a name has seen these when they added the data.
  call.notify(dataset.profile.warnings);
  for (const DatasetRecord& other : catalog.with_source(dataset.source)) {
    if (other.options.serialize() != dataset.options.serialize()) {
      call.notify({TY_TEXT("The dataset \"{0}\" reads this source with other options. To use those, give its name."),
                   other.name});
    }
  }
  return dataset;
}

DatasetRecord use_named(Catalog& catalog, const DatasetRecord& listed, const DatasetLink& asked, const Call& call) {
  DatasetRecord named = catalog.confirmed(listed, call);
  if (listed.may_be_misread) call.notify(named.profile.warnings);
  Settings options = named.options;
  for (const Field& field : options.fields()) {
    if (asked.options.is_set(field.key)) options.set(field.key, *asked.options.get(field.key));
  }
  if (options.serialize() != named.options.serialize()) {
    return catalog.add(named.source, "", named.profile.kind, options, call);
  }
  if (named.source_state == SourceState::unchanged) return named;
  if (same_file(named.source, asked.source)) return catalog.refresh(named.name, {}, call);
  call.notify(
      {TY_TEXT(
           "{0} has changed or moved since it was imported, and \"{1}\" holds the data as it was then. To update it, use trainyard-cli data refresh."),
       named.source, named.name});
  return named;
}

}  // namespace

std::string kind_for(const ModelInfo& model, const fs::path& source, const Settings& options) {
  if (const std::optional<std::string> stated = given_option(options, "kind")) return *stated;
  if (model.other_kinds.empty()) return model.dataset_kind;
  if (const std::string_view claimed = kind_of(source, options); model.takes(claimed)) return std::string(claimed);
  return model.takes("table") ? "table" : model.dataset_kind;
}

DatasetLink link_for(const ModelInfo& model, const DatasetRecord& dataset) {
  if (!model.takes(dataset.profile.kind)) {
    std::vector<std::string> kinds = model.other_kinds;
    kinds.insert(kinds.begin(), model.dataset_kind);
    throw InputError(TY_TEXT("{0} trains on data of the kind \"{1}\", and \"{2}\" is of the kind \"{3}\"."), model.name,
                     joined(kinds, "\" / \""), dataset.name, dataset.profile.kind);
  }
  return {.name = dataset.name,
          .source = dataset.source,
          .options = dataset.options,
          .fingerprint = dataset.profile.fingerprint};
}

std::optional<DatasetRecord> named_dataset(const Catalog& catalog, const std::string& typed, const Call& call) {
  std::optional<DatasetRecord> named = catalog.find(typed);
  if (!named || !path_exists(typed) || same_file(named->source, typed)) return named;
  // Such a dataset only got its name from a namesake in another folder.
  if (named->source.filename() == typed) {
    call.notify(
        {TY_TEXT("\"{0}\" is taken as the path ./{0}, and not as the dataset from {1}."), typed, named->source});
    return std::nullopt;
  }
  call.notify({TY_TEXT("\"{0}\" is taken as the dataset from {1}. For the path, write ./{0}."), typed, named->source});
  return named;
}

RunSpec with_data(Workspace& workspace, const api::RunSpec& message, const Call& call) {
  RunSpec spec = spec_from(message, workspace.models);
  if (!message.has_wanted_data()) return spec;
  const std::string& wanted = message.wanted_data();
  const DatasetLink& asked = spec.dataset;
  const ModelInfo model = workspace.models.info_of(spec.model);
  Catalog& catalog = workspace.catalog;
  std::optional<DatasetRecord> named =
      message.from_file() ? dataset_of_file(catalog, wanted, asked) : named_dataset(catalog, wanted, call);
  // A model that trains on vectors also takes those of a run.
  if ((!named || !model.takes(named->profile.kind)) && model.takes("vectors") && !fs::is_regular_file(asked.source) &&
      std::ranges::count(workspace.runs(), wanted, &RunRecord::name) > 0) {
    named = add_vectors_of(workspace, workspace.index.find(wanted), call);
  }
  // A folder's name is often its dataset's too. As a path it can be imported again, as a kind that the model takes.
  const bool by_name = named && (model.takes(named->profile.kind) || !same_file(named->source, asked.source));
  const DatasetRecord dataset =
      by_name ? use_named(catalog, *named, asked, call) : import_path(catalog, model, wanted, asked, call);
  if (!asked.fingerprint.empty() && asked.fingerprint != dataset.profile.fingerprint) {
    call.notify({TY_TEXT("{0} holds other data than when the run file was written."), dataset.source});
  }
  spec.dataset = link_for(model, dataset);
  return spec;
}

DatasetRecord add_vectors_of(Workspace& workspace, const RunFolder& run, const Call& call) {
  const Points points = points_of(*workspace.open_model(run, std::nullopt, call).model, call);
  call.notify(points.notices);
  const Draft draft(workspace.root);
  const std::string fingerprint = store_vectors(vectors_of(points), draft.path() / "vectors", call);
  // The dataset gets its name from the file, and other vectors of the same run must not replace these.
  const std::string folder = run.path().filename().string();
  const fs::path file = workspace_folder(workspace.root, layout::kVectors) / fingerprint /
                        (folder.substr(folder.find('-') + 1) + "-vectors.bin");
  if (!fs::exists(file)) {
    create_folder(file.parent_path(), derived_access(workspace.root, {run.path()}));
    FileSystem::real().rename(draft.path() / "vectors", file);
  }
  return workspace.catalog.add(file, "", "vectors", import_options(), call);
}

}  // namespace ty
