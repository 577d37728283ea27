#pragma once

#include "engine/models/text/columns.h"

namespace ty::text {

/// Gives every automatic setting its value. Throws InputError.
void resolve_settings(const DatasetProfile& table, TextSettings& settings);

/// Holds out rows to choose by, if the table has only a test split and the share is not set. Throws InputError.
void hold_out_for_choosing(const DatasetProfile& table, TextSettings& settings);

}  // namespace ty::text
