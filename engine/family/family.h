#pragma once

// The three interfaces that a family of models implements. The Runner owns everything else.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/log.h"
#include "engine/core/tensor.h"
#include "engine/data/dataset.h"
#include "engine/device/communicator.h"
#include "engine/device/devices.h"
#include "engine/export/embedding.h"
#include "engine/family/results.h"
#include "engine/family/spec.h"
#include "engine/workspace/run_folder.h"

namespace ty {

class GraphViteFile;

struct Preset {
  std::string name;  ///< For --preset.
  Text label;
  Text help;
  std::vector<std::string> assignments;  ///< "key=value"
};

struct ModelInfo {
  std::string name;  ///< "deepwalk"
  Text label;
  Text help;
  std::string dataset_kind;
  std::vector<Preset> presets;           ///< The first has no assignments: the defaults.
  std::vector<std::string> other_kinds;  ///< Of data that it also trains on.
  bool has_points = false;               ///< Model::points() answers.
  bool has_relations = false;            ///< Model::complete() answers, and an export has a second table.

  bool takes(std::string_view kind) const { return kind == dataset_kind || std::ranges::count(other_kinds, kind) > 0; }
};

/// Where a run is to train.
struct Placement {
  Device device;  ///< The first rank's.
  int ranks = 1;
  int64_t room_bytes = INT64_MAX;  ///< What each rank's trainer may hold on its device.
  bool one_process = true;         ///< Then the ranks can share what they only read.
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
  /// The peak in host memory if snapshots come from Trainer::streams(). 0 if that saves none.
  int64_t streamed_host_bytes = 0;
  int64_t total_steps = 0;
  double seconds = 0;  ///< A rough estimate of the training time.
  int most_ranks = 1;
  /// If set, ranks that are all on one machine must not share this run, for this reason.
  Text against_local_ranks;

  /// On the workspace's disk, while the run trains.
  int64_t scratch_bytes = 0;
  /// Of host memory, for each further rank on the same machine.
  int64_t rank_host_bytes = 0;
  /// What each rank sends to the others in a step, on average.
  int64_t exchanged_bytes = 0;
  /// How many parts the model is cut into, if it is. It comes back in the TrainerContext.
  int blocks = 0;
  /// How the work is shared or the model is held, unless that is plain.
  Text arrangement;
  /// Each list goes from the mildest change to the strongest.
  std::vector<std::vector<Saving>> savings;
};

struct StepReport {
  int64_t steps = 0;
  int64_t samples = 0;  ///< Counted where they were trained.
  double loss = 0;      ///< The mean over these steps. Non-finite if training diverged.
  Metrics validation;   ///< If the last of these steps was followed by one: "validation_loss", "accuracy" ...
};

/// Advances one run. One thread calls it. With several ranks each has one: the first rank's is called as if it were
/// alone, and gives orders to the others, which are only told to obey().
class Trainer {
 public:
  virtual ~Trainer() = default;

  /// It falls to the present step when the trainer stops early.
  virtual int64_t total_steps() const = 0;
  virtual Text sample_unit() const = 0;
  /// Trains up to `steps` more steps, at least one, and returns when they are done.
  virtual StepReport advance(int64_t steps) = 0;
  /// A copy in host memory, which later steps do not change.
  virtual State state() = 0;
  /// Snapshots will be taken during training, so it pays to set memory aside for their copy now.
  virtual void reserve_staging() {}
  /// Does only the copy off the device, and returns the rest of state(), for any thread. Its state must be let go
  /// before the next call, and before the trainer ends.
  virtual std::function<State()> stage() {
    return [copy = state()] { return copy; };
  }
  /// The same tensors, without a whole copy if that can be avoided. They are valid until the next step.
  virtual std::vector<TensorStream> streams() { return streams_of(state()); }
  /// Goes on from a state that was taken at `step`, on any device.
  virtual void restore(int64_t step, const State& state) = 0;
  /// Called in place of restore() if there is no state to go on from.
  virtual void begin() {}
  /// Held on the device now.
  virtual int64_t held_bytes() const = 0;
  /// What a person should know of how the data was taken, once the trainer has begun or been restored.
  virtual std::vector<Text> notices() const { return {}; }
  virtual void obey(const Order& /*order*/) {}
};

enum class VectorRole { main, context, relation };

/// A trained model. Its functions may run at the same time.
class Model {
 public:
  virtual ~Model() = default;

  /// With no `data`: on what the run held out, and on the labels in its settings. `options` are those of
  /// Family::evaluation_options().
  virtual Evaluation evaluate(const DataFile& data, const Settings& options, const Progress& progress) const = 0;
  /// Writes a CSV in the input's order, with a "prediction" column.
  virtual ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                               const Progress& progress) const = 0;
  virtual ExportResult export_to(const fs::path& file, const ExportOptions& options,
                                 const Progress& progress) const = 0;
  /// A vector for each name, if the model is that. It is a view of the model.
  virtual std::optional<Embedding> embedding() const { return std::nullopt; }
  /// Each table of vectors that a later run can start from.
  virtual std::optional<Embedding> vectors(VectorRole role) const {
    return role == VectorRole::main ? embedding() : std::nullopt;
  }
  /// What the explorer shows. It does not need the model afterwards.
  virtual Points points(const Progress& /*progress*/) const {
    throw InputError(TY_TEXT("This model has no vectors. Choose a run that embeds a graph, triples or pictures."));
  }
  /// The likeliest names for the open end, best first.
  virtual std::vector<Completion> complete(const OpenTriple& /*triple*/, int64_t /*count*/) const {
    throw InputError(TY_TEXT("This model has no relations. Choose a run that was trained on triples."));
  }
  /// Whether inspect() has anything to show.
  virtual bool can_inspect() const { return false; }
  /// Runs the first sample of a file through the model.
  virtual Inspection inspect(const DataFile& /*data*/, const Progress& /*progress*/) const { return {}; }
};

/// How a model gets data. The functions may block, and throw InputError.
struct ModelContext {
  /// What the run was trained on.
  std::function<DatasetContents(const Progress&)> own_data;
  /// Parses other data as that kind, without adding it to the catalog.
  std::function<DatasetContents(const DataFile&, std::string_view kind, std::vector<Text>& notices, const Progress&)>
      read;
  /// Another run's newest good snapshot, whose embedding() is there.
  std::function<std::unique_ptr<Model>(std::string_view run, const Progress&)> open_embedding;
  fs::path workspace;
};

/// Another program's description of a run.
struct ForeignRun {
  RunSpec spec;  ///< Its dataset has a source and options only.
  std::vector<Text> notices;
  /// What it wants exported at the end. These may be relative.
  std::vector<fs::path> exports;
};

struct TrainerContext {
  Device device;
  Log log;
  Progress progress;  ///< For the preparation only.
  /// Null for a rank that is alone. It outlives the trainer.
  Communicator* ranks = nullptr;
  int blocks = 0;  ///< As in the plan's Needs.
  ModelContext data;
};

/// Stateless: any thread may call it.
class Family {
 public:
  virtual ~Family() = default;

  virtual std::vector<ModelInfo> models() const = 0;
  virtual std::vector<ExportFormat> export_formats() const = 0;
  /// The model's settings, then the common ones, with nothing set.
  virtual Settings settings(std::string_view model) const = 0;
  /// What `evaluate --set` takes, with nothing set.
  virtual Settings evaluation_options() const = 0;

  /// Gives every automatic setting its value. Throws InputError for settings that do not go together.
  virtual void resolve(RunSpec& spec, const DatasetProfile& data) const = 0;
  /// For a resolved spec. It touches no GPU, so the device may be one that this computer lacks.
  virtual Needs needs(const RunSpec& spec, const DatasetProfile& data, const Placement& placement) const = 0;

  /// At step 0 of a resolved spec. All ranks call it at the same time.
  virtual std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                                const TrainerContext& context) const = 0;
  virtual std::unique_ptr<Model> open_model(const RunSpec& spec, State state,
                                            const ModelContext& context = {}) const = 0;

  /// The run whose embeddings the spec joins to its data or starts from, if any. The profile then has their size, as
  /// "joined_dim" and "joined_bytes".
  virtual std::string joined_run(const RunSpec& /*spec*/) const { return {}; }

  /// A state as a person would look at it: an array of all the parameters, for one, is split by layer.
  virtual State readable_state(const RunSpec& /*spec*/, State state) const { return state; }

  /// Nothing if the file is not one that this family knows. Throws InputError if it is, and is wrong.
  virtual std::optional<ForeignRun> read_foreign_run(const fs::path& /*file*/) const { return std::nullopt; }
  /// Takes the file's keys into a blank spec of one of its models. False if the file's application is not its own.
  virtual bool read_graphvite(GraphViteFile& /*file*/, RunSpec& /*spec*/) const { return false; }
  /// The layers that a resolved spec trains. Empty for a model without any. Throws InputError.
  virtual std::vector<LayerOutline> outline(const RunSpec& /*spec*/, const DatasetProfile& /*data*/) const {
    return {};
  }
};

}  // namespace ty
