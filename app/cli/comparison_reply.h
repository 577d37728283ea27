#pragma once

#include "app/cli/reply.h"

namespace ty::cli {

/// The runs, best first, with the settings in which they differ, and the mean and spread of those that share all but
/// their seeds.
Reply comparison_reply(const api::Comparison& comparison);

}  // namespace ty::cli
