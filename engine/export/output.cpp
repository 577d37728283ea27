#include "engine/export/output.h"

#include <unistd.h>

#include <cerrno>
#include <ranges>

#include "engine/core/error.h"
#include "engine/core/file_lock.h"

namespace ty {

fs::path output_target(const fs::path& file) {
  constexpr int kMostLinks = 40;
  std::error_code failure;
  const fs::file_status status = fs::status(file, failure);
  if (fs::is_directory(status)) throw InputError({file}, TY_TEXT("This is a folder. Name a file in it."));
  if (fs::is_other(status)) throw InputError({file}, TY_TEXT("This is not a plain file. Give the path of one."));
  if (!fs::status_known(status)) {
    throw InputError({file}, TY_TEXT("Cannot write here: {0}. Check that the folder exists, is writable and has room."),
                     failure.message());
  }
  if (fs::exists(status) && ::access(file.c_str(), W_OK) != 0 && errno == EACCES) {
    throw InputError({file}, TY_TEXT("This file is protected against writing. Choose another name."));
  }
  // The standard library does not follow a link whose target is yet to be made.
  fs::path target = fs::absolute(file);
  for (int links = 0; links < kMostLinks && fs::is_symlink(target, failure); ++links) {
    target = target.parent_path() / fs::read_symlink(target);
  }
  const fs::path settled = fs::weakly_canonical(target, failure);
  return failure ? target : settled;
}

AtomicFile& OutputFiles::add(const fs::path& file) {
  const fs::path target = output_target(file);
  if (!files_.empty()) return files_.emplace_back(target, files_.front().path());
  const FolderLock turn(target.parent_path(), kOutputPatienceSeconds);
  remove_abandoned_partials(target.parent_path());
  return files_.emplace_back(target);
}

void OutputFiles::commit(Durability durability) {
  if (files_.size() == 1) return files_.front().commit(durability);
  for (AtomicFile& file : files_) file.prepare(durability);
  const FolderLock turn(files_.front().path().parent_path(), kOutputPatienceSeconds);
  std::vector<std::pair<fs::path, fs::path>> set_aside;
  std::vector<fs::path> placed;
  std::error_code ignored;
  try {
    for (const AtomicFile& file : files_) {
      if (!fs::is_regular_file(file.path(), ignored)) continue;
      const fs::path aside = partial_name_in(file.path().parent_path());
      if (::rename(file.path().c_str(), aside.c_str()) != 0) fail_write(file.path(), errno);
      set_aside.emplace_back(aside, file.path());
    }
    for (AtomicFile& file : std::views::reverse(files_)) {
      file.commit(durability);
      placed.push_back(file.path());
    }
  } catch (const WriteError&) {
    for (const fs::path& file : placed) fs::remove(file, ignored);
    for (const auto& [aside, file] : std::views::reverse(set_aside)) fs::rename(aside, file, ignored);
    throw;
  }
  for (const auto& old : set_aside) fs::remove(old.first, ignored);
}

void write_output(const fs::path& file, std::string_view contents, Durability durability) {
  OutputFiles files;
  files.add(file).append(contents);
  files.commit(durability);
}

}  // namespace ty
