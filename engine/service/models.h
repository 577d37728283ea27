#pragma once

#include "engine/service/call.h"
#include "engine/service/runs.pb.h"

namespace ty {

/// Uses what a run has learned. An output never replaces an input or a workspace's own file.
class ModelService : public Service {
 public:
  using Service::Service;

  /// The run keeps the result, if its folder can be written.
  virtual api::Evaluation evaluate(const api::DataRequest& request, const Call& call = {}) const;
  /// Writes a CSV in the input's order.
  virtual api::Files predict(const api::DataRequest& request, const Call& call = {}) const;
  /// Writes a vector for each sample of the data. In place of a run's name may stand a pretrained model's, or its
  /// folder.
  virtual api::Files embed(const api::DataRequest& request, const Call& call = {}) const;
  /// Runs the data's first sample through a net.
  virtual api::Inspection inspect(const api::DataRequest& request, const Call& call = {}) const;
  virtual api::Files export_to(const api::ExportRequest& request, const Call& call = {}) const;
};

}  // namespace ty
