#pragma once

#include "engine/data/dataset.h"

namespace ty::data {

/// Warns if a column's spellings hint that it was not read as it was meant.
void warn_of_spellings(const ColumnProfile& column, const Names& spellings, std::vector<Text>& warnings);

}  // namespace ty::data
