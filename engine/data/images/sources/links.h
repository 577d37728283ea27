#pragma once

// Detects the symbolic links to folders that would give a class the pictures of another class, or of the other split.

#include <map>
#include <vector>

#include "engine/core/files.h"

namespace ty::data {

/// Whether `path` is `folder` or lies in it, by their spellings alone.
bool lies_within(const fs::path& path, const fs::path& folder);
/// Returns the path with every link resolved, or an empty one if there is no such file.
fs::path real_path(const fs::path& path);
/// Whether a link leads to a folder on its own path, or to one that holds such a folder.
bool leads_upward(const fs::path& link);

/// Where the classes of a split lie, and the other splits.
class ClassPlaces {
 public:
  ClassPlaces() = default;
  /// Moves each of `classes` that is a link to another one, or to one of `other_splits`, into `strays`.
  ClassPlaces(std::vector<fs::path>& classes, const std::vector<fs::path>& other_splits, std::vector<fs::path>& strays);

  /// Whether `folder`, which was found within the class `own`, is a link to, into or above another's place.
  bool strays(const fs::path& folder, const fs::path& own) const;

 private:
  bool is_within_other(const fs::path& place, const fs::path& own) const;
  bool holds_other(const fs::path& place, const fs::path& own) const;

  /// The class or split that each place belongs to.
  std::map<fs::path, fs::path> owners_;
};

}  // namespace ty::data
