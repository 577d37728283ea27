#pragma once

#include <optional>
#include <span>

#include "engine/data/text/sample.h"

namespace ty::data {

/// Where an edge list's sample stops being titles and a header.
struct Heading {
  /// The index of the first row that is an edge.
  size_t body = 0;
  /// Whether the row before that names the columns.
  bool has_header = false;
  /// False if the header could as well be an edge.
  bool certain = true;
};

/// `given` is the header option.
Heading find_heading(std::span<const SampleRow> rows, std::optional<bool> given);

/// As "source target" or "to from".
bool names_both_ends(const SampleRow& row);

/// Whether the column holds a number in each row that fills it, and some row does.
bool holds_numbers(std::span<const SampleRow> rows, size_t column);

}  // namespace ty::data
