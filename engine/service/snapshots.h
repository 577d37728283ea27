#pragma once

#include "engine/service/call.h"
#include "engine/service/runs.pb.h"

namespace ty {

class SnapshotService : public Service {
 public:
  using Service::Service;

  /// A newer snapshot that is out of reach gets a notice.
  virtual api::SnapshotList list(const api::RunRef& run, const Call& call = {}) const;
  /// Reads every byte of one snapshot or, without a step, of all, and checks the run's data. Damage is not thrown.
  virtual api::Verification verify(const api::RunRef& run, const Call& call = {}) const;
  virtual api::SnapshotContents inspect(const api::RunRef& snapshot, const Call& call = {}) const;
  virtual api::SnapshotComparison compare(const api::SnapshotPair& pair, const Call& call = {}) const;
  /// Returns a stopped run that stands at the snapshot. Its problem says what was skipped or set aside.
  virtual api::Run restore(const api::RestoreRequest& request, const Call& call = {}) const;
  virtual void pin(const api::PinRequest& request, const Call& call = {}) const;
  /// Refuses one that is pinned, and the last good one.
  virtual void remove(const api::RunRef& snapshot, const Call& call = {}) const;
  virtual api::Files copy_to(const api::FolderRequest& request, const Call& call = {}) const;
  /// From now on the run's snapshots go to a folder of its own inside that one, whose path is returned. An owner takes
  /// one there at once. Throws WriteError if a trial write fails.
  virtual api::Value redirect(const api::FolderRequest& request, const Call& call = {}) const;
};

}  // namespace ty
