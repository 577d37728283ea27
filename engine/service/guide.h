#pragma once

#include "engine/service/call.h"
#include "engine/service/guide.pb.h"
#include "engine/service/plans.pb.h"

namespace ty {

/// Leads from a dataset to a run. It fetches no pretrained model.
class GuideService : public Service {
 public:
  using Service::Service;

  virtual api::GoalList goals(const api::Value& dataset, const Call& call = {}) const;
  virtual api::DataUse data_use(const api::RunSpec& spec, const Call& call = {}) const;
};

}  // namespace ty
