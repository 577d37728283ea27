#pragma once

#include <string>
#include <vector>

#include "engine/core/files.h"

namespace ty::data {

/// Numbers that stand beside the vectors in their table, such as a year. A map can be coloured by them.
struct SideColumns {
  std::vector<std::string> names;
  /// A row for each vector, with NaN for a gap.
  std::vector<double> values;
};

/// Takes the file in which the catalog keeps a dataset of vectors. Throws Error if it is absent or damaged.
SideColumns read_side_columns(const fs::path& cache);

}  // namespace ty::data
