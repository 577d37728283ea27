#pragma once

#include "engine/models/text/columns.h"

namespace ty::text {

/// Gives every automatic setting its value. Throws InputError.
void resolve_settings(const DatasetProfile& table, TextSettings& settings);

}  // namespace ty::text
