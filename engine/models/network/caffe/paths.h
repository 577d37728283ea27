#pragma once

#include <optional>

#include "engine/core/files.h"

namespace ty::network {

/// The folder from which a path leads somewhere: the working folder, as in Caffe, else that of the file that names the
/// path, else one above that.
inline std::optional<fs::path> starting_folder(const fs::path& written, const fs::path& named_in) {
  std::error_code ignored;
  if (fs::exists(written, ignored)) return fs::current_path();
  if (named_in.empty()) return std::nullopt;
  for (fs::path folder = fs::absolute(named_in).lexically_normal(); folder.has_relative_path();) {
    folder = folder.parent_path();
    if (fs::exists(folder / written, ignored)) return folder;
  }
  return std::nullopt;
}

/// Absolute. A path that is nowhere is given from the working folder.
inline fs::path locate(const fs::path& written, const fs::path& named_in) {
  return (starting_folder(written, named_in).value_or(fs::current_path()) / written).lexically_normal();
}

}  // namespace ty::network
