#include "engine/service/internal/outputs.h"

#include <fnmatch.h>

#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/export/model_folder.h"
#include "engine/family/pretrained.h"
#include "engine/service/internal/find_data.h"
#include "engine/service/internal/new_runs.h"
#include "engine/workspace/layout.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/snapshot_places.h"

namespace ty {
namespace {

/// Whether `path` is that file or folder, or lies in it. Its links have been followed already.
bool is_within(fs::path path, const fs::path& place) {
  for (; path.has_relative_path(); path = path.parent_path()) {
    if (same_file(path, place)) return true;
  }
  return false;
}

/// It knows those of any workspace, and of snapshots that lie elsewhere.
bool is_trainyards(const fs::path& target, const fs::path& root) {
  std::error_code absent;
  for (fs::path path = target; path.has_relative_path(); path = path.parent_path()) {
    const fs::path above = path.parent_path();
    if (layout::is_reserved(path.filename().native()) &&
        (same_file(above, root) || fs::exists(above / layout::kVersionFile, absent)))
      return true;
    if (run_files::is_run_folder(path) || is_snapshot(path) || is_snapshot_place(path)) return true;
  }
  // One of the workspace's folders may be a link to another disk.
  return !root.empty() &&
         std::ranges::any_of(layout::kFolders, [&](std::string_view name) { return is_within(target, root / name); });
}

/// A new file that a glob matches would be one of its parts.
bool is_part_of(const fs::path& target, const fs::path& source) {
  if (source.empty()) return false;
  if (is_within(target, source) || same_file(names_beside(source).value_or(""), target)) return true;
  const std::vector<fs::path> matches = glob_matches(source);
  return std::ranges::any_of(matches, [&](const fs::path& match) {
    return is_part_of(target, match) || (same_file(fs::absolute(match).parent_path(), target.parent_path()) &&
                                         ::fnmatch(source.filename().c_str(), target.filename().c_str(), 0) == 0);
  });
}

/// The top of a folder of pictures may hold other files too, as long as they could not be read as its data.
bool may_lie_beside_pictures(const fs::path& target, const fs::path& source, const DatasetProfile& profile) {
  if (profile.kind != "images" || !same_file(target.parent_path(), source)) return false;
  const auto ends_in = [extension =
                            lower_case(target.extension().string())](std::initializer_list<const char*> endings) {
    return std::ranges::count(endings, extension) > 0;
  };
  const bool of_arrays = !profile.format.empty() && profile.format != "folders";
  return !ends_in({".png", ".jpg", ".jpeg", ".mdb", ""}) && !(of_arrays && ends_in({".npy", ".npz", ".bin", ".txt"}));
}

void spare_input(const fs::path& output, const fs::path& target, const fs::path& source,
                 const DatasetProfile& profile = {}) {
  if (!is_part_of(target, source) || may_lie_beside_pictures(target, source, profile)) return;
  if (std::error_code absent; fs::exists(target, absent)) {
    throw InputError({output}, TY_TEXT("This file is an input, and the output would replace it. Choose another name."));
  }
  throw InputError({output}, TY_TEXT("This file would become a part of the data at {0}. Choose another folder."),
                   source);
}

void spare_named_files(const fs::path& output, const fs::path& target, const Settings& settings) {
  for (const Field& field : settings.fields()) {
    if (field.type == FieldType::path) spare_input(output, target, settings.get(field.key).value_or(""));
  }
}

}  // namespace

void check_output(const Workspace& workspace, const fs::path& output, const RunSpec& spec,
                  const fs::path& other_input) {
  const fs::path target = output_target(output);
  const auto spare_as_model_reads = [&](const fs::path& source, const Settings& options) {
    const bool is_inside = same_file(target.parent_path(), source);
    spare_input(output, target, source,
                {.kind = is_inside ? kind_for(workspace.models.info_of(spec.model), source, options) : ""});
  };
  if (spec.dataset.fingerprint.empty()) {
    spare_as_model_reads(spec.dataset.source, spec.dataset.options);
  } else {
    spare_input(output, target, spec.dataset.source, workspace.profile_of(spec.dataset));
  }
  spare_as_model_reads(other_input, import_options());
  spare_named_files(output, target, spec.settings);
  spare_named_files(output, target, spec.dataset.options);
  for (const DatasetRecord& dataset : workspace.catalog.list()) {
    spare_input(output, target, dataset.source, dataset.profile);
    spare_named_files(output, target, dataset.options);
  }
  spare_workspaces(output, workspace.root);
}

void spare_workspaces(const fs::path& output, const fs::path& root) {
  if (!is_trainyards(output_target(output), root)) return;
  throw InputError(
      {output},
      TY_TEXT(
          "Trainyard keeps files of a workspace or a snapshot under this name, or in a folder above it. Choose another place."));
}

void check_export(const Workspace& workspace, const fs::path& file, const RunSpec& spec) {
  check_export_path(file, workspace.family_of(spec).export_formats());
  if (names_folder(file)) {
    const fs::path inner = description_file_of(file);
    spare_input(file, output_target(inner), spec.settings.get(kBaseKey).value_or(""));
    return check_output(workspace, inner, spec);
  }
  for (const fs::path& output : files_of_export(file, workspace.models.info_of(spec.model).has_relations))
    check_output(workspace, output, spec);
  try {
    OutputFiles().add(file);
  } catch (const WriteError& failure) {
    throw InputError(failure.where(), failure.text());
  }
}

fs::path free_export_file(fs::path wish) {
  const bool is_folder = !wish.has_filename();
  if (is_folder) wish = wish.parent_path();
  FileSystem::real().create_folders(wish.parent_path());
  const std::vector<fs::path> others = folder_entries(wish.parent_path());
  const auto is_taken = [&](const std::string& stem) {
    return std::ranges::any_of(
        others, [&](const fs::path& file) { return (file.filename().string() + '.').starts_with(stem + '.'); });
  };
  if (is_folder) return wish.parent_path() / free_name(wish.filename().string(), is_taken) / "";
  return wish.parent_path() / (free_name(wish.stem().string(), is_taken) + wish.extension().string());
}

void check_layer(const Workspace& workspace, const RunSpec& spec, std::string_view layer) {
  if (layer.empty()) return;
  std::vector<std::string> names;
  for (const LayerOutline& known : layers_of(workspace, spec)) names.push_back(known.name);
  if (names.empty()) throw InputError(TY_TEXT("{0} has no layers. Export it without naming one."), spec.model);
  if (std::ranges::count(names, layer) == 0) {
    throw InputError(TY_TEXT("The net has no layer \"{0}\". Its layers are: {1}."), layer, joined(names));
  }
}

}  // namespace ty
