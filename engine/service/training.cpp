#include "engine/service/training.h"

#include <algorithm>
#include <chrono>
#include <set>

#include "engine/family/guide.h"
#include "engine/service/devices.h"
#include "engine/service/internal/bases.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/find_data.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/internal/slurm/in_job.h"
#include "engine/service/internal/slurm/jobs.h"
#include "engine/service/internal/slurm/partitions.h"
#include "engine/service/internal/sweep_winner.h"
#include "engine/service/internal/train_run.h"
#include "engine/workspace/naming.h"

namespace ty {
namespace {

/// Returns what the dataset's goal sets for the model, such as the labels that lie beside it.
std::vector<std::string> goal_assignments(const Workspace& workspace, const RunSpec& spec,
                                          const DatasetRecord& dataset) {
  const auto* guide = dynamic_cast<const Guide*>(&workspace.family_of(spec));
  if (guide == nullptr) return {};
  const std::vector<GoalOffer> offers = guide->goals(dataset.source, dataset.profile);
  const auto found = std::ranges::find(offers, spec.model, &GoalOffer::model);
  return found == offers.end() ? std::vector<std::string>() : found->assignments;
}

/// Moves the spec to another dataset. What its own goal has set gives way to what the other's sets.
RunSpec moved_to(const Workspace& workspace, RunSpec spec, const std::string& name) {
  if (name == spec.dataset.name) return spec;
  const auto key_of = [](const std::string& assignment) { return assignment.substr(0, assignment.find('=')); };
  for (const std::string& own : goal_assignments(workspace, spec, workspace.catalog.get(spec.dataset.name))) {
    if (own == key_of(own) + '=' + spec.settings.get(key_of(own)).value_or("")) spec.settings.unset(key_of(own));
  }
  const DatasetRecord dataset = workspace.catalog.get(name);
  spec.dataset = link_for(workspace.models.info_of(spec.model), dataset);
  for (const std::string& other : goal_assignments(workspace, spec, dataset)) {
    if (!spec.settings.is_set(key_of(other))) spec.settings.assign(other);
  }
  return spec;
}

void create_batch(Workspace& workspace, const RunSpec& first, const api::CreateRequest& request, api::RunQueue& queue,
                  const Call& call) {
  const std::vector<std::string> devices = ids_in(first.devices);
  std::vector<std::string> datasets = vector_of(request.more_datasets());
  datasets.insert(datasets.begin(), first.dataset.name);
  for (const std::string& dataset : datasets) {
    try {
      RunSpec spec = with_interactions(workspace, moved_to(workspace, first, dataset), call);
      check_reading(workspace, spec.dataset, call);
      api::TrainRequest entry = spread_over(workspace, spec, devices);
      entry.set_run(create_run(workspace, spec, request.name().empty() ? "" : request.name() + '-' + dataset,
                               api::CreateRequest::WHEN_FREE));
      *queue.add_runs() = std::move(entry);
    } catch (const Error&) {
      api::RunQueue::Refusal& refusal = *queue.add_refusals();
      refusal.set_subject(dataset);
      *refusal.mutable_cause() = failure_of(std::current_exception());
    }
  }
}

/// Finds the data of a spec that a person has typed, and settles its devices and the request's name and output.
RunSpec prepare_typed(Backend& backend, api::CreateRequest& request, const Call& call) {
  // Of several processes, each picks its own device later.
  std::future<std::string> chosen;
  const bool is_job = is_slurm(request.spec().devices());
  if (backend.cluster == nullptr && !is_job) chosen = backend.start_devices(request.spec().devices());
  Workspace& workspace = backend.workspace(call);
  // What does not depend on the dataset's name is refused before a long import.
  const std::string output = request.output().path();
  if (!output.empty() && !has_placeholder(output))
    check_export(workspace, fs::absolute(output), spec_from(request.spec(), workspace.models));
  if (request.has_name() && !has_placeholder(request.name()))
    workspace.index.require_free(checked_name(request.name()));

  RunSpec spec = with_data(workspace, request.spec(), call);
  if (request.has_name()) request.set_name(checked_name(with_name(request.name(), spec.dataset.name)));
  request.mutable_output()->set_path(path_with_name(output, spec.dataset.name));
  if (chosen.valid()) spec.devices = chosen.get();
  if (!is_job) explain_cpu(request.spec().devices(), device_ids(select_devices(spec.devices)), call);
  return spec;
}

}  // namespace

api::RunQueue TrainingService::create(const api::CreateRequest& request, const Call& call) const {
  const bool typed = request.spec().has_wanted_data();
  api::CreateRequest settled = request;
  std::string& devices = *settled.mutable_spec()->mutable_devices();
  if (backend().cluster == nullptr) devices = slurm::off_login_node(devices, call);
  if (is_slurm(devices)) devices = slurm::settled_devices(devices);
  const RunSpec spec =
      typed ? prepare_typed(backend(), settled, call) : with_data(backend().workspace(call), settled.spec(), call);
  Workspace& workspace = backend().workspace(call);
  api::RunQueue queue;
  if (!request.more_datasets().empty()) {
    create_batch(workspace, spec, settled, queue, call);
    return queue;
  }

  api::TrainRequest& entry = *queue.add_runs();
  if (!settled.output().path().empty()) {
    const fs::path output = fs::absolute(settled.output().path());
    check_export(workspace, output, spec);
    if (std::ranges::count(request.earlier_outputs(), output.native()) > 0) {
      throw InputError({output}, TY_TEXT("An earlier run of this command exports here. Give each dataset once."));
    }
    *entry.mutable_output() = request.output();
    entry.mutable_output()->set_path(output.native());
  }
  const std::vector<fs::path> exports(request.spec().exports().begin(), request.spec().exports().end());
  for (const fs::path& file : exports) check_export(workspace, file, spec);
  check_layer(workspace, spec, request.output().layer());
  if (!typed) check_reading(workspace, spec.dataset, call);
  download_base(workspace.models, spec, call);
  call.throw_if_cancelled();

  entry.set_run(create_run(workspace, spec, settled.name(), request.start()));
  add_all(entry.mutable_device_choices(), ids_in(spec.devices));
  entry.set_device_count(entry.device_choices_size());
  if (!exports.empty()) {
    const RunFolder folder = workspace.index.find(entry.run());
    backend().pending_exports.with([&](auto& pending) { pending[folder.path()] = exports; });
  }
  return queue;
}

void TrainingService::announce(const api::RunQueue& runs, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  std::set<std::string> names;
  for (const api::TrainRequest& request : runs.runs()) names.insert(request.run());
  backend().queue_marks.with([&](std::optional<QueueMarks>& marks) {
    if (!marks) marks.emplace(workspace.root);
    for (const RunIndex::Entry& run : workspace.index.entries()) {
      if (names.contains(run.name)) marks->mark(run.number);
    }
  });
}

api::TrainReply TrainingService::train(const api::TrainRequest& request, const Call& call,
                                       const std::function<void(const api::TrainReply&)>& abandon) const {
  const RunFolder folder = backend().workspace(call).index.find(request.run());
  backend().queue_marks.with([&](const std::optional<QueueMarks>& marks) {
    if (marks) marks->unmark(folder.origin().number);
  });
  if (request.wake() && folder.has_owner() && !slurm::has_job_to_follow(folder)) {
    if (!request.changes().empty() || request.has_devices() || !request.output().path().empty()) {
      throw InputError(
          TY_TEXT(
              "Another process has the run \"{0}\", so --set, --devices and --export cannot apply. Stop the run, then resume it."),
          request.run());
    }
    api::CommandRequest resume;
    *resume.mutable_run() = run_ref(request.run());
    resume.set_command(api::CommandRequest::RESUME);
    resume.set_wait(true);
    api::TrainReply reply;
    *reply.mutable_run() = send(resume, call);
    return reply;
  }

  api::TrainRequest here = request;
  // One process of several cannot be replaced.
  if (backend().cluster != nullptr) here.set_in_process(true);
  TrainOptions options{.interrupt = call.stop, .snapshot_files = backend().snapshot_files};
  if (here.in_process() && abandon) {
    options.abandon = [&](const std::exception_ptr& failure) {
      api::TrainReply last;
      *last.mutable_run() = to_message(folder.record(), backend().models);
      if (!failure_is<Cancelled>(failure)) *last.mutable_failure() = failure_of(failure);
      abandon(last);
    };
  }
  api::TrainReply reply = train_run(backend(), here, options);
  if (here.in_process() || here.no_wait() || call.stop.stop_requested() || slurm::is_in_job_of(folder)) return reply;
  // A sweep that the window has handed over ends here, without a scheduler.
  if (const std::optional<api::TrainRequest> refit = refit_due_after(backend().workspace(call), here)) {
    const bool is_refitted = !train_run(backend(), *refit, options).has_failure() && !call.stop.stop_requested();
    *reply.add_notices() =
        to_message(Text(is_refitted ? TY_TEXT("The sweep has ended, and its winner \"{0}\" was refitted.")
                                    : TY_TEXT("The sweep's winner \"{0}\" is not refitted yet. Resume the sweep."),
                        refit->run()));
  }
  return reply;
}

api::Run TrainingService::send(const api::CommandRequest& request, const Call& call) const {
  const RunFolder folder = backend().workspace(call).folder_of(request.run());
  static_assert(api::CommandRequest::SNAPSHOT == static_cast<int>(RunCommand::snapshot));
  const auto command = static_cast<RunCommand>(request.command());
  const bool was_waiting = request.wait() && folder.record().waits_to_save;
  if (command != RunCommand::stop || !slurm::stop_job(folder)) folder.send(command);
  if (!request.wait()) return {};
  const auto has_obeyed = [&](const RunRecord& record) {
    if (record.waits_to_save && (!was_waiting || command != RunCommand::stop)) return true;
    return command != RunCommand::stop &&
           record.status == (command == RunCommand::pause ? RunStatus::paused : RunStatus::running);
  };
  while (folder.has_owner() && !has_obeyed(folder.record())) {
    call.throw_if_cancelled();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return to_message(folder.record(), backend().models);
}

}  // namespace ty
