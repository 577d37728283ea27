#pragma once

// Append-only files of lines, which one process writes while others read.

#include <cstdint>
#include <string>

#include "engine/core/files.h"

namespace ty {

/// The whole lines from `offset` on, which moves past them. An absent file has none. It stops soon after
/// `enough_bytes`.
std::string read_whole_lines(const fs::path& file, int64_t& offset, size_t enough_bytes = SIZE_MAX);

/// Removes a last line that a crash or a full disk left unfinished. Only the file's one writer may call it.
void drop_torn_line(const fs::path& file);

/// Takes the first line off `lines`, and returns it without its end.
std::string_view take_line(std::string_view& lines);

}  // namespace ty
