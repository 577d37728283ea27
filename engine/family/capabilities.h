#pragma once

// What only some models and families can do. A class derives from each capability that it has, beside Model or Family.
// A caller asks with dynamic_cast, or through a function here that also deals with the capability's absence.

#include <map>
#include <optional>
#include <vector>

#include "engine/family/family.h"

namespace ty {

class GraphViteFile;

enum class VectorRole { main, context, relation };

/// A model that has a vector for each name.
class VectorSource {
 public:
  virtual ~VectorSource() = default;
  /// Returns a view of the model's table with that role, if it has one. It always has the main one.
  virtual std::optional<Embedding> vectors(VectorRole role) const = 0;
};
/// Returns nothing if the model is no VectorSource.
std::optional<Embedding> embedding_of(const Model& model, VectorRole role = VectorRole::main);

/// A model of edges or triples that knows of some that it has never been trained on.
class HeldOutSource {
 public:
  virtual ~HeldOutSource() = default;
  /// Returns the link_key() of each.
  virtual std::vector<std::string> held_out_links() const = 0;
};
/// An edge has no relation, and its ends have no order.
std::string link_key(std::string_view head, std::string_view relation, std::string_view tail);

/// A model that has points for the explorer to show. Its ModelInfo says `has_points`.
class PointSource {
 public:
  virtual ~PointSource() = default;
  /// The points do not need the model afterwards.
  virtual Points points(const Progress& progress) const = 0;
};
/// Throws InputError if the model is no PointSource.
Points points_of(const Model& model, const Progress& progress);

/// A model that predicts the missing end of a triple. Its ModelInfo says `has_relations`.
class TripleCompleter {
 public:
  virtual ~TripleCompleter() = default;
  /// Returns the likeliest names for the open end, best first.
  virtual std::vector<Completion> complete(const OpenTriple& triple, int64_t count) const = 0;
};
/// Throws InputError if the model is no TripleCompleter.
std::vector<Completion> complete_triple(const Model& model, const OpenTriple& triple, int64_t count);

/// A model that can show the activations of its layers.
class SampleInspector {
 public:
  virtual ~SampleInspector() = default;
  /// Runs the first sample of a file through the model.
  virtual Inspection inspect(const DataFile& data, const Progress& progress) const = 0;
};

/// A family whose models are made of layers.
class LayeredFamily {
 public:
  virtual ~LayeredFamily() = default;
  /// Lists the layers that a resolved spec trains. Throws InputError.
  virtual std::vector<LayerOutline> outline(const RunSpec& spec, const DatasetProfile& data) const = 0;
  /// Splits the state's one array of parameters into a tensor for each layer's weights, for a person to look at.
  virtual State split_by_layer(const RunSpec& spec, State state) const = 0;
};
/// Returns the state as it is if the family is no LayeredFamily.
State readable_state(const Family& family, const RunSpec& spec, State state);

/// A family whose runs are scored more carefully when a sweep chooses among them.
class SweepAdvisor {
 public:
  virtual ~SweepAdvisor() = default;
  /// Changes settings of an unresolved spec that are not set. Returns the metric to choose by, or none for the usual.
  virtual std::string prepare_for_sweep(RunSpec& spec, const DatasetProfile& data) const = 0;
};

/// Another program's description of a run.
struct ForeignRun {
  RunSpec spec;  ///< Its dataset has a source and options only.
  std::vector<Text> notices;
  /// The files that it wants exported at the end. These may be relative.
  std::vector<fs::path> exports;
};

/// Where the files that a run file names are now, by the paths that it writes.
using MovedFiles = std::map<std::string, fs::path>;
/// Returns the error for a path that leads nowhere. Its one answer has the key "locate", and the path as it is written.
Question missing_file(const Location& where, const Text& cause, const std::string& written);

/// A family that reads another program's run files, such as Caffe's solvers.
class ForeignRunReader {
 public:
  virtual ~ForeignRunReader() = default;
  /// Returns nothing if the file is not of its format. Throws InputError if it is, and is wrong.
  virtual std::optional<ForeignRun> read_foreign_run(const fs::path& file, const MovedFiles& moved) const = 0;
};

/// A family that has some of GraphVite's models, and reads their keys from its YAML files.
class GraphViteReader {
 public:
  virtual ~GraphViteReader() = default;
  /// Takes the file's keys into a blank spec. Returns false if the file's application is not the model's.
  virtual bool read_graphvite(GraphViteFile& file, RunSpec& spec) const = 0;
};

}  // namespace ty
