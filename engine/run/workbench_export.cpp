// What is checked before a model writes a file.

#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/run/workbench_parts.h"

namespace ty {
namespace {

bool same_file(const fs::path& one, const fs::path& other) {
  std::error_code absent;
  return fs::equivalent(one, other, absent);
}

bool lies_under(const fs::path& file, const fs::path& folder) {
  for (fs::path above = file.parent_path(); above.has_relative_path(); above = above.parent_path()) {
    if (same_file(above, folder)) return true;
  }
  return false;
}

/// A folder of pictures may hold other files too. Of those that a model writes, only these can be its data.
bool pictures_may_be_in(const fs::path& file, std::string_view format) {
  const std::string extension = lower_case(file.extension().string());
  if (format == "npy" || format == "npz") return extension == ".npy" || extension == ".npz";
  return format == "cifar" && (extension == ".bin" || extension == ".txt");
}

bool is_part_of(const fs::path& file, const fs::path& source, const DatasetProfile& profile) {
  if (same_file(source, file) || same_file(names_beside(source).value_or(""), file)) return true;
  for (const fs::path& match : glob_matches(source)) {
    if (is_part_of(file, match, profile)) return true;
  }
  if (profile.kind != "images") return same_file(source, file.parent_path());
  return pictures_may_be_in(file, profile.format) && lies_under(file, source);
}

}  // namespace

void Workbench::check_export(const RunSpec& spec, const fs::path& file) const {
  check_export_path(file, family_of(spec.model).export_formats());
  check_spares_inputs(spec, file);
  std::vector<fs::path> tables = {file};
  if (parts_->models.info_of(spec.model).has_relations)
    check_spares_inputs(spec, tables.emplace_back(relations_file_of(file)));
  const std::string extension = lower_case(file.extension().string());
  for (const fs::path& table : tables) {
    if (extension == ".npy") check_spares_inputs(spec, names_file_of(table));
    if (extension == ".tsv") check_spares_inputs(spec, metadata_file_of(table));
  }
  try {
    const AtomicFile never_committed(file);
  } catch (const WriteError& failure) {
    throw InputError(failure.where(), failure.text());
  }
}

ExportResult Workbench::export_all(std::string_view run, const std::vector<fs::path>& files,
                                   const Progress& progress) const {
  ExportResult result;
  if (files.empty()) return result;
  const std::unique_ptr<Model> model = open_model(run, std::nullopt, progress);
  for (const fs::path& file : files) {
    check_export(run_spec(run), file);
    result += model->export_to(file, {}, progress);
  }
  return result;
}

void Workbench::check_layer(const RunSpec& spec, std::string_view layer) const {
  if (layer.empty()) return;
  std::vector<std::string> names;
  for (const LayerOutline& known : outline(spec)) names.push_back(known.name);
  if (names.empty()) throw InputError(TY_TEXT("{0} has no layers. Export it without naming one."), spec.model);
  if (std::ranges::count(names, layer) == 0) {
    throw InputError(TY_TEXT("The net has no layer \"{0}\". Its layers are: {1}."), layer, joined(names));
  }
}

void Workbench::check_spares_inputs(const RunSpec& spec, const fs::path& output, const fs::path& other_input) const {
  std::error_code absent;
  const fs::path existing = fs::canonical(output, absent);
  if (absent) return;
  const auto spare = [&](const fs::path& source, const DatasetProfile& profile) {
    if (!is_part_of(existing, source, profile)) return;
    throw InputError({output}, TY_TEXT("This file is an input, and the output would replace it. Choose another name."));
  };
  const auto spare_as_model_reads = [&](const fs::path& source, const Settings& options) {
    spare(source, {.kind = lies_under(existing, source) ? kind_for(spec.model, source, options) : ""});
  };
  if (spec.dataset.fingerprint.empty()) {
    spare_as_model_reads(spec.dataset.source, spec.dataset.options);
  } else {
    spare(spec.dataset.source, parts_->profile_of(spec.dataset));
  }
  spare_as_model_reads(other_input, import_options());
  for (const Settings* settings : {&spec.settings, &spec.dataset.options}) {
    for (const Field& field : settings->fields()) {
      if (field.type == FieldType::path) spare(settings->get(field.key).value_or(""), {});
    }
  }
  for (const DatasetRecord& dataset : parts_->catalog.list()) spare(dataset.source, dataset.profile);
}

}  // namespace ty
