#pragma once

#include "engine/service/call.h"
#include "engine/service/plans.pb.h"

namespace ty {

/// Makes specs, and says what they would need. Wherever a service takes a spec, it first finds or imports the data that
/// the spec still wants.
class PlanService : public Service {
 public:
  using Service::Service;

  /// Opens no workspace, and returns at once.
  api::ModelList models() const;
  /// Touches no data, so that a mistake is refused before a long import.
  virtual api::RunSpec read(const api::SpecRequest& request, const Call& call = {}) const;
  /// Reads a run file, or another program's, such as a Caffe solver. The spec has no model if the file is neither.
  /// A file that it names and that is missing is a Question, whose answer has the key "locate".
  virtual api::RunSpec open(const api::OpenRequest& request, const Call& call = {}) const;
  /// A run's spec with the request's changes, and with only those settings set that it needs to come out the same.
  virtual api::RunSpec clone(const api::SpecRequest& request, const Call& call = {}) const;
  /// Imports the spec's source, unless the catalog has that data under the spec's name for it.
  virtual api::RunSpec import_data(const api::RunSpec& spec, const Call& call = {}) const;
  /// Allocates nothing. Busy and unlike GPUs get a notice.
  virtual api::Plan plan(const api::PlanRequest& request, const Call& call = {}) const;
  /// Describes the pretrained model that the spec starts from, without the network. It has no name if there is none.
  virtual api::Pretrained base(const api::RunSpec& spec, const Call& call = {}) const;
  /// Checks and downloads that model, and describes it then.
  virtual api::Pretrained fetch_base(const api::RunSpec& spec, const Call& call = {}) const;
  /// A model that is not a net has none. An InputError has the line of the net's text.
  virtual api::LayerList layers(const api::RunSpec& spec, const Call& call = {}) const;
};

}  // namespace ty
