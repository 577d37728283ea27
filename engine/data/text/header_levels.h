#pragma once

// Spreadsheets and pandas write a header in several rows, with groups above the columns that they span.

#include "engine/data/text/sample.h"

namespace ty::data {

/// Joins the levels of the header that was found in row `at` into `names`, and returns the index of its last row.
size_t join_header_levels(SampleRows rows, size_t at, std::vector<std::string>& names);

}  // namespace ty::data
