#pragma once

#include <optional>

#include "engine/core/descriptor.h"
#include "engine/core/files.h"
#include "engine/core/progress.h"

namespace ty::hub {

/// One model's part of huggingface_hub's cache, which other programs use at the same time:
///
///     models--OWNER--NAME/blobs/HASH                 a file's contents
///     models--OWNER--NAME/snapshots/COMMIT/FILE      a link to its blob
///     models--OWNER--NAME/refs/REVISION              the commit that a branch or a tag had last
///     models--OWNER--NAME/.no_exist/COMMIT/FILE      says that the model lacks the file
///     .locks/models--OWNER--NAME/HASH.lock           is held while the blob is written
///
/// Every argument must be safe as a path.
class Cache {
 public:
  Cache(const fs::path& root, std::string model);

  fs::path blob(const std::string& hash) const { return folder_ / "blobs" / hash; }
  fs::path partial_blob(const std::string& hash) const { return blob(hash + ".incomplete"); }
  fs::path lock_file(const std::string& hash) const { return locks_ / (hash + ".lock"); }
  fs::path file(const std::string& commit, const std::string& name) const {
    return folder_ / "snapshots" / commit / name;
  }

  /// Returns the hash that a file's link names, or nothing if the file is no such link.
  std::optional<std::string> hash_of(const std::string& commit, const std::string& name) const;
  /// Makes the blob this file of the snapshot. Throws WriteError.
  void link(const std::string& commit, const std::string& name, const std::string& hash) const;

  std::optional<std::string> commit_of(const std::string& revision) const;
  bool is_known_absent(const std::string& commit, const std::string& name) const;
  /// These two only save later requests, so they do nothing if the cache cannot be written.
  void note_commit(const std::string& revision, const std::string& commit) const;
  void note_absent(const std::string& commit, const std::string& name) const;

 private:
  fs::path folder_;
  fs::path locks_;
};

/// The flock(2) that Python's filelock takes too. It waits for as long as another holds it.
class BlobLock {
 public:
  /// Throws WriteError or Cancelled.
  BlobLock(const fs::path& file, const Progress& progress);
  ~BlobLock();

 private:
  std::optional<Descriptor> opened_;
};

/// Whether there is a plain file at the path, or at the end of its links.
bool is_present(const fs::path& file);

}  // namespace ty::hub
