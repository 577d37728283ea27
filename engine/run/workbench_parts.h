#pragma once

// Private to the Workbench's source files.

#include "engine/run/model_table.h"
#include "engine/run/workbench.h"
#include "engine/workspace/run_index.h"

namespace ty {

struct Workbench::Parts {
  fs::path root;
  ModelTable models;
  Catalog catalog;
  RunIndex runs;

  /// From the catalog, or from a run on the same data.
  DatasetProfile profile_of(const DatasetLink& link) const;
  RunSpec spec_of(const RunFolder& folder) const;
};

}  // namespace ty
