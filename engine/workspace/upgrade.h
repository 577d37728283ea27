#pragma once

// A workspace of version 1 kept its datasets in the database alone. Since version 2 each has a file.

#include <functional>
#include <memory>
#include <vector>

#include "engine/workspace/dataset_record.h"

namespace ty {

/// Whether the workspace has this release's version. Throws LaterFormat.
bool is_up_to_date(const fs::path& root);

/// Whether data with that stamp was imported from several Parquet parts by release 0.1.0, which could mix them up.
bool may_be_misread(const fs::path& source, const DatasetProfile& profile, const std::string& stamp);

/// Takes out of the import options that release 0.1.0 stored those that it ignored, and that would count now.
void drop_ignored_options(Settings& options);

/// What takes a new or an older workspace to this release's version. A kill at any point loses nothing, and the next
/// start does the rest.
class Upgrade {
 public:
  /// Only reads. `datasets_of_runs` is asked if the old catalog is lost. Throws InputError if the folder holds a
  /// workspace.db of some other program's, and LaterFormat.
  Upgrade(fs::path root, const std::function<std::vector<DatasetRecord>()>& datasets_of_runs);

  /// These stand in for the files for as long as those cannot be written.
  const std::vector<DatasetRecord>& datasets() const { return datasets_; }
  /// What the person should know, if the old catalog was lost.
  const Text& notice() const { return notice_; }

  /// Does nothing if another process has. Throws WriteError.
  void apply() const;

 private:
  /// Returns false if it is lost or damaged.
  bool read_old_catalog();

  fs::path root_;
  std::vector<DatasetRecord> datasets_;
  /// The parsed forms that only the lost catalog knew of. Each may be a dataset's only copy.
  std::vector<std::string> orphans_;
  Text notice_;
};

}  // namespace ty
