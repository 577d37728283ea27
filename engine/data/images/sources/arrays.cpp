#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/images/sources/array_reader.h"
#include "engine/data/images/sources/formats.h"

namespace ty::data {
namespace {

using ArrayRole = ArrayName::Role;

/// This covers a StoredRow, a name with its offset, and what the fingerprint copies of them.
constexpr double kIndexBytesPerSample = 88;

struct ArrayPair {
  ArrayFile samples;
  std::optional<ArrayFile> labels;
};

std::string shape_text(const std::vector<int64_t>& sizes) {
  std::vector<std::string> parts(sizes.size());
  std::ranges::transform(sizes, parts.begin(), [](int64_t size) { return std::to_string(size); });
  return joined(parts, " x ");
}

bool has_channels_first(const std::vector<int64_t>& sizes, const fs::path& file) {
  constexpr int64_t kMostColours = 4;
  const int64_t first = sizes[1];
  const int64_t last = sizes[3];
  if ((first <= kMostColours) != (last <= kMostColours)) return first < last;
  // Otherwise the two equal sizes are a square picture's.
  if ((first == sizes[2]) != (last == sizes[2])) return last == sizes[2];
  throw InputError(
      {file}, TY_TEXT("The shape {0} may have its channels first or last. Set the option \"layout\" to nchw or nhwc."),
      shape_text(sizes));
}

SampleShape shape_of(const std::vector<int64_t>& sizes, bool channels_first) {
  const auto size = [&](size_t axis) { return static_cast<int>(sizes[axis]); };
  if (sizes.size() == 2) return {size(1), 1, 1};
  if (sizes.size() == 3) return {1, size(1), size(2)};
  return channels_first ? SampleShape{size(1), size(2), size(3)} : SampleShape{size(3), size(1), size(2)};
}

void check_pair(const ArrayPair& pair, const ArrayReader& samples, const std::optional<ArrayReader>& labels) {
  const std::vector<int64_t>& sizes = samples.header().sizes;
  if (samples.header().is_text() || sizes.size() < 2 || sizes.size() > 4) {
    throw InputError(
        {pair.samples.path},
        TY_TEXT(
            "Samples are numbers in 2 to 4 dimensions, and this array has text or the shape {0}. If it holds labels, give the file of samples."),
        shape_text(sizes));
  }
  if (!labels || !pair.labels) return;
  const ArrayHeader& header = labels->header();
  if (labels->rows() != samples.rows() || header.sizes.size() > 2 || (header.is_text() && labels->row_values() > 1)) {
    throw InputError(
        {pair.labels->path},
        TY_TEXT(
            "These labels have the shape {0}, and {1} has {2} samples. Give one label, or one row of numbers, for each."),
        shape_text(header.sizes), pair.samples.path.filename(), samples.rows());
  }
}

void read_pair(const ArrayPair& pair, std::optional<bool> given_first, const RowSink& sink) {
  ArrayReader samples(pair.samples);
  std::optional<ArrayReader> labels(pair.labels);
  check_pair(pair, samples, labels);
  const ArrayHeader& header = samples.header();
  const bool channels_first =
      header.sizes.size() == 4 && (given_first ? *given_first : has_channels_first(header.sizes, pair.samples.path));
  SourceRow row{.encoding = header.is_bytes() ? Encoding::bytes : Encoding::floats,
                .shape = shape_of(header.sizes, channels_first),
                .where = {pair.samples.path}};
  // One sample is held as it is stored, and in each form that it goes through. Every row stays in the index.
  const double value_bytes =
      header.is_bytes() ? (channels_first ? 2 : 1) : header.item_bytes + (channels_first ? 16 : 12);
  const double label_bytes = labels ? 2.0 * labels->row_values() * sizeof(float) : 0;
  samples.require_whole();
  if (labels) labels->require_whole();
  require_memory(value_bytes * samples.row_values() + (kIndexBytesPerSample + label_bytes) * samples.rows());
  std::vector<double> numbers;
  std::vector<float> floats;
  std::vector<float> turned_floats;
  std::vector<std::byte> turned_bytes;
  const auto as_pixels = [&]<class Value>(const Value* values, std::vector<Value>& turned) {
    if (!channels_first) return std::as_bytes(std::span(values, row.shape.size()));
    turned.resize(row.shape.size());
    channels_last(values, row.shape, turned.data());
    return std::as_bytes(std::span(turned));
  };
  for (int64_t index = 0; index < samples.rows(); ++index) {
    samples.next();
    if (header.is_bytes()) {
      row.data = as_pixels(samples.bytes().data(), turned_bytes);
    } else if (header.type == 'f' && header.item_bytes == sizeof(float)) {
      row.data = as_pixels(reinterpret_cast<const float*>(samples.bytes().data()), turned_floats);
    } else {
      samples.numbers(numbers);
      floats.assign(numbers.begin(), numbers.end());
      row.data = as_pixels(floats.data(), turned_floats);
    }
    if (labels) {
      labels->next();
      if (labels->header().is_text()) {
        row.class_name = labels->text();
      } else {
        labels->numbers(row.numbers);
      }
    }
    row.name = std::to_string(index + 1);
    row.fraction = static_cast<double>(index) / samples.rows();
    if (!sink(row)) return;
  }
}

ArrayName name_of(const ArrayFile& array) { return array_name(array.path.filename().string()); }

std::optional<ArrayPair> find_pair(const std::vector<ArrayFile>& arrays, SplitName split) {
  std::optional<ArrayPair> pair;
  for (const ArrayFile& array : arrays) {
    const ArrayName name = name_of(array);
    const bool is_samples =
        name.role == ArrayRole::samples || (name.role == ArrayRole::unknown && split != SplitName::none);
    if (!is_samples || name.split != split) continue;
    if (!pair) pair = {array};
    // A download may lie beside its unpacked copy.
    if (pair->samples.path != array.path && pair->samples.path.string() + ".gz" != array.path) {
      throw InputError({array.path.parent_path()},
                       TY_TEXT("Both {0} and {1} could be the samples. Keep one, or give its own path."),
                       pair->samples.path.filename(), array.path.filename());
    }
  }
  for (const ArrayFile& array : arrays) {
    const ArrayName name = name_of(array);
    if (pair && !pair->labels && name.role == ArrayRole::labels && name.group == name_of(pair->samples).group)
      pair->labels = array;
  }
  return pair;
}

SampleSource source_of(const ArrayPair& pair, const SourceOptions& options) {
  const fs::path& path = pair.samples.path;
  const bool is_numpy = lower_case(path.filename().string()).find(".npy") != std::string::npos;
  return {.format = is_numpy ? "npy" : "idx",
          .train = std::bind_front(read_pair, pair, options.channels_first),
          .may_be_one_hot = true,
          .files = {path, pair.labels.value_or(pair.samples).path}};
}

SampleSource open_named(const fs::path& place, const std::vector<ArrayFile>& arrays, const SourceOptions& options) {
  std::vector<ArrayPair> pairs;
  for (const SplitName split : {SplitName::train, SplitName::none, SplitName::validation, SplitName::test}) {
    std::optional<ArrayPair> pair = find_pair(arrays, split);
    if (pair && (split != SplitName::none || pairs.empty())) pairs.push_back(std::move(*pair));
  }
  if (pairs.empty()) {
    std::vector<std::string> names(arrays.size());
    std::ranges::transform(arrays, names.begin(), [](const ArrayFile& array) { return array.path.stem(); });
    throw InputError(
        {place},
        TY_TEXT(
            "It is not clear which of the arrays ({0}) are the samples. Name them x and y, or x_train, y_train, x_test and y_test."),
        joined(names));
  }
  SampleSource source = source_of(pairs[0], options);
  for (const ArrayPair& pair : std::span(pairs).subspan(1)) {
    if (!source.validation && pair.labels.has_value() == pairs[0].labels.has_value()) {
      const SampleSource second = source_of(pair, options);
      source.validation = second.train;
      source.files.insert(source.files.end(), second.files.begin(), second.files.end());
    } else {
      source.warnings.emplace_back(TY_TEXT("The array {0} is used neither for training nor for validation."),
                                   pair.samples.path);
    }
  }
  return source;
}

}  // namespace

SampleSource open_array_file(const fs::path& file, const SourceOptions& options) {
  ArrayPair pair{array_file(file)};
  if (const std::optional<fs::path> labels = labels_beside(file)) pair.labels = array_file(*labels);
  return source_of(pair, options);
}

SampleSource open_array_folder(const fs::path& folder, const SourceOptions& options) {
  std::vector<ArrayFile> arrays;
  for (const fs::path& file : list_folder(folder).others) {
    if (has_array_name(file)) arrays.push_back(array_file(file));
  }
  return open_named(folder, arrays, options);
}

SampleSource open_npz(const fs::path& file, const SourceOptions& options) {
  const std::vector<ArrayFile> arrays = arrays_in_zip(file);
  SampleSource source;
  if (arrays.size() == 1) {
    source = source_of({arrays[0]}, options);
  } else if (arrays.size() == 2 && arrays[0].path.stem() == "arr_0") {
    source = source_of({arrays[0], arrays[1]}, options);
  } else {
    source = open_named(file, arrays, options);
  }
  source.format = "npz";
  return source;
}

}  // namespace ty::data
