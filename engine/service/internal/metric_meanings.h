#pragma once

#include <string>

#include "engine/core/text.h"

namespace ty {

/// Says in a line what a metric measures, for a person who has never met it. It is empty for an unknown one.
Text meaning_of_metric(const std::string& key);

}  // namespace ty
