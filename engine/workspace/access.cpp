#include "engine/workspace/access.h"

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <optional>
#include <utility>

#include "engine/data/dispatch.h"
#include "engine/data/images/file_names.h"
#include "engine/workspace/layout.h"

namespace ty {
namespace {

constexpr mode_t kEnter = S_IXOTH;
constexpr mode_t kWrite = S_IWOTH;
constexpr mode_t kRead = S_IROTH;

std::optional<struct stat> status_of(const fs::path& path) {
  struct stat status = {};
  return ::stat(path.c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

/// All permissions of the owner, and of the group and the others if `mode` gives them that right.
mode_t those_who_may(mode_t right, mode_t mode) {
  return S_IRWXU | ((mode & (right << 3)) != 0 ? S_IRWXG : 0) | ((mode & right) != 0 ? S_IRWXO : 0);
}

/// Those whom the folder was shared with on purpose. That anyone may write to a folder like /tmp invites nobody.
mode_t invited(const fs::path& root) {
  const auto status = status_of(root);
  const mode_t mode = status ? status->st_mode : 0;
  const bool hands_down = (mode & S_ISGID) != 0 || ::getxattr(root.c_str(), "system.posix_acl_default", nullptr, 0) > 0;
  return (hands_down ? S_IRWXG : 0) | those_who_may(kWrite, mode & ((mode & S_ISVTX) != 0 ? ~S_IWOTH : ~0U));
}

mode_t access_within(const fs::path& root) {
  for (const std::string_view name : {layout::kVersionFile, layout::kDatabaseFile}) {
    if (const auto file = status_of(root / name)) return invited(root) | those_who_may(kRead, file->st_mode);
  }
  // A private folder shields all that it holds, and opening it later then shares the whole workspace.
  const auto folder = status_of(root);
  return folder && those_who_may(kEnter, folder->st_mode) == S_IRWXU ? ACCESSPERMS : invited(root);
}

/// Another group's rights say nothing about ours.
mode_t those_who_may(mode_t right, const fs::path& path) {
  const auto status = status_of(path);
  if (!status) return ACCESSPERMS;
  return those_who_may(right, status->st_gid == ::getegid() ? status->st_mode : (status->st_mode & S_IRWXO) * 9);
}

/// Of a file, or of a folder and all that lies directly in it.
mode_t readers_of(const fs::path& original, const fs::path& root) {
  std::error_code absent;
  fs::path path = fs::canonical(original, absent);
  if (absent) return ACCESSPERMS;
  mode_t readers = those_who_may(kRead, path);
  // A folder may hold millions of pictures, of which the first speak for the rest.
  int pictures_left = 4096;
  for (fs::directory_iterator entry(path, absent), end; !absent && entry != end && pictures_left > 0;
       entry.increment(absent)) {
    if (!data::is_hidden(entry->path())) readers &= those_who_may(kRead, entry->path());
    pictures_left -= data::has_picture_name(entry->path().native()) ? 1 : 0;
  }
  // A folder above both keeps people from the copy as it does from the original.
  const std::string inside = (root / "").native();
  for (path = path.parent_path(); path.has_relative_path() && !inside.starts_with((path / "").native());) {
    readers &= those_who_may(kEnter, std::exchange(path, path.parent_path()));
  }
  return readers;
}

}  // namespace

void create_workspace_root(const fs::path& root) {
  fs::path folder = fs::absolute(root).lexically_normal();
  if (!folder.has_filename()) folder = folder.parent_path();
  if (std::error_code absent; fs::is_directory(root, absent)) return;
  FileSystem::real().create_folders(folder.parent_path());
  create_folder(folder, fs::perms::owner_all);
}

fs::perms workspace_access(const fs::path& root) { return static_cast<fs::perms>(access_within(root)); }

fs::perms derived_access(const fs::path& root, const std::vector<fs::path>& originals) {
  mode_t readers = access_within(root);
  for (const fs::path& original : originals) {
    readers &= readers_of(original, root);
    for (const fs::path& match : glob_matches(original)) readers &= readers_of(match, root);
  }
  return static_cast<fs::perms>(invited(root) | readers);
}

fs::perms access_of_run(const fs::path& run_folder) {
  mode_t readers = ACCESSPERMS;
  for (fs::path folder = run_folder; folder.has_relative_path(); folder = folder.parent_path()) {
    if (const auto status = status_of(folder)) readers &= those_who_may(kEnter, status->st_mode);
  }
  return static_cast<fs::perms>(readers);
}

bool create_folder(const fs::path& folder, fs::perms most) {
  if (::mkdir(folder.c_str(), static_cast<mode_t>(most)) == 0) return true;
  if (errno != EEXIST) fail_write(folder, errno);
  return false;
}

fs::path workspace_folder(const fs::path& root, std::string_view name) {
  fs::path folder = root / name;
  if (std::error_code absent; !fs::is_directory(folder, absent)) create_folder(folder, workspace_access(root));
  return folder;
}

void restrict_access(const fs::path& path, fs::perms most) {
  std::error_code no_modes;
  fs::permissions(path, fs::perms::all & ~most, fs::perm_options::remove, no_modes);
}

}  // namespace ty
