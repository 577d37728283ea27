#include "engine/export/model_folder.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <ranges>

namespace ty {

bool names_folder(const fs::path& path) {
  std::error_code absent;
  return !path.empty() && (!path.has_extension() || fs::is_directory(path, absent));
}

fs::path description_file_of(const fs::path& folder) { return folder / "trainyard.json"; }

void check_model_folder(const fs::path& folder) {
  const fs::path whole = fs::absolute(folder), named = whole.has_filename() ? whole : whole.parent_path();
  std::error_code absent;
  const bool exists = fs::exists(named, absent);
  if (exists && !fs::is_directory(named, absent))
    throw InputError({folder}, TY_TEXT("This is a file, and the model is a folder. Choose another name."));
  const fs::path written = exists ? named : named.parent_path();
  if (!fs::is_directory(written, absent))
    throw InputError({folder}, TY_TEXT("The folder {0} does not exist. Create it, or choose another."), written);
  if (::access(written.c_str(), W_OK) != 0) {
    throw InputError({folder},
                     TY_TEXT("Cannot write here: {0}. Check that the folder exists, is writable and has room."),
                     system_message(errno));
  }
  if (!exists || fs::exists(description_file_of(named), absent)) return;
  // An export that was killed leaves hidden files and empty folders at most.
  const auto is_left_over = [&](const fs::path& entry) {
    return entry.filename().native().starts_with('.') ||
           (fs::is_directory(entry, absent) && fs::is_empty(entry, absent));
  };
  if (!std::ranges::all_of(folder_entries(named), is_left_over))
    throw InputError({folder}, TY_TEXT("This folder holds other files. Choose a new or an empty one."));
}

ModelFolder::ModelFolder(fs::path folder) : folder_(std::move(folder)), files_(std::in_place) {
  check_model_folder(folder_);
}

ModelFolder::ModelFolder(fs::path folder, std::string_view description) : ModelFolder(std::move(folder)) {
  add(description_file_of({})).append(description);
}

ModelFolder::~ModelFolder() {
  files_.reset();
  for (const fs::path& folder : std::views::reverse(made_)) ::rmdir(folder.c_str());
}

AtomicFile& ModelFolder::add(const fs::path& name) {
  const fs::path file = folder_ / name;
  if (std::error_code absent; !fs::exists(file.parent_path(), absent))
    FileSystem::real().create_folders(made_.emplace_back(file.parent_path()));
  added_.push_back(name);
  return files_->add(file);
}

ExportResult ModelFolder::commit() {
  files_->commit(Durability::cached);
  for (const char* name : {"head.safetensors", "preprocessor_config.json"}) {
    if (std::ranges::count(added_, name) == 0) FileSystem::real().remove(folder_ / name);
  }
  return {{folder_}};
}

}  // namespace ty
