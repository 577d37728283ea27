#pragma once

// What is checked before a file is written for a person.

#include "engine/service/internal/workspace.h"

namespace ty {

/// Throws InputError if `output` is no plain file, or would replace or join a workspace's own files, a dataset's, the
/// spec's inputs or `other_input`.
void check_output(const Workspace& workspace, const fs::path& output, const RunSpec& spec = {},
                  const fs::path& other_input = {});

/// Throws InputError if `output` would replace or join the files of a snapshot, of that workspace or of any other.
void spare_workspaces(const fs::path& output, const fs::path& root = {});

/// Checks each file that an export of the spec's model would write, and also the format and that it is writable.
void check_export(const Workspace& workspace, const fs::path& file, const RunSpec& spec);

/// Creates the folder, and numbers the name if it is taken. An export may be several files with one stem, so none that
/// is there may begin with it.
fs::path free_export_file(fs::path wish);

/// Throws InputError unless `layer` is empty or one of the spec's.
void check_layer(const Workspace& workspace, const RunSpec& spec, std::string_view layer);

}  // namespace ty
