#pragma once

// The three ways from a snapshot to a stopped run.

#include "engine/service/internal/workspace.h"
#include "engine/service/snapshots.pb.h"

namespace ty {

/// Makes the record that of a run which was stopped at the snapshot. The first notice becomes its problem.
void stop_at(RunRecord& record, const SnapshotHeader& header, const std::vector<Text>& notices = {});

/// Makes a new run that stands at one of a run's snapshots, and leaves that run as it is.
RunRecord branch_run(Workspace& workspace, const api::RestoreRequest& request, const Progress& progress);

/// Takes an unowned run itself back. The later snapshots are moved to a folder that the record's problem names.
RunRecord rewind_run(const RunFolder& folder, const api::RunRef& run, const Progress& progress);

/// Makes a new run of a snapshot's folder from anywhere.
RunRecord adopt_snapshot(Workspace& workspace, const fs::path& snapshot, std::string_view new_name,
                         const Progress& progress);

}  // namespace ty
