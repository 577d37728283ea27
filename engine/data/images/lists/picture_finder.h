#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "engine/data/splits.h"

namespace ty::data {

/// Finds the picture that a cell of a list names. Only one thread may use it at a time.
class PictureFinder {
 public:
  /// It looks into at most `most_folders` for pictures that do not lie where their names say.
  PictureFinder(const fs::path& list, std::optional<fs::path> root, size_t most_folders = 5000);

  /// Returns the path that the name spells, from the root or from the list.
  fs::path as_written(std::string_view name) const;
  bool is_as_written(std::string_view name) const;
  /// Whether the name leads to any picture, as it is written or by a search.
  bool finds(std::string_view name) { return is_as_written(name) || !matches(name).empty(); }
  /// Searches the folders below for a name that lacks its extension or its folder, or that has another computer's. The
  /// split and the label choose among pictures of one name. Returns as_written() if there is none, and throws Question
  /// if several remain.
  fs::path search(std::string_view name, SplitName split, std::string_view label, const Location& where);

 private:
  struct Found {
    std::string path;
    /// The split that its folders name.
    SplitName split = SplitName::none;
  };

  void index_pictures();
  std::vector<const Found*> matches(std::string_view name);

  fs::path folder_;
  std::optional<fs::path> root_;
  /// It is empty unless the list is a copy from another computer, whose absolute paths start here.
  fs::path mirror_;
  size_t most_folders_;
  bool indexed_ = false;
  std::unordered_multimap<std::string, Found> by_stem_;
  std::array<bool, 4> has_split_ = {};
};

}  // namespace ty::data
