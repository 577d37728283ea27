#pragma once

#include <optional>

#include "engine/service/call.h"
#include "engine/service/runs.pb.h"
#include "engine/service/sample_table.h"

namespace ty {

/// What a check of a run's data found. Each table has the strongest finding first, and is absent if the data cannot be
/// checked for that.
struct DataFindings {
  int64_t step = 0;
  int64_t samples = 0;
  std::optional<SampleTable> wrong_labels;
  std::optional<SampleTable> leaks;
  std::optional<SampleTable> duplicates;
  /// All of those in that order, with the columns sample, finding, detail and score.
  SampleTable list;
  api::Files written;
  std::vector<Text> notices;
};

/// Looks for faults in the data of a run.
class CheckService : public Service {
 public:
  using Service::Service;

  /// If the request has an output, the list is written there.
  virtual DataFindings check(const api::ExportRequest& request, const Call& call = {}) const;
  /// Returns the findings of the latest check that these services made of the run, unless it has trained on since.
  virtual std::optional<DataFindings> latest(const api::RunRef& run, const Call& call = {}) const;
};

}  // namespace ty
