#pragma once

// Detects the layout of a delimited file of triples.

#include "engine/core/name_index.h"
#include "engine/data/text/dialect.h"
#include "engine/data/triples/rows.h"

namespace ty::data {

struct TripleLayout : Dialect {
  TripleOrder order = {0, 1, 2};
  /// This column marks each row as a fact, or as false.
  std::optional<size_t> truth;
  /// As in OpenKE's files, the first line counts the triples.
  bool has_count_line = false;
  /// The header or the values leave no doubt that these are triples and not edges.
  bool certain = false;
};

/// Finds the separator, the titles and the header. Throws InputError.
TripleLayout outline_triples(const Source& source, const Settings& options);

/// Whether the rows are numbers that neither a header nor a line of counts marks as triples.
bool has_bare_numbers(const TripleLayout& layout);

/// Decides which column has which role: by the options, else the header, else `earlier`, else the values. Throws
/// InputError.
void order_columns(TripleLayout& layout, const Source& source, const Settings& options,
                   const std::optional<TripleOrder>& earlier = {}, const NameIndex* relations = nullptr);

/// Returns how many rows it left out because they are marked as false.
int64_t read_delimited_triples(const Source& source, const TripleLayout& layout, const TakeTriple& take);

}  // namespace ty::data
