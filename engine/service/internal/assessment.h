#pragma once

#include "engine/service/evaluations.pb.h"
#include "engine/service/internal/workspace.h"

namespace ty {

/// Puts each of the run's kept evaluations into words, and finds a remedy for each of its warnings.
api::AssessmentList assessments_of(const Workspace& workspace, const RunFolder& folder);

}  // namespace ty
