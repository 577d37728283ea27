#include "engine/service/internal/slurm/in_job.h"

#include "engine/service/devices.h"
#include "engine/service/internal/slurm/commands.h"
#include "engine/service/internal/slurm/job_file.h"
#include "engine/workspace/run_files.h"

namespace ty::slurm {
namespace {

void keep_only_devices(const RunFolder& folder) {
  JobEdit edit(folder);
  const std::string selection = edit.stored.selection();
  edit.stored.Clear();
  edit.stored.set_selection(selection);
  edit.save();
}

}  // namespace

bool is_in_job_of(const RunFolder& folder) {
  return own_job_id() != 0 && read_job(folder).value_or(proto::StoredJob()).job().id() == own_job_id();
}

api::TrainRequest request_in_job(Backend& backend, const RunFolder& folder, api::TrainRequest request) {
  if (own_job_id() == 0) return request;
  if (!is_in_job_of(folder)) {
    if (!request.has_devices() && is_slurm(devices_of(folder, backend.workspace().spec_of(folder).devices)))
      request.set_devices("auto");
    return request;
  }
  const proto::StoredJob stored = read_job(folder).value_or(proto::StoredJob());
  if (stored.stop_requested()) throw Cancelled();
  request.mutable_changes()->MergeFrom(stored.request().changes());
  if (stored.request().has_output()) *request.mutable_output() = stored.request().output();
  // The source was checked at the submission, and nobody is there to be asked if it has changed since.
  if (stored.has_request() || stored.starts() > 1) request.set_as_imported(true);
  if (!stored.exports().empty()) {
    backend.pending_exports.with(
        [&](auto& pending) { pending[folder.path()].assign(stored.exports().begin(), stored.exports().end()); });
  }
  return request;
}

void leave_reply(const RunFolder& folder, const api::TrainReply& reply) {
  if (!is_in_job_of(folder)) return;
  JobEdit edit(folder);
  *edit.stored.mutable_reply() = reply;
  edit.save();
}

void forget_other_job(const RunFolder& folder) {
  if (!read_job(folder) || is_in_job_of(folder)) return;
  if (own_job_id() == 0) return FileSystem::real().remove(folder.path() / run_files::kJob);
  keep_only_devices(folder);
}

void forget_ended_job(const RunFolder& folder) {
  if (const auto stored = read_job(folder); stored && !is_open(*stored)) keep_only_devices(folder);
}

}  // namespace ty::slurm
