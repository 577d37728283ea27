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

}  // namespace ty
