#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/workspace/dataset_index.h"

namespace ty {

/// The workspace's datasets. Safe to use from several threads and processes; every call may block.
/// An unknown name is an InputError.
class Catalog {
 public:
  /// `upgrade` is null unless it could not be applied yet.
  Catalog(std::shared_ptr<Database> database, fs::path root, std::shared_ptr<const Upgrade> upgrade = {});

  /// Imports a source. With no name it takes a free one from the path, and a source that is already here with the same
  /// options is returned as it is, or imported again if it changed. One that an earlier release read differently stays.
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
  /// Of the records that cannot be read, and so are in no list.
  std::vector<Text> problems() const;

  /// Settles an unconfirmed record by reading its source. Parquet parts that were mixed up are imported again.
  DatasetRecord confirmed(const DatasetRecord& record, const Progress& progress = {});
  /// Reads a source as an import would, and keeps nothing but what that says about its datasets.
  DatasetProfile read_again(const fs::path& source, std::string_view kind, const Settings& options,
                            const Progress& progress = {}) const;

  void rename(std::string_view name, std::string_view new_name);
  /// Imports again, from `source` if the data moved there, else from where it was. `options` replace its own.
  DatasetRecord refresh(std::string_view name, const fs::path& source = {}, const std::optional<Settings>& options = {},
                        const Progress& progress = {});
  /// Never touches the source, and keeps a parsed form that a run still needs.
  DatasetRecord remove(std::string_view name);
  /// Undoes remove(), given the record that it returned.
  void put_back(const DatasetRecord& record);

  /// Maps the parsed form. If that is lost it parses the source again, which must still give the same fingerprint.
  DatasetContents load(const fs::path& source, const Settings& options, std::string_view fingerprint,
                       const Progress& progress = {}) const;
  /// Deletes the parsed forms that neither a dataset nor a run needs, except that with the fingerprint `spared`.
  void drop_unused(std::string_view spared = {});

 private:
  std::vector<DatasetRecord> select(const std::function<bool(const DatasetIndex::Entry&)>& wanted) const;
  /// Parses the record's source. `place` names the record and makes room for it, while other writers are kept out.
  DatasetRecord import(DatasetRecord record, std::string_view kind, const Progress& progress,
                       const std::function<void(DatasetRecord&)>& place);
  void store(const DatasetRecord& record) const;
  void require_free(const std::string& name) const;
  /// Moves a parsed form into the workspace. Unless `replace` is set, one that other machines may be using stays.
  void keep_parsed(const fs::path& file, std::string_view fingerprint, const DatasetRecord& from, bool replace) const;

  std::shared_ptr<Database> database_;
  fs::path root_;
  DatasetIndex index_;
};

}  // namespace ty
