#pragma once

// Every format is read as a stream of rows, so that none has to fit in memory.

#include <functional>
#include <memory>
#include <optional>
#include <set>

#include "engine/core/error.h"
#include "engine/data/read_options.h"
#include "engine/data/samples.h"

namespace ty {
struct Preview;
}

namespace ty::data {

/// These values are stored in caches, and must not change.
enum class Encoding : uint32_t { bytes, floats, picture, picture_file };

struct SourceRow {
  /// It is empty for a row that is named by its number.
  std::string name;
  Encoding encoding = Encoding::bytes;
  /// It is set only for the encodings `bytes` and `floats`.
  SampleShape shape;
  /// The values with channels last, a picture's file, or the path of one. They last until the sink returns.
  Bytes data;
  /// The label is a class's name, some numbers, some tags, or none of these.
  std::string class_name;
  std::vector<double> numbers;
  std::optional<std::vector<std::string>> tags;
  /// A folder's name is never merged with one in another letter case.
  bool named_by_folder = false;
  Location where;
  /// How much of the split has been read.
  double fraction = 0;

  bool is_picture() const { return encoding == Encoding::picture || encoding == Encoding::picture_file; }
  std::string_view text() const { return {reinterpret_cast<const char*>(data.data()), data.size()}; }
};

/// Takes a row, and returns whether it wants more.
using RowSink = std::function<bool(const SourceRow&)>;
/// Gives each row of one split to the sink. Throws InputError.
using SplitReader = std::function<void(const RowSink&)>;

struct SampleSource {
  std::string format;
  SplitReader train;
  /// It is empty if there is no such split.
  SplitReader validation;
  /// For labels that are numbers: a name for each class or column, if the source has them.
  std::vector<std::string> output_names;
  /// Whether labels that have a single 1 in each row are taken as one-hot classes.
  bool may_be_one_hot = false;
  bool blue_first = false;
  std::vector<Text> warnings;
  /// The files that the rows are read from, without single pictures.
  std::vector<fs::path> files;
  bool has_tags = false;
  /// How many of the training split's folders are classes.
  size_t class_folders = 0;
};

enum class LabelsAre { automatic, classes, names, several, numbers };

struct SourceOptions {
  std::optional<fs::path> validation;
  std::optional<fs::path> root;
  LabelsAre labels_are = LabelsAre::automatic;
  std::optional<bool> channels_first;
  ReadOptions read;
  /// If it is set, a list shows its rows and their roles here.
  Preview* preview = nullptr;
  /// Whether a few rows of each class are enough, as for a preview.
  bool preview_only = false;
  /// The source of the other split, where each has its own.
  std::optional<fs::path> other_split;
  /// Gathers the links to folders that are not followed, while the source is opened and read. Copies share it.
  std::shared_ptr<std::set<fs::path>> skipped_links = std::make_shared<std::set<fs::path>>();

  /// Whether label_column is none, as it is for pictures to predict.
  bool ignores_labels() const;
};

SourceOptions source_options(const Settings& settings);

/// Whether the path is surely in one of the formats of samples. It never throws.
bool is_sample_source(const fs::path& path, const ReadOptions& options);
/// Finds the format and the splits. Throws InputError.
SampleSource open_samples(const fs::path& path, const SourceOptions& options);

}  // namespace ty::data
