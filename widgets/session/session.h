#pragma once

#include <memory>
#include <tuple>

#include "engine/service/services.h"
#include "widgets/common/text.h"

namespace ty::ui {

class DeviceMonitor;
class Machines;
class Preferences;
class RunScheduler;
class Server;

// A key tells a run, a sweep or a dataset from those of its name on other machines. On this computer it is the name.
// On a server it starts with that one's name and a line break, which no name has.

inline QString key_on(const QString& machine, const QString& name) {
  return machine.isEmpty() ? name : machine + '\n' + name;
}
inline QString machine_in(const QString& key) { return key.left(std::max<qsizetype>(key.indexOf('\n'), 0)); }
inline QString name_in(const QString& key) { return key.mid(key.indexOf('\n') + 1); }
/// Returns a server's name, or the words for this computer.
QString machine_title(const QString& machine);
/// Returns the same for a table's narrow column.
QString machine_cell_text(const QString& machine);
/// Returns the name, and after it the machine if that is a server.
QString key_text(const QString& key);

/// What the pages share of one machine's workspace. It outlives them.
struct Session {
  /// A request that blocks is made only inside a Job's work, which takes a copy of the pointer.
  std::shared_ptr<Services> services;
  std::shared_ptr<const api::ModelList> models;
  RunScheduler* scheduler = nullptr;
  DeviceMonitor* devices = nullptr;
  Preferences* preferences = nullptr;
  Machines* machines = nullptr;
  /// This computer has neither a server nor a machine's name.
  Server* server = nullptr;
  QString machine;

  QString key_of(const QString& name) const { return key_on(machine, name); }
  QString key_of(const std::string& name) const { return key_of(to_qt(name)); }
  /// Returns false while the link to a server is down.
  bool is_reachable() const;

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
