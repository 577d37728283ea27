#include "engine/core/atomic_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/file_lock.h"

namespace ty {
namespace {

constexpr std::string_view kPartialPrefix = ".trainyard-partial-";
constexpr const char* kAccessList = "system.posix_acl_access";

/// Copies the owner, the mode and the ACL. Where one cannot be copied, the new file ends up more private than the old.
void copy_access(const fs::path& from, const struct stat& status, int to) {
  const bool same_group =
      ::fchown(to, status.st_uid, status.st_gid) == 0 || ::fchown(to, static_cast<uid_t>(-1), status.st_gid) == 0;
  // An ACL inherited from the folder would open the file to people who could not read the old one.
  ::fremovexattr(to, kAccessList);
  ::fchmod(to, status.st_mode & (same_group ? 0777 : 0707));
  std::string list(4096, '\0');
  const ssize_t size = ::getxattr(from.c_str(), kAccessList, list.data(), list.size());
  if (size > 0 && same_group) ::fsetxattr(to, kAccessList, list.data(), size, 0);
}

}  // namespace

AtomicFile::AtomicFile(fs::path file, const fs::path& model, fs::perms most)
    : file_(std::move(file)), folder_(file_.has_parent_path() ? file_.parent_path() : ".") {
  struct stat status = {};
  const auto is_plain = [&](const fs::path& path) {
    return ::stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
  };
  const fs::path like = is_plain(file_) ? file_ : (is_plain(model) ? model : fs::path());
  const unsigned mode = like.empty() ? 0666 & static_cast<unsigned>(most) : 0600;
  opened_.emplace(folder_, O_WRONLY | O_TMPFILE, mode);
  if (opened_->failure() == 0 && ::access(descriptor_path(opened_->number()).c_str(), F_OK) == 0) {
    try_lock_byte(opened_->number(), 0, LockKind::exclusive);
  } else {
    open_named(mode);
  }
  if (!like.empty()) copy_access(like, status, opened_->number());
}

void AtomicFile::open_named(unsigned mode) {
  // The lock shows remove_abandoned_partials() that the writer is alive. That function may delete the file before it is
  // locked, and then the loop makes another.
  for (struct stat status = {}; status.st_nlink == 0;) {
    partial_ = partial_name_in(folder_);
    opened_.emplace(partial_, O_WRONLY | O_CREAT | O_EXCL, mode);
    if (opened_->failure() != 0) fail_write(file_, opened_->failure());
    if (try_lock_byte(opened_->number(), 0, LockKind::exclusive) != EAGAIN) ::stat(partial_.c_str(), &status);
  }
}

AtomicFile::~AtomicFile() {
  if (!partial_.empty()) ::unlink(partial_.c_str());
}

void AtomicFile::prepare(Durability durability) {
  if (std::exchange(prepared_, true)) return;
  const int number = opened_->number();
  if (durability == Durability::synced && ::fsync(number) != 0) fail_write(file_, errno);
  // A network file system reports a full disk only when a descriptor is closed.
  if (const int copy = ::fcntl(number, F_DUPFD_CLOEXEC, 0); copy >= 0 && ::close(copy) != 0) fail_write(file_, errno);
  if (!partial_.empty()) return;
  const fs::path name = partial_name_in(folder_);
  if (::linkat(AT_FDCWD, descriptor_path(number).c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) {
    fail_write(file_, errno);
  }
  partial_ = name;
}

void AtomicFile::commit(Durability durability) {
  prepare(durability);
  FileSystem::real().rename(partial_, file_);
  partial_.clear();
  opened_.reset();
  if (durability == Durability::synced) FileSystem::real().sync_folder(folder_);
}

fs::path partial_name_in(const fs::path& folder) { return folder / (std::string(kPartialPrefix) + random_id()); }

void remove_abandoned_partials(const fs::path& folder) {
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end; entry.increment(failure)) {
    const std::string name = entry->path().filename();
    if (!name.starts_with(kPartialPrefix) || !is_hex_id(name.substr(kPartialPrefix.size()))) continue;
    const Descriptor opened(entry->path(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
    if (try_lock_byte(opened.number(), 0, LockKind::shared) == 0) ::unlink(entry->path().c_str());
  }
}

void write_file(const fs::path& file, std::string_view contents, Durability durability) {
  AtomicFile writer(file);
  writer.append(contents);
  writer.commit(durability);
}

}  // namespace ty
