#include "widgets/session/session.h"

#include <algorithm>

namespace ty::ui {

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
