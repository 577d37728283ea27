#include "engine/workspace/catalog.h"

#include <algorithm>
#include <set>

#include "engine/data/dispatch.h"
#include "engine/workspace/access.h"
#include "engine/workspace/dataset_files.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/layout.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/rereading.h"
#include "engine/workspace/run_index.h"
#include "engine/workspace/workspace_lock.h"

namespace ty {
namespace {

using dataset_files::parsed_file;

/// A link keeps its own name, since that may tell the format.
fs::path settled_path(const fs::path& source) {
  if (source.empty()) throw InputError(TY_TEXT("The path of the data is empty. Give a file or a folder."));
  const fs::path full = fs::absolute(source);
  std::error_code failure;
  fs::path settled = fs::is_directory(full, failure) ? fs::canonical(full, failure)
                                                     : fs::canonical(full.parent_path(), failure) / full.filename();
  return failure ? full : settled;
}

std::string without_kind(Settings options) {
  options.unset("kind");
  return options.serialize();
}

[[noreturn]] void fail_unknown(std::string_view name, const fs::path& root) {
  throw InputError(TY_TEXT("There is no dataset named \"{0}\" in the workspace {1}."), name, root);
}

/// A dataset that an earlier release read differently is not what an import of its source gives.
bool is_twin(const DatasetRecord& other, const DatasetRecord& wanted, std::string_view kind) {
  const bool stays = other.newer_reading && other.source_state == SourceState::unchanged;
  return without_kind(other.options) == without_kind(wanted.options) &&
         (wanted.name.empty() ? !stays : wanted.name == other.name) && (kind.empty() || kind == other.profile.kind);
}

}  // namespace

Catalog::Catalog(std::shared_ptr<Database> database, fs::path root, std::shared_ptr<const Upgrade> upgrade)
    : database_(std::move(database)), root_(std::move(root)), index_(database_, root_, std::move(upgrade)) {}

DatasetRecord Catalog::add(const fs::path& source, std::string_view name, std::string_view kind,
                           const Settings& options, const Progress& progress) {
  DatasetRecord wanted{.name = name.empty() ? "" : checked_name(name),
                       .source = settled_path(source),
                       .options = import_options(),
                       .added_unix_ms = now_unix_ms(),
                       .id = random_id()};
  wanted.options.parse(options.serialize());
  const std::string stated = kind.empty() ? wanted.options.get("kind").value_or("") : std::string(kind);
  const auto find_twin = [&]() -> std::optional<DatasetRecord> {
    for (DatasetRecord& other : with_source(wanted.source)) {
      if (is_twin(other, wanted, stated)) return std::move(other);
    }
    return std::nullopt;
  };
  while (const std::optional<DatasetRecord> listed = find_twin()) {
    DatasetRecord twin = listed->source_state == SourceState::unchanged ? confirmed(*listed, progress) : *listed;
    if (twin.source_state == SourceState::unchanged && !twin.newer_reading) return twin;
    if (twin.source_state != SourceState::unchanged || !wanted.name.empty())
      return refresh(twin.name, {}, {}, progress);
    // It keeps its stored form. Storing that news again ends the search in a workspace that cannot be written.
    const WorkspaceLock lock(root_);
    store(twin);
  }
  if (!wanted.name.empty()) require_free(wanted.name);
  return import(wanted, stated, progress, [&](DatasetRecord& record) {
    // Another process may have imported the same source meanwhile.
    if (const std::optional<DatasetRecord> twin = find_twin()) {
      record.name = twin->name;
      record.id = twin->id;
    } else if (record.name.empty()) {
      const std::vector<DatasetIndex::Entry> others = index_.entries();
      record.name = dataset_name(record.source, [&](const std::string& wish) {
        return std::ranges::count(others, wish, &DatasetIndex::Entry::name) > 0;
      });
    } else {
      require_free(record.name);
    }
  });
}

std::vector<DatasetRecord> Catalog::list(std::string_view search) const {
  const std::string part(trimmed(search));
  return select([&](const auto& entry) {
    return contains_ignoring_case(entry.name, part) || contains_ignoring_case(entry.source, part);
  });
}

DatasetRecord Catalog::get(std::string_view name) const {
  if (std::optional<DatasetRecord> record = find(name)) return std::move(*record);
  fail_unknown(name, root_);
}

std::optional<DatasetRecord> Catalog::find(std::string_view name) const {
  std::vector<DatasetRecord> records = select([&](const auto& entry) { return entry.name == trimmed(name); });
  if (records.empty()) return std::nullopt;
  return std::move(records.front());
}

std::vector<DatasetRecord> Catalog::with_fingerprint(std::string_view fingerprint) const {
  return select([&](const auto& entry) { return entry.fingerprint == fingerprint; });
}

std::vector<DatasetRecord> Catalog::with_source(const fs::path& source) const {
  return select([&](const auto& entry) { return entry.source.native() == source.native(); });
}

std::vector<Text> Catalog::problems() const {
  std::vector<Text> found;
  for (const DatasetIndex::Entry& entry : index_.entries()) {
    if (!entry.problem.empty()) found.push_back(entry.problem);
  }
  return found;
}

DatasetRecord Catalog::confirmed(const DatasetRecord& record, const Progress& progress) {
  if (!record.unconfirmed) return record;
  const std::string stamp = source_stamp(record.source, record.options).value_or("");
  DatasetProfile now;
  try {
    now = read_again(record.source, record.profile.kind, record.options, progress);
  } catch (const InputError&) {
    // It could be read before, so it has changed, or this release asks about it.
    return after_reading(record, stamp, {});
  }
  DatasetRecord settled = after_reading(record, stamp, now);
  // What is stored of a folder of pictures is only a list of them, so importing it again can lose nothing.
  if (settled.source_state == SourceState::unchanged || (!record.may_be_misread && record.profile.format != "folders"))
    return settled;
  try {
    return refresh(record.name, {}, {}, progress);
  } catch (const WriteError&) {
    // A workspace that cannot be written can still tell whether the data is right.
    return settled;
  }
}

DatasetProfile Catalog::read_again(const fs::path& source, std::string_view kind, const Settings& options,
                                   const Progress& progress) const {
  const std::string stamp = source_stamp(source, options).value_or("");
  DatasetProfile now;
  const auto keep_news = [&] {
    try {
      const WorkspaceLock lock(root_);
      for (const DatasetRecord& record : with_source(source)) {
        if (record.profile.kind != kind || without_kind(record.options) != without_kind(options)) continue;
        const DatasetRecord settled = after_reading(record, stamp, now);
        const bool is_news = record.unconfirmed && !record.may_be_misread && !now.fingerprint.empty();
        if (settled.source_state == SourceState::unchanged || is_news) store(settled);
      }
    } catch (const WriteError&) {
      // The next check reads the source once more.
      return;
    }
  };
  try {
    with_scratch_folder(root_, [&](const fs::path& folder) {
      now = import_dataset(source, kind, options, folder / "parsed", progress);
    });
  } catch (const InputError&) {
    keep_news();
    throw;
  }
  keep_news();
  return now;
}

void Catalog::rename(std::string_view name, std::string_view new_name) {
  const std::string to = checked_name(new_name);
  const WorkspaceLock lock(root_);
  DatasetRecord record = get(name);
  if (to != record.name) require_free(to);
  record.name = to;
  store(record);
}

DatasetRecord Catalog::refresh(std::string_view name, const fs::path& source, const std::optional<Settings>& options,
                               const Progress& progress) {
  DatasetRecord before = get(name);
  if (!source.empty()) before.source = settled_path(source);
  if (options) before.options = *options;
  const std::string kind = before.options.get("kind").value_or(before.profile.kind);
  DatasetRecord after = import(before, kind, progress, [&](DatasetRecord& record) {
    // It may have been renamed or removed meanwhile.
    const std::vector<DatasetRecord> now = index_.records([&](const auto& entry) { return entry.id == before.id; });
    if (now.empty()) fail_unknown(before.name, root_);
    record.name = now.front().name;
    if (!before.may_be_misread || !before.unconfirmed || record.profile.fingerprint == before.profile.fingerprint ||
        hold_same_rows(before.profile, record.profile))
      return;
    record.profile.warnings.emplace_back(TY_TEXT(
        "An earlier release had misread these Parquet parts, so they were imported again. Runs from before that trained on wrong data: train them again."));
  });
  drop_unused();
  return after;
}

DatasetRecord Catalog::remove(std::string_view name) {
  const WorkspaceLock lock(root_);
  DatasetRecord record = get(name);
  index_.prepare_to_write();
  FileSystem::real().remove(dataset_files::record_file(root_, record.id));
  FileSystem::real().sync_folder(root_ / layout::kCatalog);
  // Without its source the parsed form is the only copy, and put_back() needs it. The next clean-up takes it.
  const bool has_source = record.source_state == SourceState::unchanged && !record.unconfirmed && !record.newer_reading;
  drop_unused(has_source ? "" : record.profile.fingerprint);
  return record;
}

void Catalog::put_back(const DatasetRecord& record) {
  const WorkspaceLock lock(root_);
  require_free(record.name);
  store(record);
}

DatasetContents Catalog::load(const fs::path& source, const Settings& options, std::string_view fingerprint,
                              const Progress& progress) const {
  std::optional<Error> cause;
  try {
    return load_dataset(parsed_file(root_, fingerprint));
  } catch (const Error& failure) {
    // An index of pictures names the one that is gone.
    if (failure.where().file != parsed_file(root_, fingerprint)) cause = failure;
  }
  std::vector<DatasetRecord> places = with_fingerprint(fingerprint);
  std::erase_if(places, [](const DatasetRecord& place) {
    return place.source_state != SourceState::unchanged && !place.unconfirmed;
  });
  if (source_stamp(source)) places.push_back({.source = source, .options = options});
  std::optional<DatasetContents> contents;
  for (const DatasetRecord& place : places) {
    const std::string kind = given_option(place.options, "kind").value_or("graph");
    try {
      with_scratch_folder(root_, [&](const fs::path& folder) {
        const fs::path file = folder / "parsed";
        if (import_dataset(place.source, kind, place.options, file, progress).fingerprint != fingerprint) return;
        contents = load_dataset(file);
        if (same_file(folder.parent_path(), root_ / layout::kDrafts)) keep_parsed(file, fingerprint, place, true);
      });
    } catch (const InputError& failure) {
      if (!cause) cause = failure;
    }
    if (contents) return *contents;
  }
  if (cause) throw InputError(cause->where(), cause->text());
  throw InputError(
      {source},
      TY_TEXT(
          "The workspace's parsed copy of this data is lost, and the source has changed, is gone, or is read differently by this release. Add the original data to the catalog again, or start a new run."));
}

void Catalog::drop_unused(std::string_view spared) {
  const WorkspaceLock lock(root_);
  index_.prepare_to_write();
  std::set<std::string> needed;
  for (const DatasetIndex::Entry& dataset : index_.entries()) needed.insert(dataset.fingerprint);
  for (const RunIndex::Entry& run : RunIndex(database_, root_).entries()) needed.insert(run.fingerprint);
  // A dataset or a run that cannot be read may need any of them.
  if (needed.contains("")) return;
  for (const std::string& fingerprint : dataset_files::parsed_fingerprints(root_)) {
    const fs::path file = parsed_file(root_, fingerprint);
    if (fingerprint != spared && !needed.contains(fingerprint) && fs::is_regular_file(file))
      FileSystem::real().remove(file);
  }
}

std::vector<DatasetRecord> Catalog::select(const std::function<bool(const DatasetIndex::Entry&)>& wanted) const {
  std::vector<DatasetRecord> records = index_.records(wanted);
  std::ranges::for_each(records, look_at_source);
  return records;
}

DatasetRecord Catalog::import(DatasetRecord record, std::string_view kind, const Progress& progress,
                              const std::function<void(DatasetRecord&)>& place) {
  const Draft draft(root_);
  const fs::path file = draft.path() / "parsed";
  // Stamped first, so that a change during the import shows as one.
  record.source_stamp = source_stamp(record.source, record.options).value_or("");
  record.source_state = SourceState::unchanged;
  record.unconfirmed = record.may_be_misread = false;
  record.reader_version = kReaderVersion;
  record.newer_reading.reset();
  record.profile = import_dataset(record.source, kind, record.options, file, progress);
  // The options alone must lead to this kind again. Graphs were stored before there was such an option.
  if (record.profile.kind != "graph" || kind_of(record.source, record.options) != "graph") {
    record.options.set("kind", record.profile.kind);
  }
  const WorkspaceLock lock(root_);
  place(record);
  keep_parsed(file, record.profile.fingerprint, record, false);
  store(record);
  return record;
}

void Catalog::store(const DatasetRecord& record) const {
  index_.prepare_to_write();
  dataset_files::write_record(root_, record);
}

void Catalog::require_free(const std::string& name) const {
  if (std::ranges::count(index_.entries(), name, &DatasetIndex::Entry::name) > 0) {
    throw InputError(TY_TEXT("There is already a dataset named \"{0}\". Choose another name, or remove that dataset."),
                     name);
  }
}

void Catalog::keep_parsed(const fs::path& file, std::string_view fingerprint, const DatasetRecord& from,
                          bool replace) const {
  const fs::path kept = parsed_file(root_, fingerprint);
  // Replacing a file that another machine has mapped would kill that reader. load() mends one that is damaged.
  std::error_code absent;
  if (!replace && is_on_network(kept) && fs::file_size(kept, absent) == fs::file_size(file)) return;
  workspace_folder(root_, layout::kDatasets);
  restrict_access(file, derived_access(root_, paths_of_source(from.source, from.options)));
  FileSystem::real().rename(file, kept);
}

}  // namespace ty
