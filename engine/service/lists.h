#pragma once

#include "engine/service/call.h"
#include "engine/service/lists.pb.h"

namespace ty {

/// Asks a run for recommendations, new edges, neighbours and the like. ModelInfo.lists says which it has.
class ListService : public Service {
 public:
  using Service::Service;

  virtual api::Files write(const api::ListRequest& request, const Call& call = {}) const;
  /// Gives the first thousand rows. It keeps the model in memory, as VectorService::complete() does.
  virtual api::ListPage show(const api::ListRequest& request, const Call& call = {}) const;
};

}  // namespace ty
