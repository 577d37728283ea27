#pragma once

// Declares the functions that images_kind() is made of.

#include "engine/data/images/sources/source.h"
#include "engine/data/kinds.h"

namespace ty::data {

DatasetProfile import_images(const fs::path& source, const Settings& options, const fs::path& cache,
                             const Progress& progress);
Preview preview_images(const fs::path& source, const Settings& options);

/// Reads one split, and names each row that has no name by its number.
void read_split(const SplitReader& reader, const RowSink& sink);

}  // namespace ty::data
