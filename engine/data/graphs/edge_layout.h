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
  /// This column marks rows as edges, or as pairs that are none.
  std::optional<size_t> truth;
  /// Rows that lack a name are left out and counted. Otherwise they are errors.
  bool skips_unnamed = false;
  /// These two are only passed over.
  std::optional<size_t> time;
  std::optional<size_t> index;
  std::optional<bool> decimal_comma;
  bool has_count_line = false;
  /// Rows may differ in width, because the options leave no doubt about what to take from them.
  bool uneven = false;

  Headings headings(const Source& of) const { return {of.file, header, width}; }
};

/// Accepts a date, and the seconds or milliseconds from 1970 to a day between 1990 and 2100.
bool is_time(std::string_view cell);

/// Whether the headings name both ends, as "source target" and "to from" do.
bool names_both_ends(const std::vector<std::string>& header);

/// Returns a layout with its dialect, and the first two columns as the ends. It never throws.
EdgeLayout outline(const Source& source, const ReadOptions& options);

/// Throws InputError if the rows are tuples or lists as Python prints them.
void require_no_brackets(const Source& source, const Dialect& dialect);

/// Chooses the columns. Throws InputError if an option names one that is not there.
void choose_columns(EdgeLayout& layout, const Source& source, const ReadOptions& options);

/// Runs outline() and choose_columns(), and skips a line of counts.
EdgeLayout detect_layout(const Source& source, const ReadOptions& options);

}  // namespace ty::data
