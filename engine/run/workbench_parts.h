#pragma once

// Private to the Workbench's source files.

#include "engine/family/model_table.h"
#include "engine/run/planner.h"
#include "engine/run/workbench.h"
#include "engine/workspace/run_index.h"

namespace ty {

struct Workbench::Parts {
  fs::path root;
  ModelTable models;
  Catalog catalog;
  RunIndex runs;
  Text recovery_notice;
  Cluster* cluster = nullptr;

  Resources resources_for(const RunSpec& spec) const;
  std::optional<RunOrigin> oldest_run_on(std::string_view fingerprint) const;
  /// From the catalog, or from a run on the same data.
  DatasetProfile profile_of(const DatasetLink& link) const;
  RunSpec spec_of(const RunFolder& folder) const;
  /// The settings that the snapshot was trained with.
  RunSpec spec_of(const SnapshotInfo& snapshot) const;
  /// For the folder of a new run, which is as private as all that it reads.
  fs::perms access_for(const RunSpec& spec) const;
  /// Whether the run's data was imported from several Parquet parts by release 0.1.0, and has not been found right
  /// since.
  bool may_have_misread(const RunOrigin& origin, const DatasetLink& link) const;
  /// After a run has gone. What cannot be dropped now is left to the next clean-up.
  void drop_unused_data();
};

/// Makes sure that no other copy of the run shares its snapshots, before one of them is changed. Returns notices.
std::vector<Text> claim_snapshots(const RunFolder& run);

/// Writes a new run's files, all but its origin.
void fill_draft(const RunFolder& draft, const RunSpec& spec, const RunRecord& record,
                const std::vector<MetricPoint>& curve = {});

/// Throws InputError for a change to a setting that a run must keep.
RunSpec with_changes(const RunSpec& stored, const std::vector<std::string>& changes);
/// Throws InputError if a run of `total_steps` would end before `step`.
void check_not_past_end(int64_t step, int64_t total_steps);

}  // namespace ty
