#pragma once

// The copies of files that other computers have sent. Each computer has a folder of its own under `uploads/`, and so
// has each user of this one, for data from memory.

#include <string_view>

#include "engine/service/internal/workspace.h"

namespace ty {

inline constexpr std::string_view kUploadsFolder = "uploads";
/// Marks the folder of a user of this computer, as kMirrorMark does that of another computer.
inline constexpr std::string_view kOwnUploadsMark = ".trainyard-uploads";

/// Whether the setting may name a file, or the folder of a pretrained model.
inline bool may_name_path(const Field& setting) {
  return setting.type == FieldType::path || setting.key == "base" || setting.key.ends_with("_base");
}

/// Returns the path from its computer's folder on, since the workspace may have moved. It is empty for any other path.
fs::path within_uploads(const fs::path& path);

/// Lists only those that Trainyard made.
std::vector<fs::path> upload_folders(const fs::path& root);

/// Deletes the uploads that no dataset and no run reads. Those of the last hour stay, since they may be in use.
void drop_unused_uploads(const Workspace& workspace);

}  // namespace ty
