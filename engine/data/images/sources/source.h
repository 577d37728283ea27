#pragma once

// Every format is read as a stream of rows, so that none has to fit in memory.

#include <functional>
#include <memory>
#include <optional>
#include <set>

#include "engine/core/error.h"
#include "engine/data/samples.h"

namespace ty {
class Settings;
}

namespace ty::data {

/// Stored in caches.
enum class Encoding : uint32_t { bytes, floats, picture, picture_file };

struct SourceRow {
  /// Empty for a row that goes by its number.
  std::string name;
  Encoding encoding = Encoding::bytes;
  /// Of bytes and floats.
  SampleShape shape;
  /// The values with channels last, a JPEG or PNG, or the path of one. They last until the sink returns.
  Bytes data;
  /// The label is a class's name, some numbers, or neither.
  std::string class_name;
  std::vector<double> numbers;
  Location where;
  /// How much of the split has been read.
  double fraction = 0;

  bool is_picture() const { return encoding == Encoding::picture || encoding == Encoding::picture_file; }
  std::string_view text() const { return {reinterpret_cast<const char*>(data.data()), data.size()}; }
};

/// Returns whether it wants more.
using RowSink = std::function<bool(const SourceRow&)>;
/// Throws InputError.
using SplitReader = std::function<void(const RowSink&)>;

struct SampleSource {
  std::string format;
  SplitReader train;
  /// Empty if there is no such split.
  SplitReader validation;
  /// For labels that are numbers: a name for each class or column, if the source has them.
  std::vector<std::string> output_names;
  /// Rows that each have a single 1 stand for classes.
  bool may_be_one_hot = false;
  bool blue_first = false;
  std::vector<Text> warnings;
  /// The files that the rows are read from, without single pictures.
  std::vector<fs::path> files;
};

enum class LabelsAre { automatic, classes, names, several, numbers };

struct SourceOptions {
  std::optional<fs::path> validation;
  std::optional<fs::path> root;
  LabelsAre labels_are = LabelsAre::automatic;
  std::optional<bool> channels_first;
  /// A few rows of each class will do.
  bool glance = false;
  /// The source of the other split, where each has its own.
  std::optional<fs::path> other_split;
  /// Gathers the links to folders that are not followed, while the source is opened and read. Copies share it.
  std::shared_ptr<std::set<fs::path>> skipped_links = std::make_shared<std::set<fs::path>>();
};

SourceOptions source_options(const Settings& settings);

/// Whether it is surely in one of the formats. Never throws.
bool is_sample_source(const fs::path& path);
/// Finds the format and the splits. Throws InputError.
SampleSource open_samples(const fs::path& path, const SourceOptions& options);

}  // namespace ty::data
