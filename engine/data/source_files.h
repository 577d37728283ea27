#pragma once

// What another computer needs of this one, to read a source in the same way.

#include <string_view>
#include <vector>

#include "engine/core/progress.h"
#include "engine/data/dataset.h"

namespace ty {

struct SourceFile {
  fs::path path;
  /// If it is a link that stays within the source, this is its relative target. Any other link is followed.
  fs::path link;
  /// Only an empty folder is listed itself.
  bool is_folder = false;
};

/// Lists, sorted by path, the files of a source or of a glob, those that readers look for beside it, and the pictures
/// that it names. Hidden files are left out. `source` is absolute.
std::vector<SourceFile> files_of_source(const fs::path& source, const Settings& options = import_options(),
                                        const Progress& progress = {});

/// Returns the file of labels that lies beside a graph, such as "towns-labels.csv" for "towns.csv", or an empty path.
fs::path node_labels_beside(const fs::path& source);

/// A folder with a file of this name holds copies of another computer's files, each under its whole path.
inline constexpr std::string_view kMirrorMark = ".trainyard-mirror";
/// Returns that folder if `path` lies in one, and otherwise an empty path.
fs::path mirror_above(const fs::path& path);

}  // namespace ty
