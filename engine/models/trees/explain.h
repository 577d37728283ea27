#pragma once

#include "engine/models/trees/rows.h"
#include "engine/models/trees/xgboost/booster.h"

namespace ty::trees {

/// Computes each feature's importance and SHAP values, but no curves. SHAP values are taken on evenly spread `rows`:
/// the larger the model, the fewer. The vectors that one key joins count as one feature.
Explanation explain(const Booster& booster, size_t model_bytes, const Layout& layout, const Features& features,
                    const RowList& rows);

/// A column's features: one, or the numbers of a joined vector or of a text.
struct FeatureGroup {
  std::string name;
  size_t first = 0;
  size_t count = 1;
};
std::vector<FeatureGroup> feature_groups(const Layout& layout);

/// Returns, for each row, the SHAP value of each group and then the base value. With more than two classes they are for
/// the row's predicted class.
std::vector<float> shap_values(const Booster& booster, const Layout& layout, const Features& features,
                               std::span<const uint32_t> rows);

}  // namespace ty::trees
