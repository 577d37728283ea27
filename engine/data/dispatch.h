#pragma once

// What the catalog needs to know of a source beyond dataset.h.

#include "engine/data/dataset.h"

namespace ty {

/// Returns the kind that the option `kind` states, else the first that claims the source, else "graph". It reads
/// little.
std::string_view kind_of(const fs::path& source, const Settings& options);

/// Does what source_stamp(source) does, and covers the validation and test sources that the options name.
std::optional<std::string> source_stamp(const fs::path& source, const Settings& options);

enum class StampMatch {
  same,
  different,
  other_files,   ///< The sizes and times are the same, but a file was replaced or touched. Only reading it tells which.
  outline_only,  ///< The sizes and times are the same, and the stored stamp, of version 1, holds nothing more.
};

StampMatch compare_stamps(const std::string& stored, const std::string& now);
/// Whether the stamp was stored by a workspace of version 1, and so holds no inodes or change times.
bool is_outline_only(const std::string& stamp);
/// Whether the source surely holds the bytes that it held when it had `stamp`, at that time. It reads none of them.
bool is_untouched(const fs::path& source, const Settings& options, const std::string& stamp, int64_t since_unix_ms);

/// Lists the source, any validation and test sources, and the files of names and labels beside it.
std::vector<fs::path> paths_of_source(const fs::path& source, const Settings& options);

/// Returns the file that names the rows of an exported X.npy or X.tsv, if it is there.
std::optional<fs::path> names_beside(const fs::path& source);

/// Whether store_vectors() wrote the file. Throws InputError if it cannot be read.
bool is_stored_vectors(const fs::path& file);

/// Lists what a path with *, ? or [ matches, sorted by name. A path that exists as it is written matches nothing.
std::vector<fs::path> glob_matches(const fs::path& source);

/// Returns the value of an import option, or nothing if it is automatic or `options` do not offer it.
std::optional<std::string> given_option(const Settings& options, std::string_view key);

}  // namespace ty
