#pragma once

// pandas writes a column of ids as floats once it has had a gap, so that one file may spell a node as 12 and as 12.0.

#include <optional>

#include "engine/core/name_index.h"
#include "engine/data/graphs/name_table.h"
#include "engine/data/read_options.h"

namespace ty::data {

/// Spells names such as 12.0 and 1.2e+01 as 12, and merges those that are then the same. Returns each old name's new
/// number, or nothing if none changed. Names with fractions may be versions or chapters: beside those it changes none,
/// and throws Question if it would have merged two.
std::vector<uint32_t> merge_float_names(NameTable& table, const fs::path& file, const ReadOptions& options);

/// Returns the digits of a whole number that is spelled as a float. Codes such as 12e3 and 007.0 are not.
std::optional<std::string> digits_of_float(std::string_view name);

/// Finds the name as it is written, else as merge_float_names() spells it.
std::optional<uint32_t> find_as_merged(const NameIndex& index, std::string_view name);

}  // namespace ty::data
