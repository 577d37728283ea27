#include "engine/workspace/run_owner.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <thread>
#include <utility>

#include "engine/core/error.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/line_file.h"
#include "engine/workspace/run_files.h"

namespace ty {
namespace {

/// Returns an errno value. An owner lets go a moment after its last status shows, so this waits a little.
int take_lock(int descriptor) {
  for (int attempt = 0; attempt < 100; ++attempt) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (::fcntl(descriptor, F_OFD_SETLK, &whole) == 0) return 0;
    if (errno != EAGAIN && errno != EACCES) return errno;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return EAGAIN;
}

Cursor end_of_lines(const fs::path& file) {
  Cursor cursor;
  read_whole_lines(file, cursor.offset);
  return cursor;
}

}  // namespace

RunLock::RunLock(const fs::path& folder, std::string_view name)
    : descriptor_(::open((folder / run_files::kLock).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  const int code = descriptor_ < 0 ? errno : take_lock(descriptor_);
  if (code == 0) return;
  if (descriptor_ >= 0) ::close(descriptor_);
  if (code == EAGAIN) throw InputError(TY_TEXT("The run \"{0}\" is being trained now. Stop it first."), name);
  throw WriteError({folder},
                   TY_TEXT("The run cannot be locked: {0}. It needs a writable folder on a file system with locks."),
                   system_message(code));
}

RunLock::~RunLock() {
  // Closing alone would leave the lock with a child process that shares the descriptor.
  struct flock whole = {.l_type = F_UNLCK, .l_whence = SEEK_SET};
  ::fcntl(descriptor_, F_OFD_SETLK, &whole);
  ::close(descriptor_);
}

bool RunLock::is_held(const fs::path& folder) {
  const int descriptor = ::open((folder / run_files::kLock).c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  struct flock whole = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
  const bool held = ::fcntl(descriptor, F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
  ::close(descriptor);
  return held;
}

RunOwner::RunOwner(RunFolder folder, std::string_view name)
    : folder_(std::move(folder)),
      commands_(end_of_lines(folder_.path() / run_files::kCommands)),
      lock_(folder_.path(), name) {
  drop_torn_line(folder_.path() / run_files::kMetrics);
  drop_torn_line(log_file());
  for (const fs::path& file : folder_entries(folder_.path())) {
    if (file.extension().string().starts_with(".partial-")) FileSystem::real().remove(file);
  }
}

fs::path RunOwner::log_file() const { return folder_.path() / run_files::kLog; }

void RunOwner::write_record(const RunRecord& record) {
  write_file(folder_.path() / run_files::kStatus, run_files::encode_status(record), Durability::cached);
}

void RunOwner::write_points(const std::vector<MetricPoint>& points) {
  if (points.empty()) return;
  const fs::path file = folder_.path() / run_files::kMetrics;
  if (std::exchange(last_append_failed_, true)) drop_torn_line(file);
  std::error_code absent;
  std::string lines(fs::is_empty(file, absent) || absent ? run_files::kMetricsHeader : "");
  for (const MetricPoint& point : points) lines += run_files::encode_point(point);
  append_lines(file, lines);
  last_append_failed_ = false;
}

std::vector<RunCommand> RunOwner::take_commands() {
  std::vector<RunCommand> commands;
  const std::string text = read_whole_lines(folder_.path() / run_files::kCommands, commands_.offset);
  for (std::string_view lines = text; !lines.empty();) {
    if (const auto command = run_files::decode_command(take_line(lines))) commands.push_back(*command);
  }
  return commands;
}

}  // namespace ty
