#include "engine/core/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <thread>

#include "engine/core/units.h"

namespace ty {
namespace {

struct flock byte_range(int64_t byte, int type) {
  return {.l_type = static_cast<short>(type), .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

/// Repeats an attempt for as long as it returns EAGAIN, and returns its last result.
template <class Attempt>
int keep_trying(double patience_seconds, const Attempt& attempt) {
  for (const Stopwatch clock;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
    if (const int code = attempt(); code != EAGAIN || clock.seconds() >= patience_seconds) return code;
  }
}

}  // namespace

int try_lock_byte(int descriptor, int64_t byte, LockKind kind) {
  struct flock range = byte_range(byte, kind == LockKind::shared ? F_RDLCK : F_WRLCK);
  if (::fcntl(descriptor, F_OFD_SETLK, &range) == 0) return 0;
  return errno == EACCES ? EAGAIN : errno;
}

FileLock::FileLock(const std::filesystem::path& file, int64_t byte, double patience_seconds, unsigned mode)
    : file_(file, O_RDWR | O_CREAT, mode), byte_(byte), failure_(file_.failure()) {
  if (failure_ != 0) return;
  failure_ =
      keep_trying(patience_seconds, [this] { return try_lock_byte(file_.number(), byte_, LockKind::exclusive); });
}

FileLock::~FileLock() {
  // Closing alone would leave the lock with a child process that shares the descriptor.
  struct flock range = byte_range(byte_, F_UNLCK);
  ::fcntl(file_.number(), F_OFD_SETLK, &range);
}

bool FileLock::is_held(const std::filesystem::path& file, int64_t byte) {
  const Descriptor opened(file, O_RDONLY);
  struct flock range = byte_range(byte, F_RDLCK);
  return ::fcntl(opened.number(), F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

FolderLock::FolderLock(const std::filesystem::path& folder, double patience_seconds)
    : folder_(folder, O_RDONLY | O_DIRECTORY) {
  keep_trying(patience_seconds, [this] { return ::flock(folder_.number(), LOCK_EX | LOCK_NB) == 0 ? 0 : errno; });
}

FolderLock::~FolderLock() { ::flock(folder_.number(), LOCK_UN); }

}  // namespace ty
