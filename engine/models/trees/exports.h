#pragma once

#include "engine/models/trees/layout.h"
#include "engine/models/trees/xgboost/booster.h"

namespace ty::trees {

/// Exports as .json or .ubj, with the names of the features, their categories and the classes.
ExportResult export_trees(Booster booster, const Layout& layout, const fs::path& file);

}  // namespace ty::trees
