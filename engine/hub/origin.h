#pragma once

#include <memory>
#include <optional>

#include "engine/core/files.h"
#include "engine/core/progress.h"

namespace ty::hub {

/// Where a Repository's files come from. A file's name is a relative path that stays within the model.
class Origin {
 public:
  virtual ~Origin() = default;

  virtual std::string pinned_name() = 0;
  virtual fs::path where(const std::string& name) const = 0;
  /// Says, without the network, whether the file is on this machine.
  virtual bool is_here(const std::string& name) = 0;
  /// Returns nothing if the model lacks the file.
  virtual std::optional<int64_t> size(const std::string& name) = 0;

  /// The rest are for files that have a size().
  virtual int64_t missing_bytes(const std::string& name) = 0;
  /// Reads a part of the file without fetching the rest.
  virtual std::string read_range(const std::string& name, uint64_t offset, size_t size) = 0;
  /// Returns the path of the whole file, which has been checked if its hash is known.
  virtual fs::path fetch(const std::string& name) = 0;
};

std::unique_ptr<Origin> folder_origin(const fs::path& folder);
/// `model` is OWNER/NAME or NAME, and `revision` is a commit, a branch or a tag. Both are safe as paths.
std::unique_ptr<Origin> hub_origin(const std::string& model, const std::string& revision, const Progress& progress);

/// Does Origin::read_range() for a file on this machine.
std::string read_local_range(const fs::path& file, uint64_t offset, size_t size);

}  // namespace ty::hub
