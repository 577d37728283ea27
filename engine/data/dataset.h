#pragma once

// What the layers above know of data: how to look at a source, import it, and load the imported form.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/picture.h"
#include "engine/core/progress.h"
#include "engine/data/graph.h"
#include "engine/data/question.h"
#include "engine/data/role.h"
#include "engine/data/triples.h"
#include "engine/data/vectors.h"
#include "engine/schema/settings.h"

namespace ty {

struct Interactions;
struct Samples;
struct Table;

/// A figure about a dataset. The key is its JSON field: "nodes", "edges", "self_loops" ...
struct Count {
  std::string key;
  Text label;
  int64_t value = 0;
};

/// A plot of how often each value occurs, in at most a few hundred points.
struct Distribution {
  Text x_label;
  Text y_label;
  std::vector<double> x;
  std::vector<double> y;
};

struct ClassCount {
  std::string name;
  int64_t train_rows = 0;
  int64_t validation_rows = 0;
};

/// How a column's values are spread. It has no counts for free text, for an empty column, or in an older profile.
struct ColumnHistogram {
  std::vector<int64_t> counts;
  /// Of categories: the most frequent ones, beside their counts.
  std::vector<std::string> categories;
  /// Of numbers and dates: the extremes. Bin i starts at low + i * bin_width.
  double low = 0;
  double high = 0;
  double bin_width = 0;
};

struct ColumnProfile {
  std::string name;
  std::string type;  ///< "number", "category", "date" or "text"
  int64_t missing = 0;
  int64_t distinct = 0;  ///< Counted up to a limit.
  bool whole_numbers = false;
  ColumnHistogram histogram;  ///< Only in a DatasetProfile.
  /// An import option gave it, or the column is an index that a program wrote, a split or the weight of rows.
  Role role = Role::none;
  /// Only in a DatasetProfile: how the source spells the column, which also holds for later files.
  std::optional<bool> month_first;
  bool decimal_comma = false;
  /// Only in a DatasetProfile: its values in the split that a model of it is scored on. See scored_split().
  int64_t scored_rows = 0;
  /// Only in a DatasetProfile: the rows follow the order of these dates or years.
  bool sorted = false;
  /// Only in a DatasetProfile: these few whole numbers are amounts, since other columns rise or fall along them.
  bool ordinal = false;
  /// Only in a DatasetProfile: each value names a subject whose rows stand together, in the order of time.
  bool names_series = false;
  /// Only in a DatasetProfile, and 0 in an older one: the mean length of its categories or texts.
  float mean_bytes = 0;
  float mean_words = 0;
};

/// What the catalog shows. It is small, and all that a family needs for a plan.
struct DatasetProfile {
  std::string kind;         ///< "graph", "images", "interactions", "table", "triples" or "vectors"
  std::string format;       ///< "edge_list", "adjacency_list", "matrix_market", "graphml", "csv", "libsvm" ...
  std::string fingerprint;  ///< A hash of the parsed contents, in hex: equal for the same data wherever it lies.
  /// The sizes as they are stored, in the order in which they are shown. Code that needs one of them asks sizes().
  std::vector<Count> counts;
  /// The sizes that are only for planning, and have no label.
  std::vector<Count> hidden_counts;
  std::vector<Text> warnings;
  Distribution distribution;
  std::vector<ClassCount> classes;
  /// Files that were left out, each with its cause. A count has them all; this has the first hundred.
  std::vector<Text> unreadable;
  std::vector<ColumnProfile> columns;
  /// The headings of the numbers of vectors, if they have any.
  std::vector<std::string> dimension_names;

  /// `Sizes` is the struct of the profile's kind, from engine/data/sizes.h. Setting the sizes also sets the kind.
  template <class Sizes>
  Sizes sizes() const;
  template <class Sizes>
  void set_sizes(Sizes sizes);
};

std::string serialize_profile(const DatasetProfile& profile);
DatasetProfile parse_profile(std::string_view stored_text);

/// The first rows of a source as the reader understands them, so that a person can overrule it before importing.
struct Preview {
  std::string kind;
  /// The given options, with each automatic one filled in as it was detected.
  Settings detected;
  std::vector<std::string> column_names;  ///< From the header, else "1", "2" ...
  std::vector<Text> column_roles;         ///< "Source", "Target", "Weight", or empty for a column that is not used.
  std::vector<std::vector<std::string>> rows;
  /// Why the source cannot be imported with these options. The rows are shown all the same.
  std::optional<Error> problem;
  /// Some pictures of each class, with the class as the caption.
  std::vector<Thumbnail> pictures;
  /// The problem is a BadRow.
  bool can_skip_problem = false;
  /// If the problem is a Question, these settle it.
  std::vector<Answer> answers;

  void set_problem(const Error& error);
};

/// A fault in one row of a table, which the option skip_bad_rows would leave out.
class BadRow : public InputError {
  using InputError::InputError;
};

/// The loaded form, one alternative a kind.
using DatasetContents = std::variant<Graph, std::shared_ptr<const Samples>, std::shared_ptr<const Table>, Triples,
                                     Vectors, std::shared_ptr<const Interactions>>;

/// How to read a source, all automatic.
Settings import_options();
/// Only those that apply to a kind of data. They serialise as the others do.
Settings import_options(std::string_view kind);

/// A file that a trained model reads, and how to read it.
struct DataFile {
  DataFile(fs::path file = {}, Settings given = import_options()) : path(std::move(file)), options(std::move(given)) {}

  fs::path path;
  Settings options;
};

/// Reads only the start of the source.
Preview preview_dataset(const fs::path& source, const Settings& options);

/// Parses a file, or a folder or glob of parts, and writes the parsed form to `cache`. `kind` may be empty.
/// Throws InputError, WriteError or Cancelled, and then leaves no file.
DatasetProfile import_dataset(const fs::path& source, std::string_view kind, const Settings& options,
                              const fs::path& cache, const Progress& progress = {});

/// Maps a cache. Throws Error if it is absent, damaged or of another format version: then import again.
DatasetContents load_dataset(const fs::path& cache);

/// A hash of the sizes, times and inodes of a file or a folder's parts. Nothing if the source is gone.
std::optional<std::string> source_stamp(const fs::path& source);

}  // namespace ty
