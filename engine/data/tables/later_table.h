#pragma once

#include "engine/data/dataset.h"

namespace ty {

/// Imports a table for a trained model. All its rows count, in the file's order, and what the training table settled
/// holds for it: which columns are categories or dates, the order of day and month, and the decimal mark.
DatasetProfile import_later_table(DataFile file, const DatasetProfile& trained, const fs::path& cache,
                                  const Progress& progress);

}  // namespace ty
