#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/data/dataset.h"

namespace ty {

class Database;

enum class SourceState { unchanged, changed, missing };

struct DatasetRecord {
  std::string name;
  fs::path source;   ///< Absolute.
  Settings options;  ///< As import_options(), with what the person overruled.
  DatasetProfile profile;
  int64_t added_unix_ms = 0;
  SourceState source_state = SourceState::unchanged;  ///< As found when the record was read.
  std::string source_stamp;                           ///< As it was at the import.
};

/// The workspace's datasets. Safe to use from several threads and processes; every call may block.
/// An unknown name is an InputError.
class Catalog {
 public:
  Catalog(std::shared_ptr<Database> database, fs::path root);

  /// Imports a source. With no name it takes a free one from the path, and a source that is already here with the same
  /// options is returned as it is, or imported again if it changed.
  DatasetRecord add(const fs::path& source, std::string_view name, std::string_view kind, const Settings& options,
                    const Progress& progress = {});
  /// By name. `search` is plain text that the name or the source must contain, in any letter case.
  std::vector<DatasetRecord> list(std::string_view search = {}) const;
  DatasetRecord get(std::string_view name) const;
  std::optional<DatasetRecord> find(std::string_view name) const;
  /// Those that were imported from this settled path.
  std::vector<DatasetRecord> with_source(const fs::path& source) const;
  /// Those whose parsed contents have this fingerprint.
  std::vector<DatasetRecord> with_fingerprint(std::string_view fingerprint) const;

  void rename(std::string_view name, std::string_view new_name);
  /// Imports again, from `source` if the data moved there, else from where it was.
  DatasetRecord refresh(std::string_view name, const fs::path& source = {}, const Progress& progress = {});
  /// Never touches the source, and keeps a parsed form that a run still needs.
  void remove(std::string_view name);
  /// Undoes remove(), given the record from before it.
  void put_back(const DatasetRecord& record);

  /// Maps the parsed form. If that is lost it parses the source again, which must still give the same fingerprint.
  DatasetContents load(const fs::path& source, const Settings& options, std::string_view fingerprint,
                       const Progress& progress = {}) const;
  /// Deletes the parsed forms that neither a dataset nor a run needs, except that with the fingerprint `spared`.
  void drop_unused(std::string_view spared = {});

 private:
  std::vector<DatasetRecord> select(const std::string& condition, std::string_view value) const;
  /// Parses the record's source. `place` names the record and makes room for it, while other writers are kept out.
  DatasetRecord import(DatasetRecord record, std::string_view kind, const Progress& progress,
                       const std::function<void(DatasetRecord&)>& place);
  void insert(const DatasetRecord& record);
  void require_free(const std::string& name) const;
  void keep_parsed(const fs::path& file, std::string_view fingerprint) const;
  fs::path parsed_file(std::string_view fingerprint) const;

  std::shared_ptr<Database> database_;
  fs::path root_;
};

}  // namespace ty
