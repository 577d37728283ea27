#pragma once

#include "engine/family/check/findings.h"
#include "engine/service/checks.h"

namespace ty {

/// Fills in the tables, which keep both arguments alive. The samples' vectors are not needed.
DataFindings tables_of_findings(OwnSamples samples, Findings findings);

}  // namespace ty
