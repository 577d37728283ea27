#pragma once

// Keeps import options to the kinds of data that they apply to. What a person gives is checked. What an earlier
// release stored is not, since it took any option.

#include <string_view>

#include "engine/schema/settings.h"

namespace ty {

/// Throws InputError for an option that is set, and does not apply to the kind. An unknown kind takes any.
void check_options(const Settings& given, std::string_view kind);

/// Returns the options of a dataset or a run without those that do not apply to its kind.
Settings applicable_options(Settings stored);

}  // namespace ty
