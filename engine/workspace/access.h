#pragma once

// Who may read what a workspace holds. Each result is a ceiling for a new file or folder, below which the umask and the
// folder's access list apply as always. docs/workspace.md has the rules.

#include "engine/core/files.h"

namespace ty {

/// Creates the workspace's folder, for its owner alone, unless it exists. Throws WriteError.
void create_workspace_root(const fs::path& root);

/// Returns the access for anything new in the workspace.
fs::perms workspace_access(const fs::path& root);
/// For what is made from these files, folders and globs, such as the parsed copy of a source. It opens them to nobody
/// new, except to those whom the workspace was shared with on purpose.
fs::perms derived_access(const fs::path& root, const std::vector<fs::path>& originals);
/// For a folder elsewhere that holds a part of the run: it is as private as the run is.
fs::perms access_of_run(const fs::path& run_folder);

/// Returns false if it exists already. Throws WriteError.
bool create_folder(const fs::path& folder, fs::perms most);
/// Returns the path of one of the workspace's own folders, which it creates if need be. Throws WriteError.
fs::path workspace_folder(const fs::path& root, std::string_view name);
/// Takes away the permissions that `most` lacks, where the file system has any.
void restrict_access(const fs::path& path, fs::perms most);

}  // namespace ty
