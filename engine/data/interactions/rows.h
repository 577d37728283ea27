#pragma once

// Reads rows of a user, an item and perhaps a value and a time, as the edges of a list.

#include "engine/data/graphs/edges.h"
#include "engine/data/interactions.h"
#include "engine/data/interactions/layout.h"

namespace ty::data {

struct InteractionRows {
  /// Its edges lead from a user to an item, in the files' order, and their weights are the values. A user and an item
  /// of the same name are still one node here.
  ParsedGraph graph;
  /// The layout of the first part that has rows.
  EdgeLayout layout;
};

/// Opens a file of any format as text. Throws InputError.
Source open_interactions(const fs::path& file, const ReadOptions& options, const Progress& progress,
                         size_t limit_bytes = SIZE_MAX);

/// Throws InputError, also if there is no row. Call it within a guarded_read().
InteractionRows read_interaction_rows(const fs::path& source, std::span<const Source> parts,
                                      const InteractionOptions& options, const Progress& progress);
InteractionRows read_interaction_files(const fs::path& source, const std::vector<fs::path>& files,
                                       const InteractionOptions& options, const Progress& progress);

/// Tells ratings from counts, by the heading or else by the values.
ValueKind likely_value_kind(const InteractionRows& rows);

/// Makes one entry of the rows of each pair: the latest rating, or the sum of the counts. Without values, rows that
/// repeat are counted.
Interactions gather_interactions(InteractionRows rows, ValueKind kind, const Progress& progress);

}  // namespace ty::data
