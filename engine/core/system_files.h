#pragma once

// Reads the files of /proc and /sys, which have no size and may be absent.

#include <optional>
#include <string>

#include "engine/core/files.h"

namespace ty {

/// Returns the rest of the first line that starts with `key`, or "".
std::string line_after(const fs::path& file, std::string_view key);
/// Returns the number that follows `key` on that line, if there is one.
std::optional<double> number_after(const fs::path& file, std::string_view key = {});

std::string host_name();

}  // namespace ty
