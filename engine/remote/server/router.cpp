#include "engine/remote/server/router.h"

#include "engine/remote/methods.h"

namespace ty::remote {

void Router::add_services(Services& services) {
#define TY_ROUTE(service, method, Request, Reply, traits)                                      \
  add<api::Request>(#service "." #method, [&services](const auto& request, const Call& call) { \
    return services.service.method(request, call);                                             \
  });
#define TY_ROUTE0(service, method, Reply, traits) \
  add<wire::Nothing>(#service "." #method,        \
                     [&services](const auto&, const Call& call) { return services.service.method(call); });
  TY_PLAIN_METHODS(TY_ROUTE, TY_ROUTE0)
  TY_ROUTE(training, train, TrainRequest, api::TrainReply, kChanges)
#undef TY_ROUTE
#undef TY_ROUTE0
  add<wire::Nothing>("plans.models", [&services](const auto&, const Call&) { return services.plans.models(); });
  add<wire::Nothing>("storage.root", [&services](const auto&, const Call&) { return services.storage.root(); });
}

std::string Router::answer(const std::string& method, const std::string& body, const Call& call) const {
  const auto found = answers_.find(method);
  if (found == answers_.end()) throw InputError(TY_TEXT("The request makes no sense."));
  return found->second(body, call);
}

}  // namespace ty::remote
