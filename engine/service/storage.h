#pragma once

#include "engine/service/call.h"
#include "engine/service/machine.pb.h"

namespace ty {

/// The workspace as a whole.
class StorageService : public Service {
 public:
  using Service::Service;

  /// Where it is, or would be. It touches no file.
  api::Value root() const;
  /// Returns its path. Whichever request comes first opens or creates it, with a notice if it had to be repaired.
  api::Value open(const Call& call = {}) const;
  api::DiskUse disk_use(const Call& call = {}) const;
  /// Deletes removed runs, what killed processes left, and the copies of data that nothing needs.
  api::CleanUp clean_up(const api::CleanUpRequest& request, const Call& call = {}) const;
  /// For a bug report, in English. It holds no data, and the home folder stands as "~".
  api::Value diagnostics(const Call& call = {}) const;
};

}  // namespace ty
