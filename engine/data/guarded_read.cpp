#include "engine/data/guarded_read.h"

#include <malloc.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>

#include "engine/core/memory.h"
#include "engine/core/memory_claim.h"
#include "engine/core/units.h"

namespace ty::data {
namespace {

using FileState = std::array<int64_t, 7>;

/// Returns zeros for what is not a plain file. The change time reveals a writer that restores the modification time.
FileState state_of(const fs::path& file) {
  struct stat facts = {};
  if (::stat(file.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) return {};
  return {static_cast<int64_t>(facts.st_dev),
          static_cast<int64_t>(facts.st_ino),
          facts.st_size,
          facts.st_mtim.tv_sec,
          facts.st_mtim.tv_nsec,
          facts.st_ctim.tv_sec,
          facts.st_ctim.tv_nsec};
}

/// By now the reader has let go of its memory, so what is free is what it could have had.
[[noreturn]] void throw_too_large(const fs::path& source, int64_t asked_bytes) {
  ::malloc_trim(0);
  const int64_t free_bytes = claimable_bytes();
  if (asked_bytes > free_bytes) {
    throw InputError(
        {source},
        TY_TEXT(
            "Reading this needs at least {0} of memory, and {1} is free. Use a part of it, close other programs, or raise the memory limit."),
        format_bytes(asked_bytes), format_bytes(free_bytes));
  }
  throw InputError(
      {source},
      TY_TEXT(
          "Reading this needs more than the {0} of memory that is free. Use a part of it, close other programs, or raise the memory limit."),
      format_bytes(free_bytes));
}

}  // namespace

void guarded_read(const fs::path& source, const std::vector<fs::path>& files, const std::function<void()>& read) {
  std::vector<FileState> states(files.size());
  std::ranges::transform(files, states.begin(), state_of);
  const auto require_unchanged = [&] {
    for (size_t at = 0; at < files.size(); ++at) {
      if (state_of(files[at]) != states[at]) throw_changed(files[at]);
    }
  };
  try {
    read();
  } catch (const OutOfMemory& lack) {
    throw_too_large(source, lack.bytes());
  } catch (const std::bad_alloc&) {
    throw_too_large(source, 0);
  } catch (const InputError&) {
    require_unchanged();
    throw;
  }
  require_unchanged();
}

DatasetProfile guarded_import(const fs::path& source, const std::vector<fs::path>& files, const fs::path& cache,
                              const std::function<DatasetProfile()>& import) {
  bool written = false;
  try {
    return guarded_read(source, files, [&] {
      DatasetProfile profile = import();
      written = true;
      return profile;
    });
  } catch (const InputError&) {
    std::error_code ignored;
    if (written) fs::remove(cache, ignored);
    throw;
  }
}

void throw_changed(const fs::path& file) {
  throw InputError({file},
                   TY_TEXT("This file changed while it was being read. Wait until it is complete, and try again."));
}

}  // namespace ty::data
