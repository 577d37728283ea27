#pragma once

#include <optional>
#include <span>

#include "engine/data/text/sample.h"

namespace ty::data {

/// Says where the titles and the header of an edge list's first rows end.
struct Heading {
  /// The index of the first row that is an edge.
  size_t body = 0;
  /// Whether the row before that names the columns.
  bool has_header = false;
  /// It is false if the header could as well be an edge.
  bool certain = true;
};

/// Detects the titles and the header. `given` is the value of the option `header`.
Heading find_heading(std::span<const SampleRow> rows, std::optional<bool> given);

/// Whether the row names both ends, as "source target" and "to from" do.
bool names_both_ends(const SampleRow& row);

/// Whether the column holds a number in each row that fills it, and some row does.
bool holds_numbers(std::span<const SampleRow> rows, size_t column);

}  // namespace ty::data
