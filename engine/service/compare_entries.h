#pragma once

#include "engine/service/messages.h"

namespace ty {

/// Compares runs that were read from several workspaces, as RunService::compare() does those of one. Their names must
/// differ. Throws InputError for a metric that none of them has.
api::Comparison compare_entries(const std::vector<api::Comparison::Entry>& entries, std::string_view metric);

}  // namespace ty
