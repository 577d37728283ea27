#pragma once

#include "engine/core/files.h"
#include "engine/core/progress.h"
#include "engine/service/sample_table.h"

namespace ty {

/// Reads the CSV that Model::predict() wrote without escaping formulas. The table does not need the file afterwards.
SampleTable read_predictions(const fs::path& file, const Progress& progress);

}  // namespace ty
