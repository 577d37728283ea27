#pragma once

#include "engine/data/dataset.h"

namespace ty::data {

/// Up to 20 bins of one width, which is whole for whole numbers.
ColumnHistogram empty_bins(float low, float high, bool whole);

/// How many of the floats with these bits fall into each bin. A NaN falls into none.
std::vector<int64_t> count_in_bins(const ColumnHistogram& bins, std::span<const uint32_t> values);

/// The 20 most frequent categories.
ColumnHistogram most_frequent(const Names& spellings, std::span<const int64_t> rows_of_code);

}  // namespace ty::data
