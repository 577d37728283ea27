#pragma once

// Runs and datasets have names that people choose. A name is never used as a path.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace ty {

/// The name without blanks around it. Throws InputError if it is empty, too long or holds a control character.
std::string checked_name(std::string_view name);

/// A valid name made from any text: `wish`, else "wish-2", "wish-3" ...
std::string free_name(std::string_view wish, const std::function<bool(const std::string&)>& is_taken);

/// A free name for the dataset of an absolute path: the file's own or, where that says nothing, its folder's.
std::string dataset_name(const std::filesystem::path& source, const std::function<bool(const std::string&)>& is_taken);

/// "0007-first-try": unique by its number, with a hint of the name for whoever browses the workspace.
std::string run_folder_name(int64_t number, std::string_view name);

/// Whether `text` contains `part` in any letter case. Both are UTF-8.
bool contains_ignoring_case(const std::string& text, const std::string& part);

int64_t now_unix_ms();

}  // namespace ty
