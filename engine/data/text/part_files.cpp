// Finds the files that a folder or a glob stands for.

#include <fnmatch.h>

#include <algorithm>
#include <utility>

#include "engine/data/dispatch.h"
#include "engine/data/text/source.h"

namespace ty {
namespace {

/// Leaves out what tools and people put beside the parts: _SUCCESS, .crc files, backups and notes.
bool is_data_file(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  return !(name.starts_with('.') || name.starts_with('_') || name.ends_with('~') || name.starts_with("~$") ||
           name.ends_with(".crc") || name.ends_with(".md") || name.starts_with("readme") ||
           name.starts_with("license") || name.starts_with("licence") || name == "thumbs.db" || name == "desktop.ini");
}

std::vector<fs::path> data_files_in(const fs::path& folder, std::error_code& failure) {
  std::vector<fs::path> files;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    if (is_data_file(entry->path())) files.push_back(folder / entry->path().filename());
  }
  std::ranges::sort(files);
  return files;
}

std::vector<fs::path> parts_of_folder(const fs::path& folder) {
  std::error_code failure;
  std::vector<fs::path> parts = data_files_in(folder, failure);
  if (!failure) return parts;
  throw InputError({folder}, TY_TEXT("Cannot read this folder: {0}. Check its permissions."), failure.message());
}

bool is_glob(const fs::path& source) {
  std::error_code failure;
  return source.native().find_first_of("*?[") != std::string::npos && !fs::exists(source, failure) && !failure;
}

}  // namespace

std::vector<fs::path> glob_matches(const fs::path& source) {
  if (!is_glob(source)) return {};
  // The glob is matched one component at a time, since a folder on the way may have brackets in its own name.
  std::vector<fs::path> found = {{}};
  for (const fs::path& step : source) {
    for (const fs::path& folder : std::exchange(found, {})) {
      std::error_code failure;
      if (fs::exists(folder / step, failure)) {
        found.push_back(folder / step);
      } else if (is_glob(folder / step)) {
        for (const fs::path& file : data_files_in(folder, failure)) {
          if (::fnmatch(step.c_str(), file.filename().c_str(), 0) == 0) found.push_back(file);
        }
      }
    }
  }
  return found;
}

std::vector<fs::path> data::list_parts(const fs::path& source) {
  std::error_code failure;
  if (fs::is_directory(source, failure)) {
    std::vector<fs::path> parts = parts_of_folder(source);
    if (parts.empty()) throw InputError({source}, TY_TEXT("This folder holds no data files. Choose another."));
    return parts;
  }
  if (!is_glob(source)) return {source};
  std::vector<fs::path> parts;
  for (const fs::path& match : glob_matches(source)) {
    const std::vector<fs::path> files = fs::is_directory(match, failure) ? parts_of_folder(match) : std::vector{match};
    parts.insert(parts.end(), files.begin(), files.end());
  }
  if (parts.empty()) throw InputError({source}, TY_TEXT("No data file has this name or matches it. Check the path."));
  return parts;
}

}  // namespace ty
