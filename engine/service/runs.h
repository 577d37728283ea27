#pragma once

#include <functional>

#include "engine/service/call.h"
#include "engine/service/runs.pb.h"

namespace ty {

/// Each call gives what is new since the last. It may block, and one thread at a time makes it.
using RunStream = std::function<api::RunUpdate(const Progress&)>;

/// Looks at runs, and removes them.
class RunService : public Service {
 public:
  using Service::Service;

  /// Those that match `search`, as run_matches() has it.
  virtual api::RunList list(const api::Value& search = {}, const Call& call = {}) const;
  virtual api::RunDetails show(const api::RunRef& run, const Call& call = {}) const;
  /// Follows a run, whoever owns it. It returns at once, unless the log is to be read from now on. The stream must not
  /// outlive the services.
  virtual RunStream watch(const api::WatchRequest& request) const;
  /// Throws InputError for a metric that none of the runs has.
  virtual api::Comparison compare(const api::CompareRequest& request, const Call& call = {}) const;
  /// No edit undoes another. A tag is kept once, and commas separate tags.
  virtual api::Run edit_notes(const api::NotesEdit& edit, const Call& call = {}) const;
  /// Refuses a run that has an owner. The old name goes on leading to the run, with a notice, if another run reads it
  /// or a queue or a script may yet train it.
  virtual api::Run rename(const api::RenameRunRequest& request, const Call& call = {}) const;
  /// Refuses a run that has an owner. Returns its place in the trash, if it went there.
  virtual api::Value remove(const api::RemoveRunRequest& request, const Call& call = {}) const;
  virtual void take_from_trash(const api::Value& place, const Call& call = {}) const;
  /// Deletes a run in the trash for good.
  virtual void discard(const api::Value& place, const Call& call = {}) const;
};

}  // namespace ty
