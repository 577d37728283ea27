#pragma once

// Which rows are trained on. In every list, the rows of a group stand together.

#include "engine/models/trees/rows.h"

namespace ty::trees {

/// Throws InputError if rows are too few.
TableSplit split_rows(const TreeSettings& settings, const Table& table, const Targets& targets, uint64_t seed);

/// Lists the rows that have a label.
RowList labelled_rows(const Targets& targets);

/// Draws one row from each of `count` equal stretches, or returns all rows if there are no more than that.
RowList sample_rows(std::span<const uint32_t> rows, size_t count, uint64_t seed);

/// Cuts rows into that many runs of about equal length, or fewer, and never inside a group.
std::vector<std::span<const uint32_t>> cut_rows(std::span<const uint32_t> rows, const Targets& targets, size_t parts);

}  // namespace ty::trees
