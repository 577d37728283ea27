#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/workspace/run_folder.h"

namespace ty {

class Database;

/// Refuses to remove a run, because that would delete pinned snapshots.
class HasPinnedSnapshots : public InputError {
  using InputError::InputError;
};

enum class PinnedSnapshots { refuse, remove };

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
    std::vector<std::string> former_names;  ///< Those that still lead to it. No other run can take them.

    bool answers_to(std::string_view wanted) const;
  };

  RunIndex(std::shared_ptr<Database> database, fs::path root);

  /// Lists the runs newest first, including those in the trash.
  std::vector<Entry> entries() const;
  /// By the run's name or a former one, else by its folder's. Throws InputError.
  RunFolder find(std::string_view name) const;
  /// Throws InputError if the name is not valid or a run has it.
  void require_free(std::string_view name) const;

  /// Makes a run of the folder `draft`, whose files are synced: gives it its number and its origin, and moves it into
  /// place. An origin without a name gets a free one like `wish`.
  RunFolder publish(const fs::path& draft, RunOrigin origin, std::string_view wish);
  /// Publishes the folders 0, 1 ... in `draft`, each under a free name like its origin's. They become runs all
  /// together, even if the process is killed. Returns their names.
  std::vector<std::string> publish_all(const fs::path& draft, std::vector<RunOrigin> origins);

  /// Of the run's present and former names, those for which `is_needed` holds go on leading to it. Its folder keeps its
  /// name. Throws InputError if the run has an owner, or the name is taken.
  Entry rename(std::string_view name, std::string_view to, const std::function<bool(const std::string&)>& is_needed);

  /// The next two throw InputError if the run has an owner, and HasPinnedSnapshots.
  /// Deletes the run for good. It works on a full disk.
  void remove(std::string_view name, PinnedSnapshots pinned);
  /// Returns the run's place in the trash.
  fs::path trash(std::string_view name, PinnedSnapshots pinned);
  void take_from_trash(const fs::path& trashed);
  /// Does nothing if a clean-up has been there first.
  void discard(const fs::path& trashed);

 private:
  void remember(const Entry& entry) const;
  void forget(const fs::path& folder) const;
  std::string key_of(const fs::path& folder) const;
  /// Lists a folder of runs, after finishing what a killed process left half done there.
  std::vector<fs::path> settled_entries(const fs::path& place) const;
  /// Gives the origin the next number, writes it into the draft, and returns the name of the run's folder.
  std::string number(const fs::path& draft, RunOrigin& origin, int64_t& last_number) const;
  int64_t last_number(const std::vector<Entry>& entries) const;
  std::optional<Entry> in_trash(const fs::path& trashed) const;

  std::shared_ptr<Database> database_;
  fs::path root_;
};

}  // namespace ty
