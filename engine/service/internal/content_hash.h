#pragma once

// The 128-bit hashes that name uploads, as 32 hexadecimal digits.

#include <functional>
#include <string>
#include <string_view>

#include "engine/core/files.h"

namespace ty {

std::string hash_of_text(std::string_view text);
/// `on_read` gets the size of each piece. Throws InputError.
std::string hash_of_file(const fs::path& file, const std::function<void(size_t)>& on_read = {});
/// Returns a text that changes whenever the file may have, without reading it.
std::string stamp_of_file(const fs::path& file);

}  // namespace ty
