#pragma once

// A sweep's runs train without a refit. Once all have ended, the best is resumed with one. Whether that is still to
// come follows from the runs' files alone, so it survives a kill.

#include <optional>

#include "engine/service/internal/workspace.h"
#include "engine/service/training.pb.h"

namespace ty {

/// Returns a request to resume a run of a sweep on some of `devices`.
api::TrainRequest request_in_sweep(const RunRecord& run, const std::vector<std::string>& devices);

/// Takes all the runs of a sweep. Returns its winner if all have ended and that one still lacks its refit.
std::optional<RunRecord> winner_to_refit(const Workspace& workspace, const std::vector<RunRecord>& runs);
api::TrainRequest refit_request(const RunRecord& winner, const std::vector<std::string>& devices);

/// Returns the refit that is due now that `ended` was carried out. If the runs cannot be read it returns none, and
/// leaves it to the sweep's next resume.
std::optional<api::TrainRequest> refit_due_after(const Workspace& workspace, const api::TrainRequest& ended);

}  // namespace ty
