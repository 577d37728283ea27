#include "engine/workspace/workspace_lock.h"

#include <cerrno>
#include <set>

#include "engine/core/error.h"
#include "engine/workspace/access.h"
#include "engine/workspace/layout.h"

namespace ty {
namespace {

constexpr double kPatienceSeconds = 60;

thread_local std::set<fs::path> locked_roots;

}  // namespace

WorkspaceLock::WorkspaceLock(const fs::path& root) : root_(root) {
  if (locked_roots.contains(root)) return;
  lock_.emplace(root / layout::kLockFile, 0, kPatienceSeconds, 0666 & static_cast<unsigned>(workspace_access(root)));
  if (lock_->failure() == EAGAIN) {
    throw WriteError({root},
                     TY_TEXT("Another program keeps this workspace locked. If it was suspended, let it go on."));
  }
  // With no room for the lock's file nobody else holds it either, and removing something is how room is made.
  const bool is_full = lock_->failure() == ENOSPC || lock_->failure() == EDQUOT;
  if (lock_->failure() != 0 && !is_full) fail_write(root, lock_->failure());
  locked_roots.insert(root);
}

WorkspaceLock::~WorkspaceLock() {
  if (lock_) locked_roots.erase(root_);
}

}  // namespace ty
