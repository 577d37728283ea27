#include "engine/run/worker.h"

#include <unistd.h>

#include "engine/core/units.h"
#include "engine/run/rank_watch.h"
#include "engine/run/workbench_parts.h"
#include "engine/run/worker_channel.h"
#include "engine/workspace/run_owner.h"

namespace ty {
namespace {

proto::WorkerRequest training_request(const fs::path& workspace, const std::string& run, const TrainOptions& options) {
  proto::WorkerRequest request;
  proto::WorkerRequest::Training& training = *request.mutable_training();
  training.set_workspace(workspace.native());
  training.set_run(run);
  for (const std::string& change : options.changes) training.add_changes(change);
  if (options.devices) training.set_devices(*options.devices);
  training.set_as_imported(options.as_imported);
  training.set_export_to(options.export_to.native());
  training.set_layer(options.export_options.layer);
  training.set_escape_formulas(options.export_options.escape_formulas);
  return request;
}

void train_for_parent(ParentChannel& parent, const std::vector<const Family*>& families, proto::WorkerReply& reply) {
  const proto::WorkerRequest::Training& training = parent.request().training();
  const TrainOptions options{
      .interrupt = parent.interrupt().get_token(),
      .changes = {training.changes().begin(), training.changes().end()},
      .devices = training.has_devices() ? std::optional(training.devices()) : std::nullopt,
      .as_imported = training.as_imported(),
      .export_to = training.export_to(),
      .export_options = {.escape_formulas = training.escape_formulas(), .layer = training.layer()},
      .abandon = [&parent](const std::exception_ptr& failure) {
        proto::WorkerReply last;
        if (!failure_is<Cancelled>(failure)) store_failure(failure, last);
        parent.reply(last);
        ::_exit(1);
      }};
  const TrainResult result = Workbench(training.workspace(), families).train(training.run(), options);
  for (const fs::path& file : result.exported.files) reply.add_files(file.native());
  for (const Text& notice : result.notices) store_text(notice, *reply.add_notices());
  for (const Text& notice : result.exported.notices) store_text(notice, *reply.add_export_notices());
}

void test_for_parent(const ParentChannel& parent, proto::WorkerReply& reply) {
  // A test has nothing to save, and may hang.
  const std::stop_callback leave(parent.interrupt().get_token(), [] { ::_exit(1); });
  std::vector<Device> devices;
  for (const std::string& id : parent.request().tested_devices()) devices.push_back(select_devices(id).front());
  const SelfTest test = test_devices(devices);
  reply.set_tested_bytes(test.bytes);
  reply.set_tested_seconds(test.seconds);
}

/// Writes the status that a worker which died, or was killed, could not.
void record_death(const RunFolder& folder, RunStatus status, const Text& problem) {
  try {
    RunRecord record = folder.record();
    if (record.status != RunStatus::interrupted) return;
    RunOwner owner(folder, record.name);
    record.status = status;
    record.problem = problem;
    owner.write_record(record);
    if (!problem.empty()) Log(owner.log_file(), false).error(problem);
  } catch (const Error&) {
    // A run that nobody owns reads as interrupted all the same.
    return;
  }
}

}  // namespace

TrainResult train_in_worker(const Workbench& workbench, const std::string& run, const TrainOptions& options) {
  const RunFolder folder = workbench.run_folder(run);
  const RunSpec spec = with_changes(workbench.run_spec(run), options.changes);
  const double timeout_seconds = hang_patience_seconds(spec);
  Cursor commands;
  folder.read_orders(commands);
  Worker worker(training_request(workbench.root(), run, options));
  bool interrupted = false;
  bool stopped = false;
  const auto is_silent = [&] {
    return worker.silent_seconds() > (interrupted || stopped ? kStopPatienceSeconds : timeout_seconds);
  };
  while (!worker.is_done() && !is_silent()) {
    if (options.interrupt.stop_requested() && !std::exchange(interrupted, true)) worker.interrupt();
    stopped |= std::ranges::count(folder.read_orders(commands), RunCommand::stop, &RunOrder::command) > 0;
    if (options.listener && folder.has_owner()) options.listener(folder.record());
  }
  const bool hung = is_silent();
  const std::optional<proto::WorkerReply> reply = worker.finish();
  Text problem;
  if (!reply && !interrupted && !stopped) {
    const Text silence{TY_TEXT("The process that trains this run has not answered for {0}."),
                       format_seconds(timeout_seconds)};
    problem =
        hung ? Text(Pattern{"{0} {1}"}, silence, hang_advice())
             : Text(TY_TEXT("The process that trained this run has died. Resume the run to go on from its snapshot."));
  }
  if (!reply) record_death(folder, stopped ? RunStatus::stopped : RunStatus::interrupted, problem);
  TrainResult result{folder.record()};
  if (options.listener) options.listener(result.record);
  if (!problem.empty()) throw RankLost(problem);
  if (!reply) return result;
  rethrow_failure(*reply);
  result.exported.files.assign(reply->files().begin(), reply->files().end());
  for (const auto& notice : reply->notices()) result.notices.push_back(load_text(notice));
  for (const auto& notice : reply->export_notices()) result.exported.notices.push_back(load_text(notice));
  return result;
}

SelfTest test_devices_safely(const std::vector<Device>& devices, const Progress& progress, double timeout_seconds) {
  if (!devices.front().is_gpu()) return test_devices(devices);
  proto::WorkerRequest request;
  for (const Device& device : devices) request.add_tested_devices(device.id());
  Worker worker(request);
  for (const Stopwatch clock; !worker.is_done() && clock.seconds() < timeout_seconds;) progress.throw_if_cancelled();
  const std::optional<proto::WorkerReply> reply = worker.finish();
  if (!reply) {
    throw DeviceError(
        TY_TEXT(
            "The sum did not come back within {0}. Do not train on this set. If NCCL_P2P_DISABLE=1 cures it, peer access is at fault."),
        format_seconds(timeout_seconds));
  }
  rethrow_failure(*reply);
  return {static_cast<int>(devices.size()), reply->tested_bytes(), reply->tested_seconds()};
}

bool is_worker(int argc, const char* const* argv) { return argc == 2 && argv[1] == kWorkerArgument; }

void serve_parent(const std::vector<const Family*>& families, const std::stop_token& interrupt) {
  ParentChannel parent;
  const std::stop_callback on_signal(interrupt, [&parent] { parent.interrupt().request_stop(); });
  proto::WorkerReply reply;
  try {
    parent.request().has_training() ? train_for_parent(parent, families, reply) : test_for_parent(parent, reply);
  } catch (const std::exception&) {
    store_failure(std::current_exception(), reply);
  }
  parent.reply(reply);
}

}  // namespace ty
