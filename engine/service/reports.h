#pragma once

#include "engine/service/call.h"
#include "engine/service/runs.pb.h"

namespace ty {

/// Describes a run, whatever its status. A file never replaces an input or a workspace's own.
class ReportService : public Service {
 public:
  using Service::Service;

  /// An .html file is a page that needs no other. A .csv or .tfevents file holds the curves and the last metrics.
  virtual api::Files write(const api::ExportRequest& request, const Call& call = {}) const;
  /// A line for a POSIX shell that trains the same again.
  virtual api::Value command(const api::RunRef& run, const Call& call = {}) const;
  virtual api::Files write_script(const api::ScriptRequest& request, const Call& call = {}) const;
  /// Writes what a front end made, such as the picture of a plot.
  virtual void save(const api::SaveRequest& request, const Call& call = {}) const;
};

}  // namespace ty
