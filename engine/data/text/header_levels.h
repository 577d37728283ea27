#pragma once

// Spreadsheets and pandas write a header in several rows, with groups above the columns that they span.

#include "engine/data/text/sample.h"

namespace ty::data {

/// Whether rows[0] is a level below `upper`. It takes two of three signs, since a row of data may show any one.
bool is_lower_level(const SampleRow& upper, SampleRows rows);

/// Joins the levels of the header that was found in row `at` into `names`, and returns the index of its last row.
size_t join_header_levels(SampleRows rows, size_t at, std::vector<std::string>& names);

}  // namespace ty::data
