#pragma once

#include "engine/service/call.h"
#include "engine/service/machine.pb.h"

namespace ty {

/// The workspace as a whole.
class StorageService : public Service {
 public:
  using Service::Service;

  /// Where it is, or would be. It touches no file.
  virtual api::Value root() const;
  /// Returns its path. Whichever request comes first opens or creates it, with a notice if it had to be repaired.
  virtual api::Value open(const Call& call = {}) const;
  virtual api::DiskUse disk_use(const Call& call = {}) const;
  /// Deletes removed runs, what killed processes left, and the copies of data that nothing needs.
  virtual api::CleanUp clean_up(const api::CleanUpRequest& request, const Call& call = {}) const;
  /// Gives data a lasting home, and returns its path there. Equal data is kept once, until a clean-up finds that no
  /// dataset and no run reads it.
  virtual api::Value keep(const api::KeepRequest& request, const Call& call = {}) const;
  /// Returns the note of the data that keep() has put at this path. For any other path it is empty.
  virtual api::Value note(const api::Value& kept, const Call& call = {}) const;
  /// Lists a folder of the workspace's machine, or its home folder if the path is empty. Hidden entries are left out.
  virtual api::FolderListing browse(const api::Value& folder, const Call& call = {}) const;
  /// Throws InputError if a file at this path would replace or join a dataset's source, or the workspace's own files.
  virtual void check_output(const api::Value& file, const Call& call = {}) const;
  /// For a bug report, in English. It holds no data, and the home folder stands as "~".
  virtual api::Value diagnostics(const Call& call = {}) const;
};

}  // namespace ty
