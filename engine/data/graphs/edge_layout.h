#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/data/headings.h"
#include "engine/data/read_options.h"
#include "engine/data/text/dialect.h"

namespace ty::data {

/// How one edge list is laid out. Columns count from 0.
struct EdgeLayout : Dialect {
  size_t source = 0;
  size_t target = 1;
  std::optional<size_t> weight;
  std::optional<bool> decimal_comma;
  /// Rows may differ in width, because the options leave no doubt about what to take from them.
  bool uneven = false;

  Headings headings(const Source& of) const { return {of.file, header, width}; }
};

/// Whether the headings name both ends, as "source target" and "to from" do.
bool names_both_ends(const std::vector<std::string>& header);

/// Returns a layout with its dialect, and the first two columns as the ends. It never throws.
EdgeLayout outline(const Source& source, const ReadOptions& options);

/// Chooses the columns. Throws InputError if an option names one that is not there.
void choose_columns(EdgeLayout& layout, const Source& source, const ReadOptions& options);

/// Runs outline() and choose_columns() on the source's first rows.
EdgeLayout detect_layout(const Source& source, const ReadOptions& options);

}  // namespace ty::data
