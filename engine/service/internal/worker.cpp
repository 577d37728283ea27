#include "engine/service/internal/worker.h"

#include <unistd.h>

#include <algorithm>

#include "engine/core/units.h"
#include "engine/device/self_test.h"
#include "engine/runner/rank_watch.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/worker_channel.h"
#include "engine/workspace/run_owner.h"

namespace ty {
namespace {

api::SelfTest test_here(const std::vector<Device>& devices) {
  const SelfTest test = test_devices(devices);
  api::SelfTest message;
  message.set_ranks(test.ranks);
  message.set_bytes(test.bytes);
  message.set_seconds(test.seconds);
  return message;
}

api::TrainReply train_for_parent(ParentChannel& parent, const std::vector<const Family*>& families) {
  const auto abandon = [&parent](const std::exception_ptr& failure) {
    proto::WorkerReply last;
    if (!failure_is<Cancelled>(failure)) *last.mutable_failure() = failure_of(failure);
    parent.reply(last);
    ::_exit(1);
  };
  return train_here(Workspace::open(parent.request().workspace(), ModelTable(families)), parent.request().training(),
                    {.interrupt = parent.interrupt().get_token(), .abandon = abandon});
}

api::SelfTest test_for_parent(const ParentChannel& parent) {
  // A test has nothing to save, and may hang.
  const std::stop_callback leave(parent.interrupt().get_token(), [] { ::_exit(1); });
  std::vector<Device> devices;
  for (const std::string& id : parent.request().tested_devices()) devices.push_back(select_devices(id).front());
  return test_here(devices);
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
    if (!problem.empty()) Log(owner.log_file()).error(problem);
  } catch (const Error&) {
    // A run that nobody owns reads as interrupted all the same.
    return;
  }
}

}  // namespace

api::TrainReply train_in_worker(const Workspace& workspace, const RunFolder& folder, const RunSpec& spec,
                                const api::TrainRequest& request, const TrainOptions& options) {
  proto::WorkerRequest job;
  job.set_workspace(workspace.root.native());
  *job.mutable_training() = request;
  const double timeout_seconds = hang_patience_seconds(spec);
  Cursor commands;
  folder.read_orders(commands);
  Worker worker(job);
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
  const RunRecord record = folder.record();
  if (options.listener) options.listener(record);
  if (!problem.empty()) throw RankLost(problem);
  if (reply && reply->has_failure()) rethrow(reply->failure());
  api::TrainReply result = reply ? reply->trained() : api::TrainReply();
  *result.mutable_run() = to_message(record, workspace.models);
  // A worker that was stopped by force has exported nothing, which is not the same as having failed.
  result.mutable_exported();
  return result;
}

api::SelfTest test_devices_safely(const std::vector<Device>& devices, const Progress& progress,
                                  double timeout_seconds) {
  if (!devices.front().is_gpu()) return test_here(devices);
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
  if (reply->has_failure()) rethrow(reply->failure());
  return reply->tested();
}

bool is_worker(int argc, const char* const* argv) { return argc == 2 && argv[1] == kWorkerArgument; }

void serve_parent(const std::vector<const Family*>& families, const std::stop_token& interrupt) {
  ParentChannel parent;
  const std::stop_callback on_signal(interrupt, [&parent] { parent.interrupt().request_stop(); });
  proto::WorkerReply reply;
  try {
    if (parent.request().has_training()) {
      *reply.mutable_trained() = train_for_parent(parent, families);
    } else {
      *reply.mutable_tested() = test_for_parent(parent);
    }
  } catch (const std::exception&) {
    *reply.mutable_failure() = failure_of(std::current_exception());
  }
  parent.reply(reply);
}

}  // namespace ty
