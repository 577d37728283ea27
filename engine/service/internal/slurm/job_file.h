#pragma once

// A run's job, as its folder has it. Nothing here asks Slurm.

#include <optional>

#include "engine/core/file_lock.h"
#include "engine/service/internal/slurm/job.pb.h"
#include "engine/workspace/run_folder.h"

namespace ty::slurm {

/// Returns nothing for a run that was not last sent to Slurm.
std::optional<proto::StoredJob> read_job(const RunFolder& folder);
/// Whether the job waits or runs, as far as is known.
bool is_open(const proto::StoredJob& stored);
/// Whether the job has ended before it had done its work, and not because the run was stopped.
bool has_fallen_short(const proto::StoredJob& stored);
/// Returns the devices that the run was last sent to: Slurm's, or else `own`.
std::string devices_of(const RunFolder& folder, const std::string& own);

/// Changes the job's file, while nobody else does on any machine. Throws WriteError.
class JobEdit {
 public:
  explicit JobEdit(RunFolder folder, double patience_seconds = 120);

  /// Sets the state and the time of the change.
  void set_state(api::Run::Job::State state);
  void save() const;

  proto::StoredJob stored;

 private:
  RunFolder folder_;
  FileLock lock_;
};

/// Adds the job to a run's message, with what follows from it: the run is queued, or was interrupted for a cause.
void put_job(const RunFolder& folder, api::Run& run);

}  // namespace ty::slurm
