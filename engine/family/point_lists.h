#pragma once

// The lists that every model with points has, and what lists of names share.

#include "engine/family/lists.h"

namespace ty {

/// Returns the model's own lists, followed by those of its points.
std::vector<ListKind> lists_of(const ModelInfo& model);

/// Returns the rows of the query's names, or all rows if it has none. Throws InputError.
std::vector<uint32_t> asked_rows(const Names& names, const ListQuery& query);

/// Some of the rows of a table of names, such as those of one kind of node.
struct RowsOfKind {
  /// With an empty `kind` it has all rows. Throws InputError if the names have no such kind.
  RowsOfKind(const Names& names, std::string_view kind);

  /// Leaves the kind out, if it is the same for all.
  std::string_view name_of(uint32_t row) const { return names[row].substr(prefix.size()); }

  Names names;
  std::string prefix;
  /// They are ascending.
  std::vector<uint32_t> rows;
};

/// Writes name,rank,neighbor,score. The score is a cosine, or a distance on a map.
void write_neighbors(const Points& points, const ListQuery& query, RowSink& rows, const Progress& progress);

/// Writes name,cluster, with the largest cluster as 1. Without a count, it chooses one and says so in a notice.
std::vector<Text> write_clusters(const Points& points, const ListQuery& query, RowSink& rows, const Progress& progress);

}  // namespace ty
