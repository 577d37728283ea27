#pragma once

// What the catalog needs to know of a source beyond dataset.h.

#include "engine/data/dataset.h"

namespace ty {

/// The kind that the option `kind` states, else the first that claims the source, else "graph". It reads little.
std::string_view kind_of(const fs::path& source, const Settings& options);

/// Covers the validation and test sources too.
std::optional<std::string> source_stamp(const fs::path& source, const Settings& options);

enum class StampMatch {
  same,
  different,
  other_files,   ///< The sizes and times are the same, but a file was replaced or touched. Only reading it tells which.
  outline_only,  ///< The sizes and times are the same, and the stored stamp, of version 1, holds nothing more.
};

StampMatch compare_stamps(const std::string& stored, const std::string& now);
/// Whether it is a stamp of version 1.
bool is_outline_only(const std::string& stamp);

/// The source, any validation and test sources, and the files of names and labels beside it.
std::vector<fs::path> paths_of_source(const fs::path& source, const Settings& options);

/// The file that names the rows of an exported X.npy or X.tsv, if it is there.
std::optional<fs::path> names_beside(const fs::path& source);

/// Whether store_vectors() wrote the file. Throws InputError if it cannot be read.
bool is_stored_vectors(const fs::path& file);

/// What a path with *, ? or [ matches, in the order of the names. None for a path that exists as it is written.
std::vector<fs::path> glob_matches(const fs::path& source);

/// The value of an import option. Nothing if it is automatic, or if `options` do not offer it.
std::optional<std::string> given_option(const Settings& options, std::string_view key);

}  // namespace ty
