#pragma once

#include "engine/service/call.h"
#include "engine/service/evaluations.pb.h"
#include "engine/service/scored_set.h"

namespace ty {

/// Tells what a run's evaluations are worth, and shows the samples behind them.
class ResultService : public Service {
 public:
  using Service::Service;

  /// Lists the evaluation that the run ended with, and each one made since.
  virtual api::AssessmentList list(const api::RunRef& run, const Call& call = {}) const;
  /// The set is empty unless the model predicts one class or one number.
  virtual ScoredSet scored(const api::ScoredRequest& request, const Call& call = {}) const;
  /// Writes all the rows of some samples of the request's run, as CSV or Parquet.
  virtual api::Files save(const api::ExportRequest& request, const SampleTable& samples, const Call& call = {}) const;
};

}  // namespace ty
