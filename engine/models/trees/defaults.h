#pragma once

#include "engine/models/trees/task.h"

namespace ty::trees {

/// Fills in the automatic settings of the split and of boosting, once the task is resolved. Throws InputError.
void resolve_training(const DatasetProfile& table, TreeSettings& settings);

/// Cross-validates if the rows held out would be too few to tell runs apart, and no split is asked for. Returns
/// whether.
bool add_folds_if_small(const DatasetProfile& table, TreeSettings& settings);

/// Guesses how many rounds a resolved run takes.
double expected_rounds(const TreeSettings& settings);

}  // namespace ty::trees
