#include "engine/workspace/draft.h"

#include <fmt/format.h>

#include <chrono>
#include <random>

#include "engine/core/error.h"

namespace ty {

Draft::Draft(const fs::path& root) {
  const fs::path drafts = root / "drafts";
  const auto long_ago = fs::file_time_type::clock::now() - std::chrono::days(2);
  for (const fs::path& other : folder_entries(drafts)) {
    std::error_code failure;
    if (fs::last_write_time(other, failure) < long_ago && !failure) fs::remove_all(other, failure);
  }
  std::random_device random;
  path_ = drafts / fmt::format("{:08x}{:08x}", random(), random());
  FileSystem::real().create_folders(path_);
}

Draft::~Draft() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::vector<fs::path> folder_entries(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code failure;
  for (fs::directory_iterator at(folder, failure); at != fs::directory_iterator(); at.increment(failure)) {
    entries.push_back(*at);
  }
  if (!failure || failure == std::errc::no_such_file_or_directory) return entries;
  throw Error({folder}, TY_TEXT("This folder cannot be read: {0}. Check its permissions."), failure.message());
}

}  // namespace ty
