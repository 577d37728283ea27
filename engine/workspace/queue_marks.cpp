#include "engine/workspace/queue_marks.h"

#include <fcntl.h>

#include "engine/core/file_lock.h"
#include "engine/workspace/layout.h"

namespace ty {
namespace {

/// The bytes of the lock file up to 2^62 belong to the workspace and to its drafts.
int64_t byte_of_run(int64_t number) { return (int64_t{1} << 62) + 1 + (number & UINT32_MAX); }

}  // namespace

QueueMarks::QueueMarks(const std::filesystem::path& root) : file_(root / layout::kLockFile, O_RDWR) {}

void QueueMarks::mark(int64_t run_number) const {
  try_lock_byte(file_.number(), byte_of_run(run_number), LockKind::exclusive);
}

void QueueMarks::unmark(int64_t run_number) const {
  struct flock range = {.l_type = F_UNLCK, .l_whence = SEEK_SET, .l_start = byte_of_run(run_number), .l_len = 1};
  ::fcntl(file_.number(), F_OFD_SETLK, &range);
}

bool QueueMarks::is_marked(const std::filesystem::path& root, int64_t run_number) {
  return FileLock::is_held(root / layout::kLockFile, byte_of_run(run_number));
}

}  // namespace ty
