#pragma once

// The samples of a run's own data, with what its model makes of each. The explorer shows them, and `check` looks for
// faults among them.

#include "engine/data/columns/row_names.h"
#include "engine/data/columns/split.h"
#include "engine/data/samples.h"
#include "engine/family/results.h"

namespace ty {

enum class SampleSplit : uint8_t { training, validation, test };

/// Returns the word for it on the screen. Its pattern is the word in a file.
Text name_of(SampleSplit split);

/// What a model says of a sample.
struct SampleGuess {
  /// It is a class or a number, and NaN if the model was not asked.
  float value = NAN;
  /// The probabilities of that class, and of the sample's own label.
  float confidence = 0;
  float support = 0;
};

/// Some rows of a table.
struct TablePart {
  Table table;
  RowList rows;
};

/// Each list has an entry for each sample, or is empty.
struct OwnSamples {
  int64_t size() const { return std::ssize(splits); }
  int64_t dim() const { return std::ssize(vectors) / std::max<int64_t>(size(), 1); }

  void add(std::string_view id, SampleSplit split, float label);
  /// Adds rows of a table. They go by their ids, or by their numbers after `prefix`. `labels` and `split_of` are by
  /// row.
  void add(TablePart part, const std::string& id_column, std::string_view prefix, std::span<const float> row_labels,
           const std::function<SampleSplit(uint32_t row)>& split_of);
  /// `prediction` is a number, or has the probability of each class.
  void set_guess(int64_t sample, std::span<const float> prediction);

  /// They tell a person where to find the samples: by a path, an id or a row's number.
  OwnedNames ids;
  OwnedNames texts;
  std::vector<SampleSplit> splits;
  /// Each is one of `classes`, or a number if there are none, or NaN.
  std::vector<float> labels;
  std::vector<std::string> classes;
  /// Those outside the training split are from weights that have not seen the sample. Without vectors, all are.
  std::vector<SampleGuess> guesses;
  std::vector<float> vectors;
  /// Whether the vectors describe the samples alone, without having learned from labels. Then near ones are copies.
  bool vectors_tell_copies = false;
  std::vector<float> degrees;
  /// If the samples are pictures, these are the same in the same order.
  std::optional<Samples> pictures;
  /// If they are from tables, these are their rows in the same order.
  std::vector<TablePart> parts;
  /// The columns of those tables that `labels` and `texts` were taken from.
  std::vector<std::string> taken_columns;
  std::vector<Text> notices;
};

/// A model that lists the samples of its run. Every model whose first kind of data is a table, pictures or a graph
/// does. Both functions throw InputError.
class SampleSource {
 public:
  virtual ~SampleSource() = default;
  /// Where there is a choice, the vectors are those that have learned least from the labels.
  virtual OwnSamples samples_to_check(const Progress& progress) const = 0;
  /// The vectors are those that the model exports. Returns nothing if its points are not its samples.
  virtual std::optional<OwnSamples> samples_to_map(const Progress& /*progress*/) const { return std::nullopt; }
};

/// A model whose points are texts.
class QueryEmbedder {
 public:
  /// Returns a vector to compare with the points. It blocks, and any thread may call it.
  using Embed = std::function<std::vector<float>(const std::string& query, const Progress& progress)>;

  virtual ~QueryEmbedder() = default;
  /// The result does not need the model afterwards.
  virtual Embed query_embedder() const = 0;
};

}  // namespace ty
