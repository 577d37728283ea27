#pragma once

// A run is a folder. Anyone may read it and leave a command in it; only its one owner writes the rest.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "engine/snapshot/snapshot.h"

namespace ty {

enum class RunStatus {
  created,      ///< Not started yet.
  running,      ///< Its owner is preparing, training or finishing.
  paused,       ///< Its owner waits, and still holds the device.
  stopped,      ///< Stopped on request, with a snapshot.
  interrupted,  ///< Its owner was signalled or died.
  failed,
  finished,
};

/// As the JSON spells it: "finished" ...
std::string_view status_name(RunStatus status);

enum class RunCommand { pause, resume, stop, snapshot };

struct RunOrder {
  RunCommand command = RunCommand::snapshot;
  fs::path folder;  ///< With `snapshot`: where this one and the later ones go.
};

/// Something that a run came through, such as a rollback.
struct RunEvent {
  int64_t step = 0;  ///< That it went on from.
  double train_seconds = 0;
  Text label;  ///< A word or two, for the plot.
  Text story;
};

using Metrics = std::map<std::string, double>;

/// What a model's metrics were measured on, and what they are worth.
struct Score {
  std::string split;  ///< "holdout", "validation", "test", "file" or "training"
  int64_t rows = 0;
  std::string metric;  ///< The one that the interval and the verdict are about.
  double low = 0;
  double high = 0;
  std::string baseline;  ///< "commonest_class", "mean", "quantile", "popularity" or "chance"
  Metrics baseline_metrics;
  Text verdict;
};

/// What a person has written about a run.
struct RunNotes {
  std::vector<std::string> tags;
  std::string note;

  bool operator==(const RunNotes&) const = default;
};

/// A sweep is the runs that have its name. Each of them stores this description of it.
struct SweepSpec {
  std::string name;               ///< Empty for a run of no sweep.
  std::vector<std::string> keys;  ///< Of the settings that it varies.
  std::string metric;             ///< Empty for the model's main one.
  bool stops_weak = false;
  std::vector<std::string> devices;  ///< The ids of those that its runs are spread over.
  /// This run was made without the refit that it would have alone, and gets it if it wins.
  bool refits_if_best = false;
};

struct RunRecord {
  std::string name;
  int64_t number = 0;  ///< Counts up within a workspace.
  fs::path folder;
  std::string model;
  std::string dataset;
  std::vector<std::string> devices;       ///< Their ids: "cpu", "0" ...
  std::vector<std::string> device_names;  ///< Beside the ids.
  int64_t created_unix_ms = 0;

  RunStatus status = RunStatus::created;  ///< A running or paused run that nobody owns reads as interrupted.
  Text activity;                          ///< What the owner is doing, other than training: "Evaluating".
  Text problem;                           ///< Why it failed, or why the last snapshot did.
  int64_t step = 0;
  int64_t total_steps = 0;
  int64_t samples = 0;  ///< As counted by the trainer.
  Text sample_unit;     ///< "pairs"
  double train_seconds = 0;
  int64_t planned_bytes = 0;
  int64_t peak_bytes = 0;            ///< The most that the trainer held on its device.
  Metrics metrics;                   ///< The last value of each: "loss", "link_auc" ...
  std::optional<Score> score;        ///< Only a finished run has one.
  double longest_stall_seconds = 0;  ///< That training waited for a snapshot's copy, or for its chunks.
  std::vector<RunEvent> events;
  bool cannot_save = false;    ///< The problem is with the snapshots' folder, and another might serve.
  bool waits_to_save = false;  ///< The owner would leave, but its state is only in memory. A stop gives that up.

  std::string fingerprint;      ///< Of the data.
  std::string program_version;  ///< Of the release that created it, if that recorded any.
  SweepSpec sweep;
  std::vector<double> interim_scores;  ///< From each comparison with the others of its sweep.
  bool weak = false;                   ///< Its sweep stopped it.
  bool spared = false;                 ///< It was resumed after that, and is not compared again.
  RunNotes notes;
};

/// What is settled when a run is created.
struct RunOrigin {
  std::string name;
  int64_t number = 0;
  std::string model;
  std::string dataset;
  int64_t created_unix_ms = 0;
  std::string fingerprint;
  std::string profile;       ///< The dataset's, serialised: the run can be planned without a catalog entry.
  std::string source_stamp;  ///< Of the data's source, when it held this data.
  std::string program_version;
  SweepSpec sweep;
};

struct MetricPoint {
  int64_t step = 0;
  double train_seconds = 0;
  double loss = 0;
  double samples_per_second = 0;
  int64_t held_bytes = 0;         ///< By this run, on its device.
  int64_t device_used_bytes = 0;  ///< By everything on that device; 0 if unknown.
  Metrics validation;             ///< Measured at this step, if at all.
};

/// How far a reader has got in an append-only file.
struct Cursor {
  int64_t offset = 0;
};

/// The reader's side of a run. It holds no open file; every call may block.
class RunFolder {
 public:
  explicit RunFolder(fs::path path) : path_(std::move(path)) {}

  const fs::path& path() const { return path_; }
  fs::path snapshots() const { return path_ / "snapshots"; }
  fs::path spec_file() const { return path_ / "spec.run"; }

  /// Every folder that the run has written snapshots to. It writes to the last.
  std::vector<fs::path> snapshot_places() const;
  /// Lists the snapshots of all those folders, oldest first, as list_snapshots() checks them.
  std::vector<SnapshotInfo> all_snapshots() const;
  /// Lists the snapshots as all_snapshots() does, but does not throw if the present place cannot be listed.
  std::vector<SnapshotInfo> readable_snapshots() const;
  /// A folder on a disk that is not there, if it may hold later snapshots than those that can be seen. Else empty.
  fs::path absent_place() const;

  /// Both throw Error for a folder that is damaged or of a later version.
  RunOrigin origin() const;
  RunRecord record() const;
  /// The points after the cursor, which moves on. A point whose step is not above its predecessor's marks a resume
  /// from an earlier snapshot: it replaces the points from that step on. append_points() applies that rule.
  std::vector<MetricPoint> read_metrics(Cursor& cursor) const;
  /// Brings `curve` up to date, in bounded memory: a very long one is thinned. Returns whether it changed.
  bool follow_curve(Cursor& cursor, std::vector<MetricPoint>& curve, const Progress& progress = {}) const;
  /// The whole lines after the cursor, which moves on.
  std::string read_log(Cursor& cursor) const;

  RunNotes notes() const;
  /// Anyone may call it at any time, and no edit undoes another. A tag is given once, and has no comma. Throws
  /// InputError or WriteError.
  void edit_notes(const std::function<void(RunNotes&)>& edit) const;

  bool has_owner() const;
  /// Returns at once; the status shows when the owner has obeyed. Throws InputError if the run has no owner.
  void send(RunCommand command, const fs::path& folder = {}) const;
  /// The commands that other processes sent after the cursor, which moves on.
  std::vector<RunOrder> read_orders(Cursor& cursor) const;

 private:
  fs::path path_;
};

void append_points(std::vector<MetricPoint>& curve, const std::vector<MetricPoint>& points);

/// Of each of `parts` equal stretches of steps, keeps the points with the lowest and the highest loss, and the last
/// validation. The newest points all stay.
void thin_curve(std::vector<MetricPoint>& curve, int64_t parts);

/// Sets the step, the samples, the time and the metrics to those of a snapshot.
void stand_at(RunRecord& record, const SnapshotHeader& header);

}  // namespace ty
