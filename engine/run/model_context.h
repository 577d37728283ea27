#pragma once

#include "engine/run/family.h"
#include "engine/workspace/catalog.h"

namespace ty {

/// For a model of a run on `data`, in the workspace at `root`. It keeps copies, so it may outlive all three.
ModelContext model_context(const Catalog& catalog, const fs::path& root, const DatasetLink& data);

}  // namespace ty
