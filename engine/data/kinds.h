#pragma once

// Declares an entry for each kind of data. dataset.cpp picks among them.

#include "engine/data/dataset.h"

namespace ty::data {

struct DataKind {
  std::string_view name;
  /// These are the first eight bytes of the kind's cache file.
  std::string_view cache_mark;
  /// Whether a source of no stated kind is surely of this one. It reads little, and never throws.
  bool (*claims)(const fs::path& source, const Settings& options);
  /// The other functions do what those of the same names in dataset.h do.
  Preview (*preview)(const fs::path& source, const Settings& options);
  DatasetProfile (*import)(const fs::path& source, const Settings& options, const fs::path& cache, const Progress&);
  DatasetContents (*load)(const fs::path& cache);
};

const DataKind& images_kind();
const DataKind& table_kind();
const DataKind& triples_kind();
const DataKind& vectors_kind();

}  // namespace ty::data
