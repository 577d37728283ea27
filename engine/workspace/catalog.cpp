#include "engine/workspace/catalog.h"

#include <algorithm>
#include <set>

#include "engine/data/dispatch.h"
#include "engine/workspace/database.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/run_index.h"

namespace ty {
namespace {

constexpr std::string_view kParsedFolder = "datasets";

/// A link keeps its own name, since that may tell the format.
fs::path settled_path(const fs::path& source) {
  if (source.empty()) throw InputError(TY_TEXT("The path of the data is empty. Give a file or a folder."));
  const fs::path full = fs::absolute(source);
  std::error_code failure;
  fs::path settled = fs::is_directory(full, failure) ? fs::canonical(full, failure)
                                                     : fs::canonical(full.parent_path(), failure) / full.filename();
  return failure ? full : settled;
}

std::string name_from_path(const fs::path& source) {
  if (!glob_matches(source).empty() && source.parent_path().has_filename()) return name_from_path(source.parent_path());
  if (fs::is_directory(source)) return source.filename();
  return (lower_case(source.extension().string()) == ".gz" ? source.stem() : source).stem();
}

std::string without_kind(Settings options) {
  options.unset("kind");
  return options.serialize();
}

DatasetRecord record_from_row(const Database::Row& row) {
  DatasetRecord record{row[0], row[1], import_options(), parse_profile(row[3]), std::stoll(row[4])};
  record.options.parse(row[2]);
  record.source_stamp = row[5];
  const std::optional<std::string> stamp = source_stamp(record.source, record.options);
  if (stamp != record.source_stamp) record.source_state = stamp ? SourceState::changed : SourceState::missing;
  return record;
}

}  // namespace

Catalog::Catalog(std::shared_ptr<Database> database, fs::path root)
    : database_(std::move(database)), root_(std::move(root)) {}

DatasetRecord Catalog::add(const fs::path& source, std::string_view name, std::string_view kind,
                           const Settings& options, const Progress& progress) {
  DatasetRecord wanted{.name = name.empty() ? "" : checked_name(name),
                       .source = settled_path(source),
                       .options = import_options(),
                       .added_unix_ms = now_unix_ms()};
  wanted.options.parse(options.serialize());
  const std::string stated = kind.empty() ? wanted.options.get("kind").value_or("") : std::string(kind);
  const auto find_twin = [&]() -> std::optional<DatasetRecord> {
    for (DatasetRecord& other : with_source(wanted.source)) {
      if (without_kind(other.options) == without_kind(wanted.options) &&
          (wanted.name.empty() || wanted.name == other.name) && (stated.empty() || stated == other.profile.kind)) {
        return std::move(other);
      }
    }
    return std::nullopt;
  };
  if (std::optional<DatasetRecord> twin = find_twin()) {
    return twin->source_state == SourceState::unchanged ? *twin : refresh(twin->name, {}, progress);
  }
  if (!wanted.name.empty()) require_free(wanted.name);
  return import(wanted, stated, progress, [&](DatasetRecord& record) {
    // Another process may have imported the same source meanwhile.
    if (const std::optional<DatasetRecord> twin = find_twin()) {
      record.name = twin->name;
    } else if (record.name.empty()) {
      record.name =
          free_name(name_from_path(record.source), [&](const std::string& other) { return find(other).has_value(); });
    } else {
      require_free(record.name);
    }
  });
}

std::vector<DatasetRecord> Catalog::list(std::string_view search) const {
  std::vector<DatasetRecord> records = select("name != ?", "");
  const std::string part(trimmed(search));
  std::erase_if(records, [&](const DatasetRecord& record) {
    return !contains_ignoring_case(record.name, part) && !contains_ignoring_case(record.source, part);
  });
  return records;
}

DatasetRecord Catalog::get(std::string_view name) const {
  if (std::optional<DatasetRecord> record = find(name)) return std::move(*record);
  throw InputError(TY_TEXT("There is no dataset named \"{0}\" in the workspace {1}."), name, root_);
}

std::optional<DatasetRecord> Catalog::find(std::string_view name) const {
  std::vector<DatasetRecord> records = select("name = ?", trimmed(name));
  if (records.empty()) return std::nullopt;
  return std::move(records.front());
}

std::vector<DatasetRecord> Catalog::with_fingerprint(std::string_view fingerprint) const {
  return select("fingerprint = ?", fingerprint);
}

std::vector<DatasetRecord> Catalog::with_source(const fs::path& source) const {
  return select("source = ?", source.native());
}

void Catalog::rename(std::string_view name, std::string_view new_name) {
  const std::string to = checked_name(new_name);
  database_->transaction([&] {
    const std::string from = get(name).name;
    if (to != from) require_free(to);
    database_->query("UPDATE datasets SET name = ? WHERE name = ?", {to, from});
  });
}

DatasetRecord Catalog::refresh(std::string_view name, const fs::path& source, const Progress& progress) {
  DatasetRecord before = get(name);
  if (!source.empty()) before.source = settled_path(source);
  DatasetRecord after = import(before, before.profile.kind, progress, [&](DatasetRecord& record) { get(record.name); });
  drop_unused();
  return after;
}

void Catalog::remove(std::string_view name) {
  database_->transaction([&] {
    const DatasetRecord record = get(name);
    database_->query("DELETE FROM datasets WHERE name = ?", {record.name});
    // Without its source the parsed form is the only copy, and put_back() needs it. The next clean-up takes it.
    drop_unused(record.source_state == SourceState::unchanged ? "" : record.profile.fingerprint);
  });
}

void Catalog::put_back(const DatasetRecord& record) {
  database_->transaction([&] {
    require_free(record.name);
    insert(record);
  });
}

DatasetContents Catalog::load(const fs::path& source, const Settings& options, std::string_view fingerprint,
                              const Progress& progress) const {
  std::optional<Error> cause;
  try {
    return load_dataset(parsed_file(fingerprint));
  } catch (const Error& failure) {
    // An index of pictures names the one that is gone.
    if (failure.where().file != parsed_file(fingerprint)) cause = failure;
  }
  std::vector<DatasetRecord> places = with_fingerprint(fingerprint);
  std::erase_if(places, [](const DatasetRecord& place) { return place.source_state != SourceState::unchanged; });
  if (source_stamp(source)) places.push_back({.source = source, .options = options});
  const Draft draft(root_);
  const fs::path file = draft.path() / "parsed";
  for (const DatasetRecord& place : places) {
    const std::string kind = given_option(place.options, "kind").value_or("graph");
    try {
      if (import_dataset(place.source, kind, place.options, file, progress).fingerprint != fingerprint) continue;
    } catch (const InputError& failure) {
      if (!cause) cause = failure;
      continue;
    }
    DatasetContents contents = load_dataset(file);
    keep_parsed(file, fingerprint);
    return contents;
  }
  if (cause) throw InputError(cause->where(), cause->text());
  throw InputError(
      {source},
      TY_TEXT(
          "This data has changed or is gone, and the workspace's parsed copy is lost. Add the original data to the catalog again, from wherever it is now."));
}

void Catalog::drop_unused(std::string_view spared) {
  database_->transaction([&] {
    std::set<std::string> needed = {std::string(spared)};
    for (const Database::Row& row : database_->query("SELECT fingerprint FROM datasets")) needed.insert(row[0]);
    for (const RunIndex::Entry& run : RunIndex(database_, root_).entries()) {
      // A run that cannot be read may need any of them.
      if (run.fingerprint.empty()) return;
      needed.insert(run.fingerprint);
    }
    for (const fs::path& file : folder_entries(root_ / kParsedFolder)) {
      if (file == parsed_file(file.stem().string()) && !needed.contains(file.stem())) FileSystem::real().remove(file);
    }
  });
}

std::vector<DatasetRecord> Catalog::select(const std::string& condition, std::string_view value) const {
  const std::string columns = "SELECT name, source, options, profile, added_unix_ms, stamp FROM datasets";
  const auto rows = database_->query(columns + " WHERE " + condition + " ORDER BY name COLLATE NOCASE, name", {value});
  std::vector<DatasetRecord> records(rows.size());
  std::ranges::transform(rows, records.begin(), record_from_row);
  return records;
}

DatasetRecord Catalog::import(DatasetRecord record, std::string_view kind, const Progress& progress,
                              const std::function<void(DatasetRecord&)>& place) {
  const Draft draft(root_);
  const fs::path file = draft.path() / "parsed";
  // Stamped first, so that a change during the import shows as one.
  record.source_stamp = source_stamp(record.source, record.options).value_or("");
  record.source_state = SourceState::unchanged;
  record.profile = import_dataset(record.source, kind, record.options, file, progress);
  // The options alone must lead to this kind again. Graphs were stored before there was such an option.
  if (record.profile.kind != "graph" || kind_of(record.source, record.options) != "graph") {
    record.options.set("kind", record.profile.kind);
  }
  database_->transaction([&] {
    place(record);
    keep_parsed(file, record.profile.fingerprint);
    insert(record);
  });
  return record;
}

void Catalog::insert(const DatasetRecord& record) {
  database_->query(
      "INSERT OR REPLACE INTO datasets (name, source, options, stamp, fingerprint, profile, added_unix_ms) "
      "VALUES (?, ?, ?, ?, ?, ?, ?)",
      {record.name, record.source.native(), record.options.serialize(), record.source_stamp, record.profile.fingerprint,
       bytes_of(serialize_profile(record.profile)), record.added_unix_ms});
}

void Catalog::require_free(const std::string& name) const {
  if (find(name)) {
    throw InputError(TY_TEXT("There is already a dataset named \"{0}\". Choose another name, or remove that dataset."),
                     name);
  }
}

void Catalog::keep_parsed(const fs::path& file, std::string_view fingerprint) const {
  FileSystem::real().create_folders(root_ / kParsedFolder);
  FileSystem::real().rename(file, parsed_file(fingerprint));
}

fs::path Catalog::parsed_file(std::string_view fingerprint) const {
  return root_ / kParsedFolder / (std::string(fingerprint) + ".parsed");
}

}  // namespace ty
