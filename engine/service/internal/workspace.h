#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/family/model_table.h"
#include "engine/runner/resources.h"
#include "engine/service/call.h"
#include "engine/service/common.pb.h"
#include "engine/workspace/catalog.h"
#include "engine/workspace/run_index.h"

namespace ty {

class Cluster;

struct OpenedModel {
  std::unique_ptr<Model> model;
  SnapshotHeader header;
};

/// An open workspace: its datasets and runs, and the models that make sense of them. Several threads may use it, and
/// every call may block. Copies share the index.
class Workspace {
 public:
  /// Creates it if need be. An index that is lost or damaged is made again, with a notice. `cluster` is null unless
  /// runs train on several processes, of which this is the first.
  static Workspace open(const fs::path& root, const ModelTable& models, const Call& call = {},
                        Cluster* cluster = nullptr);

  fs::path root;
  ModelTable models;
  Catalog catalog;
  RunIndex index;
  Cluster* cluster = nullptr;

  /// Newest first. A run that cannot be read is listed as failed.
  std::vector<RunRecord> runs() const;
  RunFolder folder_of(const api::RunRef& run) const;
  RunSpec spec_of(const RunFolder& folder) const;
  /// Returns the settings that the snapshot was trained with.
  RunSpec spec_of(const SnapshotInfo& snapshot) const;
  const Family& family_of(const RunSpec& spec) const { return models.family_of(spec.model); }
  std::optional<RunOrigin> oldest_run_on(std::string_view fingerprint) const;
  /// Takes it from the catalog, or from a run on the same data.
  DatasetProfile profile_of(const DatasetLink& link) const;
  Resources resources_for(const RunSpec& spec) const;
  /// The context does not need this object afterwards.
  ModelContext model_context(const RunSpec& spec) const;
  /// Takes the snapshot at `step`, or the newest good one. One that is skipped, and data that may be wrong, get a
  /// notice.
  OpenedModel open_model(const RunFolder& folder, std::optional<int64_t> step, const Call& call) const;
  /// Call it after a run has gone. What cannot be dropped now is left to the next clean-up.
  void drop_unused_data();
};

inline std::optional<int64_t> step_of(const api::RunRef& run) {
  return run.has_step() ? std::optional(run.step()) : std::nullopt;
}

}  // namespace ty
