#pragma once

#include "engine/service/call.h"
#include "engine/service/evaluations.pb.h"
#include "engine/service/sample_table.h"

namespace ty {

/// Makes predictions for a person to look at. ModelService::predict() writes them straight to a file.
class PredictionService : public Service {
 public:
  using Service::Service;

  /// Returns the columns that ModelService::predict() writes, beside the rows or the pictures that they are about.
  virtual SampleTable predict(const api::PredictionRequest& request, const Call& call = {}) const;
  virtual api::RowForm row_form(const api::RunRef& run, const Call& call = {}) const;
};

}  // namespace ty
