#include "engine/service/internal/memory_data.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "engine/core/atomic_file.h"
#include "engine/core/descriptor.h"
#include "engine/service/internal/content_hash.h"
#include "engine/service/internal/uploads.h"
#include "engine/workspace/access.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/workspace_lock.h"

namespace ty {
namespace {

/// The file is the only copy once its client has ended, so it must be on the disk.
void move_durably(const fs::path& from, const fs::path& to, const Progress& progress) {
  std::error_code on_other_disk;
  fs::rename(from, to, on_other_disk);
  if (!on_other_disk) {
    if (::fsync(Descriptor(to, O_RDONLY).number()) != 0) fail_write(to, errno);
    return;
  }
  AtomicFile copy(to);
  read_in_pieces(from, 1 << 20, [&](Bytes piece) {
    progress.throw_if_cancelled();
    copy.append(piece);
  });
  copy.commit(Durability::synced);
}

}  // namespace

fs::path place_for_memory_data(const api::KeepRequest& request, const Progress& progress) {
  const std::string contents = hash_of_file(request.file(), [&](size_t) { progress.throw_if_cancelled(); });
  return fs::path("from-memory") / hash_of_text(contents + request.note()) / fs::path(request.file()).filename();
}

fs::path keep_memory_data(const Workspace& workspace, const api::KeepRequest& request, const Progress& progress) {
  // What was in a person's memory has no permissions to go by, so it is theirs alone.
  const fs::path own = workspace.root / kUploadsFolder / fmt::format("{:016x}", ::getuid());
  fs::path kept = own / place_for_memory_data(request, progress);
  if (fs::exists(kept)) return kept;

  const Draft draft(workspace.root);
  move_durably(request.file(), draft.path() / kept.filename(), progress);
  const WorkspaceLock lock(workspace.root);
  if (fs::exists(kept)) return kept;
  workspace_folder(workspace.root, kUploadsFolder);
  create_folder(own, fs::perms::owner_all);
  append_to_file(own / kOwnUploadsMark, "");
  FileSystem& files = FileSystem::real();
  files.create_folders(kept.parent_path());
  write_file(kept.parent_path() / kNoteFile, request.note());
  files.rename(draft.path() / kept.filename(), kept);
  files.sync_folder(kept.parent_path());
  return kept;
}

}  // namespace ty
