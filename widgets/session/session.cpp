#include "widgets/session/session.h"

#include <QCoreApplication>
#include <algorithm>

#include "widgets/session/server.h"

namespace ty::ui {

QString machine_title(const QString& machine) {
  return machine.isEmpty() ? QCoreApplication::translate("Session", "This computer") : machine;
}

QString machine_cell_text(const QString& machine) {
  return machine.isEmpty() ? QCoreApplication::translate("Session", "Local") : machine;
}

QString key_text(const QString& key) {
  if (machine_in(key).isEmpty()) return key;
  return QCoreApplication::translate("Session", "%1 (%2)").arg(name_in(key), machine_in(key));
}

bool Session::is_reachable() const { return server == nullptr || server->is_connected(); }

const api::ModelInfo& model_named(const api::ModelList& models, const std::string& name) {
  const auto found = std::ranges::find(models.models(), name, &api::ModelInfo::name);
  return found == models.models().end() ? api::ModelInfo::default_instance() : *found;
}

api::CommandRequest command_for(api::RunRef run, api::CommandRequest::Command command) {
  auto request = request_about<api::CommandRequest>(std::move(run));
  request.set_command(command);
  return request;
}

RunStream watch_run(const std::shared_ptr<Services>& services, api::RunRef run, api::WatchRequest::Parts parts) {
  auto request = request_about<api::WatchRequest>(std::move(run));
  request.set_parts(parts);
  // A pair destroys its second member first, so the stream never outlives the services.
  return [held = std::make_shared<std::pair<std::shared_ptr<Services>, RunStream>>(
              services, services->runs.watch(request))](const Progress& progress) { return held->second(progress); };
}

}  // namespace ty::ui
