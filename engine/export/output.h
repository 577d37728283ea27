#pragma once

// Writes files at paths that a person chose.

#include <list>

#include "engine/core/atomic_file.h"

namespace ty {

/// An output waits this long for the lock on its folder.
inline constexpr double kOutputPatienceSeconds = 0.3;

/// Returns the absolute path of the file that writing to `file` fills: a link is followed, and so stays a link. Throws
/// InputError if that is a folder, a pipe or a device, or is protected against writing.
fs::path output_target(const fs::path& file);

/// The files of one result. They replace the old ones all together, or not at all.
class OutputFiles {
 public:
  /// A file that is replaced keeps its permissions, and a new one gets those of the first. Throws InputError or
  /// WriteError.
  AtomicFile& add(const fs::path& file);
  /// After a failure the old files are as they were. A process that is killed in here may leave some files absent, the
  /// first among them, but never old ones beside new ones.
  void commit(Durability durability = Durability::synced);

 private:
  std::list<AtomicFile> files_;
};

/// Writes a result of one file.
void write_output(const fs::path& file, std::string_view contents, Durability durability = Durability::synced);

}  // namespace ty
