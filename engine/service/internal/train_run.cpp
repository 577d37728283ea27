#include "engine/service/internal/train_run.h"

#include <sys/mman.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "engine/core/descriptor.h"
#include "engine/core/units.h"
#include "engine/device/faults.h"
#include "engine/schema/common.pb.h"
#include "engine/service/internal/child_process.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/internal/results.h"
#include "engine/service/internal/slurm/in_job.h"
#include "engine/service/internal/slurm/job_file.h"
#include "engine/service/internal/slurm/jobs.h"
#include "engine/service/internal/worker.h"

namespace ty {
namespace {

/// In a row, without a new snapshot between them.
constexpr int kMostFaults = 3;

bool has_several_ranks(const RunSpec& spec, const api::TrainRequest& request) {
  try {
    return spec.settings.as<proto::CommonSettings>().ranks_per_device() > 1 ||
           select_devices(request.has_devices() ? request.devices() : spec.devices).size() > 1;
  } catch (const Error&) {
    // A finished run that is only exported needs none of its devices. Any other is refused when it is planned.
    return false;
  }
}

int64_t newest_snapshot_step(const RunFolder& folder) {
  const std::vector<SnapshotInfo> snapshots = folder.all_snapshots();
  return snapshots.empty() ? 0 : snapshots.back().header.step;
}

api::TrainReply train_through_faults(const Workspace& workspace, const RunFolder& folder, api::TrainRequest request,
                                     const TrainOptions& options) {
  const RunSpec spec = with_changes(workspace.spec_of(folder), request.changes());
  Text notice;
  try {
    return has_several_ranks(spec, request) ? train_in_worker(workspace, folder, spec, request, options)
                                            : train_here(workspace, request, options);
  } catch (const DeviceFault& fault) {
    if (options.interrupt.stop_requested()) throw;
    notice = {TY_TEXT("{0} The run went on in a fresh process."), fault};
  }
  if (cuda_is_poisoned()) GpuUse::wait_for_all();
  request.set_as_imported(true);
  for (int faults = 1;; ++faults) {
    const int64_t step = newest_snapshot_step(folder);
    try {
      api::TrainReply reply;
      *reply.add_notices() = to_message(notice);
      reply.MergeFrom(train_in_worker(workspace, folder, spec, request, options));
      return reply;
    } catch (const DeviceFault& fault) {
      if (newest_snapshot_step(folder) > step) faults = 1;
      if (faults < kMostFaults) continue;
      throw DeviceError(
          TY_TEXT("{0} It failed in fresh processes too. Check the card with nvidia-smi, then resume the run."), fault);
    }
  }
}

void write_pending_exports(Backend& backend, const RunFolder& folder, const Progress& progress,
                           api::TrainReply& reply) {
  auto pending = backend.pending_exports.with([&](auto& exports) { return exports.extract(folder.path()); });
  if (!pending) return;
  const Workspace& workspace = backend.workspace();
  const OpenedModel opened = workspace.open_model(folder, std::nullopt, progress);
  const Call call(progress, [&](const Text& notice) { *reply.add_notices() = to_message(notice); });
  for (const fs::path& file : pending.mapped()) {
    check_export(workspace, file, workspace.spec_of(folder));
    reply.mutable_exported()->MergeFrom(to_message(opened.model->export_to(file, {}, progress), call));
  }
}

}  // namespace

api::TrainReply train_run(Backend& backend, const api::TrainRequest& asked, const TrainOptions& options) {
  const Workspace& workspace = backend.workspace();
  const RunFolder folder = workspace.index.find(asked.run());
  api::TrainReply reply;
  try {
    const api::TrainRequest request = slurm::request_in_job(backend, folder, asked);
    if (auto followed = slurm::train_as_job(backend, folder, request, options)) return std::move(*followed);
    reply = request.in_process() ? train_here(workspace, request, options)
                                 : train_through_faults(workspace, folder, request, options);
    if (reply.run().status() == api::Run::FINISHED) write_pending_exports(backend, folder, {options.interrupt}, reply);
    if (auto explanation = read_explanation(folder, reply.run().step()))
      *reply.mutable_explanation() = std::move(*explanation);
  } catch (const std::exception&) {
    reply.Clear();
    *reply.mutable_failure() = failure_of(std::current_exception());
    *reply.mutable_run() = to_message(folder.record(), workspace.models);
  }
  slurm::leave_reply(folder, reply);
  return reply;
}

void train_in_background(const Workspace& workspace, const std::vector<std::string>& runs) {
  const RunFolder first = workspace.index.find(runs.at(0));
  std::vector<std::string> words = runs;
  words.insert(words.begin(), {"--json", "--workspace", workspace.root, "runs", "resume", "--as-imported", "--"});
  const auto close = [](const int* descriptor) { ::close(*descriptor); };
  const int reply = ::memfd_create("reply", MFD_CLOEXEC);
  const std::unique_ptr<const int, decltype(close)> held(&reply, close);
  ChildProcess child(words, reply, -1);
  for (const Stopwatch clock; !first.has_owner() || first.record().status != RunStatus::running;) {
    if (clock.seconds() > 60 || slurm::is_open(slurm::read_job(first).value_or(proto::StoredJob()))) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (!child.has_ended()) continue;
    const auto said = nlohmann::json::parse(read_file(descriptor_path(reply)), nullptr, false);
    const std::string error = said.is_object() ? said.value("error", "") : "";
    if (error.empty() && first.record().status == RunStatus::finished) return;
    throw Error(TY_TEXT("The training could not be moved to the background. {0}"), error);
  }
}

}  // namespace ty
