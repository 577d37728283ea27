#pragma once

#include <optional>

#include "engine/core/units.h"
#include "engine/service/internal/backend.h"
#include "engine/service/runs.pb.h"

namespace ty {

/// Leaves out the layers.
api::RunDetails details_of(const Workspace& workspace, const RunFolder& folder, const RunRecord& record);

/// Reads what is new in a run's folder since it last did. One thread at a time calls it.
class RunReader {
 public:
  RunReader(Backend& backend, api::WatchRequest request);

  api::RunUpdate operator()(const Progress& progress);

 private:
  RunFolder find_folder();
  void add_details(const RunFolder& folder, const RunRecord& record, api::RunUpdate& update) const;

  Backend& backend_;
  api::WatchRequest request_;
  std::optional<std::pair<RunStatus, int64_t>> stage_;  ///< The status and the total steps, as last read.
  Stopwatch since_listing_;
  Cursor metrics_cursor_;
  Cursor log_cursor_;
  std::vector<MetricPoint> points_;
};

}  // namespace ty
