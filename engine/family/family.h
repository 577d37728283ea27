#pragma once

// A family of models implements Family, Trainer and Model, and those of capabilities.h that apply to it.
// The Runner owns everything else.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/family/metrics.h"
#include "engine/family/model.h"
#include "engine/family/trainer.h"

namespace ty {

struct Preset {
  std::string name;  ///< For --preset.
  Text label;
  Text help;
  std::vector<std::string> assignments;  ///< "key=value"
};

/// A table that a trained model writes in answer to a question. See lists.h.
enum class ListKind { neighbors, clusters, links, completions, recommendations, labels };

struct ModelInfo {
  std::string name;  ///< "deepwalk"
  Text label;
  Text help;
  std::string dataset_kind;
  std::vector<Preset> presets;           ///< The first has no assignments, and so is the defaults.
  std::vector<std::string> other_kinds;  ///< Further kinds of data that it trains on.
  bool has_points = false;               ///< Its models are PointSources.
  bool has_relations = false;            ///< Its models are TripleCompleters, and an export has a second table.
  bool has_shap = false;                 ///< Its predictions can come with SHAP values.
  /// Its models are ListSources of these. Every model with points also has neighbours and clusters.
  std::vector<ListKind> lists;

  bool takes(std::string_view kind) const { return kind == dataset_kind || std::ranges::count(other_kinds, kind) > 0; }
};

/// Where a run is to train.
struct Placement {
  Device device;  ///< The device of the first rank.
  int ranks = 1;
  int64_t room_bytes = INT64_MAX;  ///< What each rank's trainer may hold on its device.
  bool one_process = true;         ///< Ranks in one process can share what they only read.
};

/// A change of settings that saves memory.
struct Saving {
  Text label;
  std::vector<std::string> assignments;  ///< "key=value"
};

/// What a run will take, worked out before anything is allocated.
struct Needs {
  int64_t trainer_bytes = 0;   ///< Held by one rank on its device: GPU memory, or host memory on the CPU.
  int64_t host_bytes = 0;      ///< The peak in host memory, with the data, a snapshot's copy and evaluation.
  int64_t snapshot_bytes = 0;  ///< One snapshot on disk.
  /// The peak in host memory if snapshots are streamed, or 0 if streaming saves none.
  int64_t streamed_host_bytes = 0;
  int64_t total_steps = 0;
  double seconds = 0;  ///< A rough estimate of the training time.
  int most_ranks = 1;
  /// If set, ranks that are all on one machine must not share this run, for this reason.
  Text against_local_ranks;

  /// The temporary files on the workspace's disk while the run trains.
  int64_t scratch_bytes = 0;
  /// The host memory that each further rank on the same machine adds.
  int64_t rank_host_bytes = 0;
  /// What each rank sends to the others in a step, on average.
  int64_t exchanged_bytes = 0;
  /// How many blocks the model is partitioned into, or 0. The trainer gets it back in its TrainerContext.
  int blocks = 0;
  /// Tells a person how the work is shared or the model is held. It is empty for one rank with a whole model.
  Text arrangement;
  /// Independent ways to save memory. Each list goes from the mildest change to the strongest.
  std::vector<std::vector<Saving>> savings;
};

/// A family has no state, so any thread may call it.
class Family {
 public:
  virtual ~Family() = default;

  virtual std::vector<ModelInfo> models() const = 0;
  /// Declares every metric that its trainers and models report.
  virtual std::vector<MetricInfo> metrics() const = 0;
  virtual std::vector<ExportFormat> export_formats() const = 0;
  /// Returns the model's settings, then the common ones, with nothing set.
  virtual Settings settings(std::string_view model) const = 0;
  /// Returns what `evaluate --set` takes, with nothing set.
  virtual Settings evaluation_options() const { return {}; }

  /// Gives every automatic setting its value. Throws InputError for settings that do not go together.
  virtual void resolve(RunSpec& spec, const InputProfiles& inputs) const = 0;
  /// Takes a resolved spec. It touches no GPU, so the device may be one that this computer lacks.
  virtual Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const = 0;

  /// Makes a trainer at step 0 of a resolved spec. All ranks call it at the same time.
  virtual std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                                const TrainerContext& context) const = 0;
  virtual std::unique_ptr<Model> open_model(const RunSpec& spec, State state,
                                            const ModelContext& context = {}) const = 0;
};

}  // namespace ty
