#include "engine/service/datasets.h"

#include "engine/data/sizes.h"
#include "engine/data/table.h"
#include "engine/data/tables/column_lists.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/find_data.h"
#include "engine/service/internal/import_options.h"
#include "engine/workspace/layout.h"

namespace ty {
namespace {

void put_column(const ColumnProfile& column, int64_t rows, api::Dataset::Column& message) {
  message.set_name(column.name);
  message.set_type(column.type);
  message.set_missing(column.missing);
  message.set_distinct(column.distinct);
  message.set_whole_numbers(column.whole_numbers);
  message.set_missing_share(static_cast<double>(column.missing) / static_cast<double>(std::max<int64_t>(rows, 1)));
  message.set_more_distinct(!is_coded(column) && column.distinct >= kMostDistinctCounted);
  api::Dataset::Histogram& histogram = *message.mutable_histogram();
  histogram.set_low(column.histogram.low);
  histogram.set_high(column.histogram.high);
  histogram.set_bin_width(column.histogram.bin_width);
  add_all(histogram.mutable_categories(), column.histogram.categories);
  add_all(histogram.mutable_counts(), column.histogram.counts);
}

api::Dataset to_message(const DatasetRecord& dataset) {
  const DatasetProfile& profile = dataset.profile;
  api::Dataset message;
  static_assert(api::Dataset::MISSING == static_cast<int>(SourceState::missing));
  message.set_source_state(static_cast<api::Dataset::SourceState>(dataset.source_state));
  message.set_name(dataset.name);
  message.set_source(dataset.source.native());
  put(applicable_options(dataset.options), message.mutable_options());
  message.set_added_unix_ms(dataset.added_unix_ms);
  message.set_may_be_misread(dataset.may_be_misread);
  message.set_unconfirmed(dataset.unconfirmed);
  message.set_read_differently(!reading_notice(dataset).empty());
  message.set_kind(profile.kind);
  message.set_format(profile.format);
  message.set_fingerprint(profile.fingerprint);
  put(profile.warnings, message.mutable_warnings());
  put(profile.unreadable, message.mutable_unreadable_files());
  for (const Count& count : profile.counts) {
    api::Dataset::Count& entry = *message.add_counts();
    entry.set_key(count.key);
    *entry.mutable_label() = to_message(count.label);
    entry.set_value(count.value);
  }
  for (const ClassCount& count : profile.classes) {
    api::Dataset::Class& entry = *message.add_class_balance();
    entry.set_name(count.name);
    entry.set_train_rows(count.train_rows);
    entry.set_validation_rows(count.validation_rows);
  }
  const int64_t rows = profile.columns.empty() ? 0 : profile.sizes<TableSizes>().rows;
  for (const ColumnProfile& column : profile.columns) put_column(column, rows, *message.add_column_profiles());
  api::Dataset::Distribution& plot = *message.mutable_distribution();
  *plot.mutable_x_label() = to_message(profile.distribution.x_label);
  *plot.mutable_y_label() = to_message(profile.distribution.y_label);
  add_all(plot.mutable_x(), profile.distribution.x);
  add_all(plot.mutable_y(), profile.distribution.y);
  return message;
}

Settings with_assignments(Settings options, const Repeated<std::string>& assignments) {
  for (std::string_view assignment : assignments) {
    if (assignment.starts_with(kImportPrefix)) assignment.remove_prefix(kImportPrefix.size());
    options.assign(assignment);
  }
  return options;
}

/// It is empty while the kind is in question.
std::string settled_kind(const Preview& preview) { return preview.detected.get("kind").value_or(""); }

/// A preview keeps its problem without the class.
std::exception_ptr problem_of(const Preview& preview, const Error& problem) {
  if (preview.can_skip_problem) return std::make_exception_ptr(BadRow(problem.where(), problem.text()));
  if (preview.answers.empty()) return std::make_exception_ptr(InputError(problem.where(), problem.text()));
  return std::make_exception_ptr(Question(problem.where(), problem.text(), preview.answers));
}

std::vector<std::string_view> types_in_options(const Preview& preview) {
  try {
    return data::given_types(preview.column_names, preview.detected.get("numbers").value_or(""),
                             preview.detected.get("categories").value_or(""));
  } catch (const InputError&) {
    return {};
  }
}

/// A folder of samples appears whole, or not at all.
void write_samples(const fs::path& folder, const api::SampleRequest& request, const Progress& progress) {
  const fs::path source = folder / request.source();
  const fs::path partial = source.string() + ".partial";
  const bool is_there = fs::exists(source);
  for (const auto& file : request.files()) {
    progress.throw_if_cancelled();
    const fs::path name = fs::path(file.first).lexically_normal();
    if (name.is_absolute() || *name.begin() == "..") throw std::invalid_argument("a sample lies outside its folder");
    const bool in_source = file.first.starts_with(request.source() + '/');
    if (in_source ? is_there : fs::exists(folder / name)) continue;
    const fs::path path = in_source ? partial / name.lexically_relative(request.source()) : folder / name;
    FileSystem::real().create_folders(path.parent_path());
    write_file(path, file.second, in_source ? Durability::cached : Durability::synced);
  }
  if (!fs::exists(source)) FileSystem::real().rename(partial, source);
}

}  // namespace

api::Dataset DatasetService::add(const api::ImportRequest& request, const Call& call) const {
  const Settings options = with_assignments(import_options(), request.assignments());
  const std::string kind = lower_case(request.kind());
  if (!request.assignments().empty())
    check_options(options, kind.empty() ? settled_kind(preview_dataset(request.source(), options)) : kind);
  return to_message(
      add_source(backend().workspace(call).catalog, request.source(), request.name(), kind, options, call));
}

api::Dataset DatasetService::add_sample(const api::SampleRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  const fs::path folder = workspace.root / layout::kSamples;
  write_samples(folder, request, call);
  Settings options = import_options();
  for (const auto& [key, file] : request.named_files()) options.set(key, (folder / file).native());
  return to_message(workspace.catalog.add(folder / request.source(), {}, request.kind(), options, call));
}

api::Dataset DatasetService::add_vectors(const api::RunRef& run, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  return to_message(add_vectors_of(workspace, workspace.folder_of(run), call));
}

api::Preview DatasetService::preview(const api::ImportRequest& request, const Call& call) const {
  const DatasetRecord dataset = named_dataset(backend().workspace(call).catalog, request.source(), call)
                                    .value_or(DatasetRecord{.source = request.source(), .options = import_options()});
  Settings options = dataset.options;
  if (!dataset.profile.kind.empty()) options.set("kind", dataset.profile.kind);
  options = with_assignments(options, request.assignments());
  if (!request.kind().empty()) options.set("kind", request.kind());
  const Preview preview = preview_dataset(dataset.source, options);
  api::Preview message;
  message.set_kind(preview.kind);
  put(preview.detected, message.mutable_options());
  add_all(message.mutable_column_names(), preview.column_names);
  put(preview.column_roles, message.mutable_column_roles());
  if (preview.kind == "table") {
    for (const std::string_view type : types_in_options(preview)) message.add_given_types(std::string(type));
  }
  for (const std::vector<std::string>& row : preview.rows) add_all(message.add_rows()->mutable_cells(), row);
  for (const Thumbnail& picture : preview.pictures) *message.add_pictures() = to_message(picture);
  if (preview.problem) *message.mutable_problem() = failure_of(problem_of(preview, *preview.problem));
  try {
    check_options(with_assignments(import_options(), request.assignments()), settled_kind(preview));
  } catch (const InputError&) {
    *message.mutable_problem() = failure_of(std::current_exception());
  }
  return message;
}

api::DatasetList DatasetService::list(const api::Value& search, const Call& call) const {
  const Catalog& catalog = backend().workspace(call).catalog;
  api::DatasetList list;
  for (const DatasetRecord& dataset : catalog.list(search.value())) *list.add_datasets() = to_message(dataset);
  if (call.on_notice) call.notify(catalog.problems());
  return list;
}

api::Dataset DatasetService::show(const api::Value& name, const Call& call) const {
  Catalog& catalog = backend().workspace(call).catalog;
  const DatasetRecord dataset = catalog.confirmed(catalog.get(name.value()), call);
  call.notify(reading_notice(dataset));
  return to_message(dataset);
}

api::Dataset DatasetService::rename(const api::ChangeDatasetRequest& request, const Call& call) const {
  Catalog& catalog = backend().workspace(call).catalog;
  catalog.rename(request.name(), request.to());
  return to_message(catalog.get(request.to()));
}

api::Dataset DatasetService::refresh(const api::ChangeDatasetRequest& request, const Call& call) const {
  Catalog& catalog = backend().workspace(call).catalog;
  const DatasetRecord dataset = catalog.get(request.name());
  const Settings options = with_assignments(applicable_options(dataset.options), request.assignments());
  check_options(with_assignments(import_options(), request.assignments()),
                options.get("kind").value_or(dataset.profile.kind));
  return to_message(catalog.refresh(request.name(), request.to(), options, call));
}

api::Value DatasetService::remove(const api::Value& name, const Call& call) const {
  const DatasetRecord removed = backend().workspace(call).catalog.remove(name.value());
  backend().removed_datasets.with([&](auto& records) { records.insert_or_assign(removed.id, removed); });
  return value_of(removed.id);
}

void DatasetService::put_back(const api::Value& removed, const Call& /*call*/) const {
  backend().workspace().catalog.put_back(
      backend().removed_datasets.with([&](auto& records) { return records.at(removed.value()); }));
}

}  // namespace ty
