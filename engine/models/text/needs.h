#pragma once

#include "engine/family/family.h"
#include "engine/models/text/columns.h"
#include "engine/models/text/feature_columns.h"

namespace ty::text {

Needs text_needs(const RunSpec& spec, const DatasetProfile& table, const Placement& placement);

/// Returns how many tokens a rank passes through the encoder at once. `blocks` is the plan's: if the device is too
/// small for a usual batch, it says into how many chunks that is cut.
int64_t tokens_at_once(const TextSettings& settings, const DatasetProfile& table, int ranks, int blocks);

/// Returns the share of the schedule that a refit repeats, which is at least an epoch.
double refit_share(const TextSettings& settings);

/// Adds what it takes to turn those columns of the table into numbers, and to keep the encoder.
void add_feature_needs(TextSettings encoder, const FeatureColumns& columns, const DatasetProfile& table,
                       const Device& device, Needs& needs);

}  // namespace ty::text
