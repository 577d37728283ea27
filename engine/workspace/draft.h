#pragma once

#include "engine/core/files.h"

namespace ty {

/// A private folder in a workspace, where something is put together before it is renamed into place.
class Draft {
 public:
  /// Also clears away the drafts of processes that died long ago.
  explicit Draft(const fs::path& root);
  /// Removes whatever was not moved away.
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace ty
