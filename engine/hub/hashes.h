#pragma once

// The hub names a large file by its SHA-256, and a small one, like a commit, by Git's SHA-1.

#include <string_view>

#include "engine/core/files.h"
#include "engine/core/progress.h"

namespace ty::hub {

bool is_commit(std::string_view text);
bool is_file_hash(std::string_view text);
/// `hash` is of either kind. Throws InputError or Cancelled.
bool has_hash(const fs::path& file, std::string_view hash, const Progress& progress);

}  // namespace ty::hub
