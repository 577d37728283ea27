#pragma once

#include "engine/service/internal/convert.h"
#include "engine/service/internal/data_check.h"
#include "engine/service/internal/find_data.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/internal/train_here.h"
#include "engine/service/services.h"

namespace ty::testing {

/// A request to train and its options, in a form that one expression can fill.
struct Training {
  std::stop_token interrupt;
  std::vector<std::string> changes;
  std::optional<std::string> devices;
  bool as_imported = false;
  fs::path export_to;
  std::function<void(const RunRecord&)> listener;
  FileSystem* snapshot_files = &FileSystem::real();

  api::TrainRequest request_for(const std::string& run) const {
    api::TrainRequest request;
    request.set_run(run);
    add_all(request.mutable_changes(), changes);
    if (devices) request.set_devices(*devices);
    request.set_as_imported(as_imported);
    request.mutable_output()->set_path(export_to.native());
    return request;
  }
};

/// A workspace, open both through the services and beneath them, where a test can reach into a run.
struct Bench {
  struct Trained {
    RunRecord record;
    api::TrainReply reply;
  };

  Bench(const fs::path& root, const std::vector<const Family*>& families)
      : workspace(Workspace::open(root, ModelTable(families), {{}, [this](const Text& text) { notice = text; }})),
        services(root, families) {}

  Text notice;  ///< It is empty unless the workspace had to be repaired.
  Workspace workspace;
  Services services;

  RunSpec new_spec(std::string_view model, const DatasetRecord& dataset) const {
    RunSpec spec = workspace.models.blank_spec(model);
    spec.dataset = link_for(workspace.models.info_of(model), dataset);
    return spec;
  }
  Plan plan(const RunSpec& spec) const { return plan_new_run(workspace, spec, workspace.resources_for(spec)); }
  RunFolder create_run(const RunSpec& spec, std::string_view name = {}) {
    return run_folder(ty::create_run(workspace, spec, name, api::CreateRequest::NOW));
  }
  RunFolder run_folder(std::string_view run) const { return workspace.index.find(run); }
  RunSpec run_spec(std::string_view run) const { return workspace.spec_of(run_folder(run)); }
  OpenedModel open_model(std::string_view run, std::optional<int64_t> step = {}) const {
    return workspace.open_model(run_folder(run), step, {});
  }

  /// Trains in this process, and throws a failure with its own class.
  Trained train(const std::string& run, const Training& how = {}) const {
    std::optional<RunRecord> last;
    const auto listen = [&](const RunRecord& record) {
      last = record;
      if (how.listener) how.listener(record);
    };
    const api::TrainReply reply =
        train_here(workspace, how.request_for(run),
                   {.interrupt = how.interrupt, .listener = listen, .snapshot_files = how.snapshot_files});
    return {last ? *last : run_folder(run).record(), reply};
  }
};

}  // namespace ty::testing
