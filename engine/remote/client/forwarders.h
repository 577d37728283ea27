#pragma once

// For each service, a class that sends the requests of methods.h to a server as they are.

#include "engine/remote/client/client.h"

namespace ty::remote {

#define TY_FORWARD(service, method, Request, Reply, traits)                    \
  Reply method(const api::Request& request, const Call& call) const override { \
    return client->ask<Reply>(#service "." #method, request, call, traits);    \
  }
#define TY_FORWARD0(service, method, Reply, traits)                                 \
  Reply method(const Call& call) const override {                                   \
    return client->ask<Reply>(#service "." #method, wire::Nothing(), call, traits); \
  }
#define TY_FORWARDER(Name, METHODS)                                       \
  struct Name##Forwarder : Name##Service {                                \
    template <class... Local>                                             \
    explicit Name##Forwarder(std::shared_ptr<Client> to, Local&... local) \
        : Name##Service(local...), client(std::move(to)) {}               \
    METHODS(TY_FORWARD, TY_FORWARD0)                                      \
    std::shared_ptr<Client> client;                                       \
  };
#define TY_NO_METHODS(X, X0)

TY_FORWARDER(Dataset, TY_DATASET_METHODS)
TY_FORWARDER(Guide, TY_GUIDE_METHODS)
TY_FORWARDER(Plan, TY_PLAN_METHODS)
TY_FORWARDER(Training, TY_TRAINING_METHODS)
TY_FORWARDER(Sweep, TY_SWEEP_METHODS)
TY_FORWARDER(Run, TY_RUN_METHODS)
TY_FORWARDER(Snapshot, TY_SNAPSHOT_METHODS)
TY_FORWARDER(Model, TY_MODEL_METHODS)
TY_FORWARDER(Result, TY_RESULT_METHODS)
TY_FORWARDER(Prediction, TY_PREDICTION_METHODS)
TY_FORWARDER(Vector, TY_VECTOR_METHODS)
TY_FORWARDER(List, TY_LIST_METHODS)
TY_FORWARDER(Report, TY_REPORT_METHODS)
TY_FORWARDER(Storage, TY_STORAGE_METHODS)
TY_FORWARDER(Device, TY_DEVICE_METHODS)
TY_FORWARDER(Check, TY_NO_METHODS)

#undef TY_FORWARD
#undef TY_FORWARD0
#undef TY_FORWARDER
#undef TY_NO_METHODS

}  // namespace ty::remote
