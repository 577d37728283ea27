#pragma once

// The names at the top of a workspace. A person may keep files of their own beside them, and inside the folders.

#include <array>
#include <string_view>

namespace ty::layout {

inline constexpr std::string_view kVersionFile = "workspace.version";
inline constexpr std::string_view kDatabaseFile = "workspace.db";
inline constexpr std::string_view kLockFile = "workspace.lock";

inline constexpr std::string_view kCatalog = "catalog";
inline constexpr std::string_view kDatasets = "datasets";
inline constexpr std::string_view kDrafts = "drafts";
inline constexpr std::string_view kRuns = "runs";
inline constexpr std::string_view kSamples = "samples";
inline constexpr std::string_view kTrash = "trash";
inline constexpr std::string_view kVectors = "vectors";

/// Ends the name of a removed run's folder, which tells it from a copy that a person keeps in the trash.
inline constexpr std::string_view kTrashedEnding = ".trainyard-trash";

inline constexpr std::array kFolders = {kCatalog, kDatasets, kDrafts, kRuns, kSamples, kTrash, kVectors};

/// Whether Trainyard writes under this name. The database has companions, such as its journal.
constexpr bool is_reserved(std::string_view name) {
  for (const std::string_view folder : kFolders) {
    if (name == folder) return true;
  }
  return name == kVersionFile || name == kLockFile || name.starts_with(kDatabaseFile);
}

}  // namespace ty::layout
