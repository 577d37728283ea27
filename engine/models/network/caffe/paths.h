#pragma once

#include "engine/core/files.h"

namespace ty::network {

/// Looks from the working folder, as Caffe does, then beside the file that names the path, then in the folders above
/// that. A path that is nowhere is given from the working folder.
inline fs::path locate(const fs::path& written, const fs::path& named_in) {
  std::error_code ignored;
  if (!fs::exists(written, ignored) && !named_in.empty()) {
    for (fs::path folder = fs::absolute(named_in).lexically_normal(); folder.has_relative_path();) {
      folder = folder.parent_path();
      if (fs::exists(folder / written, ignored)) return folder / written;
    }
  }
  return fs::current_path() / written;
}

}  // namespace ty::network
