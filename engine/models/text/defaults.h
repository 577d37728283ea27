#pragma once

#include "engine/family/guide.h"
#include "engine/models/text/columns.h"

namespace ty::text {

/// Gives every automatic setting its value. Throws InputError.
void resolve_settings(const DatasetProfile& table, TextSettings& settings);

/// These two are the family's part as a Guide.
DataUse text_data_use(const DatasetProfile& table, TextSettings settings);
std::vector<GoalOffer> text_goals(const DatasetProfile& table);

/// Holds out rows to choose by, if the table has only a test split and the share is not set. Throws InputError.
void hold_out_for_choosing(const DatasetProfile& table, TextSettings& settings);

}  // namespace ty::text
