#pragma once

#include "engine/data/dataset.h"

namespace ty::data {

/// Returns up to 20 empty bins of one width, which is an integer if the numbers are.
ColumnHistogram empty_bins(float low, float high, bool whole);

/// Counts how many of the floats with these bits fall into each bin. A NaN falls into none.
std::vector<int64_t> count_in_bins(const ColumnHistogram& bins, std::span<const uint32_t> values);

/// Returns the histogram of the 20 most frequent categories.
ColumnHistogram most_frequent(const Names& spellings, std::span<const int64_t> rows_of_code);

/// Sets the mean lengths of a column of categories or texts.
void measure_lengths(const Names& spellings, std::span<const int64_t> rows_of_code, ColumnProfile& profile);

}  // namespace ty::data
