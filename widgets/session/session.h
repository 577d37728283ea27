#pragma once

#include <memory>
#include <tuple>

#include "engine/service/services.h"
#include "widgets/common/text.h"

namespace ty::ui {

class DeviceMonitor;
class Preferences;
class RunScheduler;

/// What the pages of an open workspace share. It outlives them.
struct Session {
  /// A request that blocks is made only inside a Job's work, which takes a copy of the pointer.
  std::shared_ptr<Services> services;
  std::shared_ptr<const api::ModelList> models;
  RunScheduler* scheduler = nullptr;
  DeviceMonitor* devices = nullptr;
  Preferences* preferences = nullptr;

  /// Returns the work, for a Job, of making one request: `request(&RunService::list, search)`.
  template <class Group, class Reply, class Request>
  auto request(Reply (Group::*method)(const Request&, const Call&) const, Request message) const {
    return [all = services, method, message = std::move(message)](const Call& call) {
      const auto groups = std::tie(all->datasets, all->guide, all->plans, all->training, all->sweeps, all->runs,
                                   all->snapshots, all->models, all->results, all->predictions, all->vectors,
                                   all->lists, all->reports, all->storage, all->checks, all->devices);
      return (std::get<Group&>(groups).*method)(message, call);
    };
  }
};

/// Returns an empty one, which offers nothing, if this build lacks the model.
const api::ModelInfo& model_named(const api::ModelList& models, const std::string& name);
/// Makes a request that is about the run, and has nothing else set.
template <class Request>
Request request_about(api::RunRef run) {
  Request request;
  *request.mutable_run() = std::move(run);
  return request;
}
api::CommandRequest command_for(api::RunRef run, api::CommandRequest::Command command);
/// Follows a run. The stream keeps the services alive, and its copies share their position.
RunStream watch_run(const std::shared_ptr<Services>& services, api::RunRef run, api::WatchRequest::Parts parts);

}  // namespace ty::ui
