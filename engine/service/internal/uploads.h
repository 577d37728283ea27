#pragma once

// The copies of files that other computers have sent. Each computer has a folder of its own under `uploads/`.

#include <string_view>

#include "engine/service/internal/workspace.h"

namespace ty {

inline constexpr std::string_view kUploadsFolder = "uploads";

/// Whether the setting may name a file, or the folder of a pretrained model.
inline bool may_name_path(const Field& setting) {
  return setting.type == FieldType::path || setting.key == "base" || setting.key.ends_with("_base");
}

/// Lists only those that Trainyard made.
std::vector<fs::path> upload_folders(const fs::path& root);

/// Deletes the uploads that no dataset and no run reads. Those of the last hour stay, since they may be in use.
void drop_unused_uploads(const Workspace& workspace);

}  // namespace ty
