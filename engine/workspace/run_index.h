#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/workspace/run_folder.h"

namespace ty {

class Database;

/// Finds runs by name. The folders are the truth: every call first makes the index agree with them.
/// Safe to use from several threads and processes; every call may block.
class RunIndex {
 public:
  struct Entry {
    fs::path folder;
    std::string name;  ///< The folder's, if its origin cannot be read.
    int64_t number = 0;
    std::string fingerprint;  ///< Empty if its origin cannot be read.
    bool trashed = false;
  };

  RunIndex(std::shared_ptr<Database> database, fs::path root);

  /// Newest first, with those in the trash.
  std::vector<Entry> entries() const;
  /// By the run's name, else by its folder's. Throws InputError.
  RunFolder find(std::string_view name) const;
  /// Throws InputError if the name is not valid or a run has it.
  void require_free(std::string_view name) const;

  /// Makes a run of the folder `draft`, whose files are synced: gives it its number and its origin, and moves it into
  /// place. An origin without a name gets a free one like `wish`.
  RunFolder publish(const fs::path& draft, RunOrigin origin, std::string_view wish);

  /// Returns the run's place in the trash. Throws InputError if the run has an owner.
  fs::path trash(std::string_view name);
  void take_from_trash(const fs::path& trashed);
  void discard(const fs::path& trashed);

 private:
  void remember(const Entry& entry) const;
  std::string key_of(const fs::path& folder) const;
  Entry in_trash(const fs::path& trashed) const;
  void move(const fs::path& from, const fs::path& to);

  std::shared_ptr<Database> database_;
  fs::path root_;
};

}  // namespace ty
