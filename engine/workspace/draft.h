#pragma once

#include <functional>
#include <optional>

#include "engine/core/file_lock.h"
#include "engine/core/files.h"

namespace ty {

/// A new folder in which something is put together before it is renamed into place. It holds a lock, so a draft whose
/// process was killed is known at once, and the next draft clears it away. The constructors throw WriteError.
class Draft {
 public:
  /// Makes it in the workspace's folder of drafts.
  explicit Draft(const fs::path& root, fs::perms most = fs::perms::owner_all);
  /// Hidden in `folder`, which lies elsewhere. The workspace notes where, if it can be written.
  Draft(const fs::path& root, const fs::path& folder);
  /// Removes whatever was not moved away.
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  const fs::path& path() const { return path_; }

 private:
  /// Returns the path of the draft's entry in the workspace.
  fs::path enlist(const fs::path& root);

  std::string id_ = random_id();
  std::optional<FileLock> lock_;
  fs::path path_;
  fs::path note_;  ///< A link to a draft that lies elsewhere.
};

/// Removes the drafts of processes that have died, wherever they lie. Never throws.
void remove_dead_drafts(const fs::path& root);

/// Calls `work` with a folder for files that it does not keep. If the workspace is read-only or full, which shows as a
/// WriteError, it calls it again with a private folder among the system's temporary files.
void with_scratch_folder(const fs::path& root, const std::function<void(const fs::path& folder)>& work);

}  // namespace ty
