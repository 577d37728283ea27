#pragma once

#include "engine/models/trees/rows.h"
#include "engine/models/trees/xgboost/booster.h"

namespace ty::trees {

/// Computes each feature's importance and SHAP values, but no curves. SHAP values are taken on evenly spread `rows`:
/// the larger the model, the fewer. The vectors that one key joins count as one feature.
Explanation explain(const Booster& booster, size_t model_bytes, const Layout& layout, const Features& features,
                    const RowList& rows);

}  // namespace ty::trees
