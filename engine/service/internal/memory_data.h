#pragma once

// Data that a client had only in memory. It lies among the uploads, in a folder that is named by its contents.

#include "engine/service/internal/workspace.h"
#include "engine/service/machine.pb.h"

namespace ty {

/// Lies beside the data, and holds KeepRequest's note.
inline constexpr std::string_view kNoteFile = ".note";

/// Returns the file's place within a folder of uploads. It reads the whole file.
fs::path place_for_memory_data(const api::KeepRequest& request, const Progress& progress);

/// Moves the file into the workspace, unless that has its contents already, and returns where they are.
fs::path keep_memory_data(const Workspace& workspace, const api::KeepRequest& request, const Progress& progress);

}  // namespace ty
