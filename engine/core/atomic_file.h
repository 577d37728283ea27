#pragma once

#include <optional>

#include "engine/core/descriptor.h"
#include "engine/core/files.h"

namespace ty {

/// Writes beside `file` and renames on commit(), so that readers see the old contents or the new, never a part. Where
/// the file system allows it, the new contents have no name until then, so a process that is killed leaves nothing.
/// Every call throws WriteError on failure.
class AtomicFile {
 public:
  /// The new contents get the owner and the permissions of `file` or, if that is absent, of `model`. If both are
  /// absent, they get those of any new file, limited to `most`.
  explicit AtomicFile(fs::path file, const fs::path& model = {}, fs::perms most = fs::perms::all);
  /// Removes the new contents unless they were committed.
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  const fs::path& path() const { return file_; }
  /// Each call is a system call, so pass large pieces.
  void append(Bytes bytes) { write_all(opened_->number(), file_, bytes); }
  void append(std::string_view text) { append(bytes_of(text)); }
  /// Does all of commit() that needs room on the disk, and leaves `file` as it is.
  void prepare(Durability durability);
  void commit(Durability durability = Durability::synced);

 private:
  void open_named(unsigned mode);

  fs::path file_;
  fs::path folder_;
  fs::path partial_;  ///< It is empty while the new contents have no name.
  std::optional<Descriptor> opened_;
  bool prepared_ = false;
};

/// Returns an unused name in `folder`, of the sort that remove_abandoned_partials() clears away.
fs::path partial_name_in(const fs::path& folder);

/// Removes what the AtomicFiles of dead processes left in `folder`. Never throws.
void remove_abandoned_partials(const fs::path& folder);

}  // namespace ty
