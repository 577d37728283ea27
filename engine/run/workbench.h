#pragma once

// Everything a person can do with a workspace. The window and the command line are both thin layers over it.

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/family/capabilities.h"
#include "engine/run/comparison.h"
#include "engine/run/plan.h"
#include "engine/run/sweep.h"
#include "engine/snapshot/statistics.h"
#include "engine/workspace/catalog.h"
#include "engine/workspace/run_index.h"

namespace ty {

class Cluster;
struct Resources;

struct TrainOptions {
  /// A request here takes a snapshot and leaves the run interrupted.
  std::stop_token interrupt;
  /// "key=value" for changeable settings, such as a larger number of epochs. The run keeps them.
  std::vector<std::string> changes;
  /// Moves the run to other devices.
  std::optional<std::string> devices;
  /// Goes on with the data as it was imported, even if its source has changed since.
  bool as_imported = false;
  /// Exported when the run finishes, while the last snapshot is being written.
  fs::path export_to;
  ExportOptions export_options;
  bool echo_log = false;
  /// Called on the training thread whenever the record changes, a few times a second.
  std::function<void(const RunRecord&)> listener;
  /// Called, on another thread, if a run of several ranks has been given up and some of them still hang. The run's
  /// status is written by then, and it must end the process. Without it the run waits for them.
  std::function<void(const std::exception_ptr& failure)> abandon;
  /// What snapshots are written through.
  FileSystem* snapshot_files = &FileSystem::real();
};

struct TrainResult {
  RunRecord record;
  ExportResult exported;
  std::vector<Text> notices;  ///< Of skipped snapshots and of the evaluation. The log has them too.
};

struct SnapshotContents {
  SnapshotInfo info;
  std::vector<TensorReport> tensors;
};

struct SettingChange {
  std::string key;
  std::string first;
  std::string second;
};

struct SnapshotComparison {
  SnapshotInfo first;
  SnapshotInfo second;
  std::vector<SettingChange> settings;
  std::vector<TensorChange> tensors;
};

/// Whether a run's source still holds the data that it was trained on.
struct DataCheck {
  SourceState state = SourceState::unchanged;
  Text reason;           ///< Empty if it does.
  bool misread = false;  ///< The source is as it was, but an earlier release read it wrongly.
};

/// Refuses to resume a run whose source holds other data now. TrainOptions::as_imported overrules it.
class DataChanged : public InputError {
  using InputError::InputError;
};

struct OpenedModel {
  std::unique_ptr<Model> model;
  SnapshotHeader header;
  std::vector<Text> notices;  ///< Of damaged snapshots that were skipped, and of doubts about the data.
};

struct DiskUse {
  int64_t snapshot_bytes = 0;  ///< Within the workspace.
  int64_t dataset_bytes = 0;   ///< Parsed copies, samples, and the vectors of maps.
  int64_t trash_bytes = 0;
  int64_t other_bytes = 0;  ///< Curves, logs and the catalog.
  /// Of finished runs: all snapshots but the last, the best and the pinned.
  int64_t spare_snapshot_bytes = 0;
  int64_t free_bytes = 0;
  std::vector<std::pair<std::string, int64_t>> runs;  ///< The largest first.

  int64_t total_bytes() const { return snapshot_bytes + dataset_bytes + trash_bytes + other_bytes; }
};

/// When a new run is meant to start, which decides what its plan must fit.
enum class Start { now, when_free, elsewhere };

/// Safe to use from several threads and processes. Every call may block, so the GUI thread makes none.
/// An unknown model, dataset or run is an InputError.
class Workbench {
 public:
  /// Opens the workspace at `root`, creating it if need be. An index that is lost or damaged is made again.
  /// The families must outlive this.
  Workbench(const fs::path& root, std::vector<const Family*> families);
  ~Workbench();

  /// TRAINYARD_WORKSPACE, else "trainyard" under XDG_DATA_HOME.
  static fs::path default_root();

  /// From now on runs are planned for, and trained on, all these processes, of which this is the first. The others
  /// call follow_first_rank(). Only one thread may then use this object.
  void lead(Cluster& cluster);

  const fs::path& root() const;
  /// Says so if the catalog was rebuilt. Otherwise empty.
  const Text& recovery_notice() const;
  Catalog& catalog();
  std::vector<ModelInfo> models() const;
  const Family& family_of(std::string_view model) const;

  /// The kind to import a source as, for this model. Of several: the one that the source surely is, else a table.
  std::string kind_for(std::string_view model, const fs::path& source, const Settings& options) const;
  /// Another program's description of a run, such as a Caffe solver, if the file is one. Its data is not imported.
  std::optional<ForeignRun> read_foreign_run(const fs::path& file) const;
  /// A spec with nothing set.
  RunSpec new_spec(std::string_view model, const DatasetRecord& dataset) const;
  /// Reads no data and allocates nothing.
  Plan plan(const RunSpec& spec) const;
  /// Plans for a GPU that has spec.gpu_memory_bytes free, whether or not this computer has one. On "cpu" it is plan().
  Plan plan_for_card(const RunSpec& spec) const;
  /// The layers that the spec trains; none for a model without any. Reads no data. Throws InputError, with the line.
  std::vector<LayerOutline> outline(const RunSpec& spec) const;
  /// Throws InputError if the name is not valid or a run has it.
  void check_run_name(std::string_view name) const;
  /// Throws InputError unless the spec's model can be exported to `file`: it is writable, and not an input.
  void check_export(const RunSpec& spec, const fs::path& file) const;
  /// Checks each file and exports the run's newest good snapshot to it.
  ExportResult export_all(std::string_view run, const std::vector<fs::path>& files,
                          const Progress& progress = {}) const;
  /// Throws InputError unless `layer` is empty or in the spec's outline.
  void check_layer(const RunSpec& spec, std::string_view layer) const;
  /// Throws InputError if `output` is no plain file, or would replace or join a workspace's own files or a dataset's.
  void check_output(const fs::path& output) const;
  /// The same, and for the spec's data, the files in its settings, and `other_input`.
  void check_output(const RunSpec& spec, const fs::path& output, const fs::path& other_input = {}) const;
  /// Stores the resolved spec in a new run folder. An empty name gets a free one. Refuses a plan that does not fit.
  RunRecord create_run(const RunSpec& spec, std::string_view name = {}, Start start = Start::now);
  /// For a queue in which runs train side by side: it gets any one of `devices` if it fits that, else them all.
  QueuedRun create_queued_run(RunSpec spec, const std::vector<std::string>& devices, std::string_view name = {});
  /// Creates a run for each point, all in one step, to be spread over the spec's devices. Throws InputError if no point
  /// gets one.
  CreatedSweep create_sweep(const RunSpec& spec, const SweepRequest& request, const Progress& progress = {});
  /// Oldest first. Throws InputError if there are none.
  std::vector<RunRecord> runs_of_sweep(std::string_view sweep) const;
  /// Those of its runs that have not ended, and that nobody trains. With no selection, on the sweep's own devices.
  std::vector<QueuedRun> rest_of_sweep(std::string_view sweep, const std::optional<std::string>& devices = {}) const;
  /// For a run that exists, as it would train now on `devices`, or on its own.
  Plan plan_run(std::string_view run, const std::optional<std::string>& devices = {}) const;
  /// Becomes the run's owner and trains it, from its newest good snapshot, until it ends or is stopped.
  /// A failure is recorded in the run, and thrown. Options that are refused leave the run as it was, and so does a
  /// finished run with no changes and a good last snapshot. A run whose export fails is finished all the same.
  /// After a DeviceFault, train_through_faults() is what goes on.
  TrainResult train(std::string_view run, const TrainOptions& options = {});

  /// For a model to read `path`: with the run's import options if it is the run's own source.
  DataFile data_file(std::string_view run, const fs::path& path) const;

  /// Newest first.
  std::vector<RunRecord> runs() const;
  RunFolder run_folder(std::string_view run) const;
  RunSpec run_spec(std::string_view run) const;
  /// The run's spec, with only those settings set that it needs to come out the same.
  RunSpec cloned_spec(std::string_view run) const;
  /// A line for a POSIX shell that trains the same again.
  std::string command_for(std::string_view run) const;
  /// See compare_runs().
  Comparison compare(const std::vector<std::string>& runs, std::string_view metric = {}) const;
  /// As found when the run finished. Nothing if it has gone on since, or has no classes.
  std::optional<ClassReport> class_report(std::string_view run) const;
  /// Likewise.
  std::optional<Explanation> explanation(std::string_view run) const;
  ModelContext model_context(const RunSpec& spec) const;
  /// Deletes an unowned run for good, also on a full disk. Throws HasPinnedSnapshots.
  void delete_run(std::string_view run, PinnedSnapshots pinned = PinnedSnapshots::refuse);
  /// Moves an unowned run to the workspace's trash, and returns its place there. Throws HasPinnedSnapshots.
  fs::path remove_run(std::string_view run, PinnedSnapshots pinned = PinnedSnapshots::refuse);
  void undo_remove_run(const fs::path& trashed);
  /// Deletes one trashed run for good.
  void discard_removed_run(const fs::path& trashed);

  /// Makes a new, stopped run that stands at one of `run`'s snapshots: that at `step`, or the newest good one.
  /// `run` itself is left as it is. An empty name gets a free one. `changes` are as in TrainOptions.
  RunRecord restore(std::string_view run, std::optional<int64_t> step, std::string_view new_name,
                    const Progress& progress = {}, const std::vector<std::string>& changes = {});
  /// Takes an unowned run itself back to a snapshot. The later ones are moved to a folder that the record's problem
  /// names.
  RunRecord rewind(std::string_view run, std::optional<int64_t> step, const Progress& progress = {});
  /// Makes a new, stopped run of a snapshot's folder from anywhere.
  RunRecord adopt_snapshot(const fs::path& snapshot, std::string_view new_name, const Progress& progress = {});
  /// Copies it into `folder`, and returns the copy's path.
  fs::path copy_snapshot_to(std::string_view run, std::optional<int64_t> step, const fs::path& folder,
                            const Progress& progress = {}) const;
  /// Throws InputError if the run has none at that step. Does not verify it.
  SnapshotInfo find_snapshot(std::string_view run, int64_t step) const;
  /// Returns notices.
  std::vector<Text> set_pinned(std::string_view run, int64_t step, bool pinned);
  /// Refuses one that is pinned, and the last good one.
  void remove_snapshot(std::string_view run, int64_t step, const Progress& progress = {});
  SnapshotContents inspect_snapshot(std::string_view run, std::optional<int64_t> step,
                                    const Progress& progress = {}) const;
  SnapshotComparison compare_snapshots(std::string_view first_run, std::optional<int64_t> first_step,
                                       std::string_view second_run, std::optional<int64_t> second_step,
                                       const Progress& progress = {}) const;
  /// From now on the run's snapshots go to a folder of its own inside `folder`, which is returned. An owner takes one
  /// there at once. Throws WriteError if a trial write fails.
  fs::path redirect_snapshots(const RunFolder& run, const fs::path& folder);
  /// Notices of why the run may have trained on wrong data. Reads no data.
  std::vector<Text> doubts_about(std::string_view run) const;
  /// Reads the source only if it was touched.
  DataCheck check_data(std::string_view run, const Progress& progress = {}) const;
  /// Checking may need room in the workspace. Without it the data counts as missing, and the reason says why.
  DataCheck check_data_if_possible(std::string_view run, const Progress& progress = {}) const;

  /// From the snapshot at `step`, or the newest good one.
  std::unique_ptr<Model> open_model(std::string_view run, std::optional<int64_t> step = {},
                                    const Progress& progress = {}) const;
  /// The same, and says which snapshot that was.
  OpenedModel open_snapshot(std::string_view run, std::optional<int64_t> step = {},
                            const Progress& progress = {}) const;

  /// Keeps the points of a run's newest good snapshot in the workspace, as a dataset of vectors to project.
  DatasetRecord add_vectors_of(std::string_view run, std::vector<Text>& notices, const Progress& progress = {});
  /// A place in `dim` dimensions for each point, from the first model that trains on vectors. Nothing is stored.
  std::vector<float> lay_out(const Points& points, int dim, const Device& device, const Progress& progress = {}) const;

  DiskUse disk_use(const Progress& progress = {}) const;
  /// Deletes removed runs, what killed processes left, and the copies of data that nothing needs. With
  /// `spare_snapshots` also those that DiskUse::spare_snapshot_bytes counts, of each run whose last snapshot verifies.
  /// Returns the bytes that it freed.
  int64_t clean_up(bool spare_snapshots, const Progress& progress = {});

 private:
  /// Plans a new run, writes its files into the empty folder `draft`, and returns its origin, which has no name yet.
  /// `disk_bytes` stands for what is free now.
  RunOrigin draft_run(const RunSpec& spec, Start start, const fs::path& draft,
                      std::optional<int64_t> disk_bytes = {}) const;
  Plan plan_on(const RunSpec& spec, const Resources& resources) const;

  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ty
