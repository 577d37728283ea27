#pragma once

#include "engine/service/call.h"
#include "engine/service/datasets.pb.h"

namespace ty {

/// The workspace's catalog.
class DatasetService : public Service {
 public:
  using Service::Service;

  /// A source that is here already with the same options is returned as it is, or imported again if it has changed.
  virtual api::Dataset add(const api::ImportRequest& request, const Call& call = {}) const;
  virtual api::Dataset add_sample(const api::SampleRequest& request, const Call& call = {}) const;
  /// Keeps the points of a run's newest good snapshot, as a dataset of vectors to project.
  virtual api::Dataset add_vectors(const api::RunRef& run, const Call& call = {}) const;
  /// Reads only the start of the source.
  virtual api::Preview preview(const api::ImportRequest& request, const Call& call = {}) const;
  /// Those whose name or source contains `search`, by name.
  virtual api::DatasetList list(const api::Value& search = {}, const Call& call = {}) const;
  /// Reads the source of an unconfirmed dataset, to be sure.
  virtual api::Dataset show(const api::Value& name, const Call& call = {}) const;
  virtual api::Dataset rename(const api::ChangeDatasetRequest& request, const Call& call = {}) const;
  /// Imports the dataset again.
  virtual api::Dataset refresh(const api::ChangeDatasetRequest& request, const Call& call = {}) const;
  /// Never touches the source. Returns what put_back() takes to undo it.
  virtual api::Value remove(const api::Value& name, const Call& call = {}) const;
  virtual void put_back(const api::Value& removed, const Call& call = {}) const;
};

}  // namespace ty
