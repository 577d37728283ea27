#include "engine/service/internal/find_data.h"

#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/data/interactions.h"
#include "engine/family/points.h"
#include "engine/family/pretrained.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/import_options.h"
#include "engine/workspace/access.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/layout.h"

namespace ty {
namespace {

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
  check_options(link.options, kind);
  DatasetRecord dataset = add_source(catalog, link.source, "", kind, link.options, call);
  // Whoever gives a name has seen these when they added the data.
  call.notify(dataset.profile.warnings);
  for (const DatasetRecord& other : catalog.with_source(dataset.source)) {
    if (!other.newer_reading && other.options.serialize() != dataset.options.serialize()) {
      call.notify({TY_TEXT("The dataset \"{0}\" reads this source with other options. To use those, give its name."),
                   other.name});
    }
  }
  return dataset;
}

DatasetRecord use_named(Catalog& catalog, const DatasetRecord& listed, const DatasetLink& asked, const Call& call) {
  check_options(asked.options, listed.profile.kind);
  DatasetRecord named = catalog.confirmed(listed, call);
  if (listed.may_be_misread) call.notify(named.profile.warnings);
  Settings options = named.options;
  for (const Field& field : options.fields()) {
    if (asked.options.is_set(field.key)) options.set(field.key, *asked.options.get(field.key));
  }
  if (options.serialize() != named.options.serialize()) {
    return catalog.add(named.source, "", named.profile.kind, options, call);
  }
  call.notify(reading_notice(named));
  if (named.source_state == SourceState::unchanged) return named;
  if (same_file(named.source, asked.source)) return catalog.refresh(named.name, {}, {}, call);
  call.notify(
      {TY_TEXT(
           "{0} has changed or moved since it was imported, and \"{1}\" holds the data as it was then. To update it, use trainyard-cli data refresh."),
       named.source, named.name});
  return named;
}

/// Returns the run whose vectors a model is to train on, if `wanted` is one. Throws InputError if that could as well
/// mean `named` or a path.
std::optional<RunFolder> run_of_vectors(const Workspace& workspace, const ModelInfo& model,
                                        const std::optional<DatasetRecord>& named, const std::string& wanted,
                                        const fs::path& path) {
  if (!model.takes("vectors")) return std::nullopt;
  const std::vector<RunRecord> runs = workspace.runs();
  const auto run = std::ranges::find(runs, wanted, &RunRecord::name);
  if (run == runs.end()) return std::nullopt;
  const bool is_dataset = named && model.takes(named->profile.kind);
  const bool is_path = path_exists(path) && !(named && same_file(named->source, path));
  if (!is_dataset && !is_path) return RunFolder(run->folder);
  if (run->model.empty() || run->step == 0 || !workspace.models.info_of(run->model).has_points) return std::nullopt;
  throw InputError(
      is_dataset ? TY_TEXT("\"{0}\" is both a run and a dataset. Write run:{0} for the run's vectors, or dataset:{0}.")
                 : TY_TEXT("\"{0}\" is both a run and a path. Write run:{0} for the run's vectors, or ./{0}."),
      wanted);
}

DatasetRecord find_dataset(Workspace& workspace, const ModelInfo& model, const api::RunSpec& message,
                           const DatasetLink& asked, const Call& call) {
  const std::string& wanted = message.wanted_data();
  Catalog& catalog = workspace.catalog;
  std::optional<DatasetRecord> named =
      message.from_file() ? dataset_of_file(catalog, wanted, asked) : named_dataset(catalog, wanted, call);
  const auto after = [&](std::string_view prefix) {
    const bool has_prefix = wanted.starts_with(prefix) && !named && !path_exists(asked.source);
    return has_prefix ? std::optional(wanted.substr(prefix.size())) : std::nullopt;
  };
  if (const auto dataset = after("dataset:")) return use_named(catalog, catalog.get(*dataset), asked, call);
  std::optional<RunFolder> run;
  if (const auto name = after("run:"); name && model.takes("vectors")) {
    run = workspace.index.find(*name);
  } else if (!message.from_file() || !path_exists(asked.source)) {
    run = run_of_vectors(workspace, model, named, wanted, asked.source);
  }
  if (run) named = add_vectors_of(workspace, *run, call);
  // A folder's name is often its dataset's too. As a path it can be imported again, as a kind that the model takes.
  const bool by_name = named && (model.takes(named->profile.kind) || !same_file(named->source, asked.source));
  return by_name ? use_named(catalog, *named, asked, call) : import_path(catalog, model, wanted, asked, call);
}

}  // namespace

bool path_exists(const fs::path& path) {
  std::error_code unreadable;
  return fs::exists(path, unreadable) || unreadable || !glob_matches(path).empty();
}

std::optional<DatasetRecord> dataset_of_file(const Catalog& catalog, const std::string& written,
                                             const DatasetLink& link) {
  if (path_exists(link.source)) return std::nullopt;
  if (std::optional<DatasetRecord> named = catalog.find(written)) return named;
  const std::vector<DatasetRecord> moved = catalog.with_fingerprint(link.fingerprint);
  return moved.empty() ? std::nullopt : std::optional(moved.front());
}

Text reading_notice(const DatasetRecord& dataset) {
  if (!dataset.newer_reading || dataset.source_state != SourceState::unchanged) return {};
  return {
      TY_TEXT(
          "\"{0}\" holds {1} as an earlier release read it, which may be wrong. This release reads it differently: use trainyard-cli data refresh for that."),
      dataset.name, dataset.source};
}

void check_reading(Workspace& workspace, const DatasetLink& link, const Call& call) {
  const std::vector<DatasetRecord> datasets = workspace.catalog.with_source(link.source);
  const auto own =
      std::ranges::find(datasets, link.fingerprint, [](const DatasetRecord& one) { return one.profile.fingerprint; });
  if (own != datasets.end()) {
    if (own->source_state == SourceState::unchanged)
      call.notify(reading_notice(workspace.catalog.confirmed(*own, call)));
  } else if (const auto earlier = workspace.oldest_run_on(link.fingerprint);
             earlier && is_outline_only(earlier->source_stamp)) {
    call.notify(
        {TY_TEXT(
             "This run gets the data of \"{0}\", as an earlier release read it. To read {1} anew, train on that path."),
         earlier->name, link.source});
  }
}

DatasetRecord add_source(Catalog& catalog, const fs::path& source, std::string_view name, std::string_view kind,
                         const Settings& options, const Call& call) {
  DatasetRecord dataset = catalog.add(source, name, kind, options, call);
  for (const DatasetRecord& other : catalog.with_source(dataset.source)) {
    if (reading_notice(other).empty()) continue;
    call.notify({TY_TEXT("\"{0}\" holds {1} as this release reads it. \"{2}\" keeps an earlier release's reading."),
                 dataset.name, dataset.source, other.name});
  }
  return dataset;
}

std::string kind_for(const ModelInfo& model, const fs::path& source, const Settings& options) {
  if (const std::optional<std::string> stated = given_option(options, "kind")) return *stated;
  if (model.other_kinds.empty() || model.dataset_kind == InteractionSizes::kKind) return model.dataset_kind;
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
  if (!message.has_wanted_data()) return with_interactions(workspace, std::move(spec), call);
  const DatasetLink& asked = spec.dataset;
  const ModelInfo model = workspace.models.info_of(spec.model);
  // A model that cannot be used is refused before a long import.
  if (const BaseUser* user = base_user_of(workspace.family_of(spec), spec)) user->check_base(spec, call);
  const DatasetRecord dataset = find_dataset(workspace, model, message, asked, call);
  if (!asked.fingerprint.empty() && asked.fingerprint != dataset.profile.fingerprint) {
    call.notify({TY_TEXT("{0} holds other data than when the run file was written."), dataset.source});
  }
  spec.dataset = link_for(model, dataset);
  return with_interactions(workspace, std::move(spec), call);
}

RunSpec with_interactions(Workspace& workspace, RunSpec spec, const Call& call) {
  const ModelInfo model = workspace.models.info_of(spec.model);
  if (model.dataset_kind != InteractionSizes::kKind) return spec;
  const std::optional<DatasetRecord> other = workspace.catalog.find(spec.dataset.name);
  if (!other || other->profile.kind == model.dataset_kind || !model.takes(other->profile.kind) ||
      other->profile.fingerprint != spec.dataset.fingerprint)
    return spec;
  Settings options = import_options();
  const Settings shared = import_options(model.dataset_kind);
  for (const Field& field : shared.fields()) {
    if (field.key != "kind" && other->options.is_set(field.key)) options.set(field.key, *other->options.get(field.key));
  }
  for (const auto& [own, key] :
       {std::pair("source", "user_column"), {"target", "item_column"}, {"weight", "value_column"}}) {
    if (other->options.is_set(own)) options.set(key, *other->options.get(own));
  }
  const DatasetRecord dataset = add_source(workspace.catalog, other->source, "", model.dataset_kind, options, call);
  call.notify({TY_TEXT("The source of \"{0}\" is read as interactions, which are the dataset \"{1}\"."), other->name,
               dataset.name});
  call.notify(dataset.profile.warnings);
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
