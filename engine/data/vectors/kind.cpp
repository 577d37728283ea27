// Importing vectors, in any of the formats that a run exports and a few more.

#include <algorithm>
#include <utility>

#include "engine/data/array_cache.h"
#include "engine/data/dispatch.h"
#include "engine/data/images/file_names.h"
#include "engine/data/kinds.h"
#include "engine/data/read_options.h"
#include "engine/data/sizes.h"
#include "engine/data/vectors/builder.h"

namespace ty::data {
namespace {

constexpr std::string_view kVectorsMark = "TYVECTS\n";
constexpr size_t kVectorStartBytes = size_t{4} << 20;

Vectors vectors_in(const CachedArrays& cached) {
  return {{cached.at<uint64_t>(0), cached.at<char>(1)},
          static_cast<int64_t>(cached.count),
          cached.at<float>(2),
          cached.at<uint32_t>(3),
          {cached.at<uint64_t>(4), cached.at<char>(5)},
          cached.owner};
}

std::string write_vectors(const Vectors& vectors, const SideColumns& beside, const fs::path& file,
                          const Progress& progress) {
  std::string names;
  for (const std::string& name : beside.names) names.append(name, 0, name.find('\0')).push_back('\0');
  return write_array_cache(
      kVectorsMark,
      {.count = static_cast<uint64_t>(vectors.dim),
       .arrays = {as_bytes(vectors.names.offsets), as_bytes(vectors.names.text), as_bytes(vectors.values),
                  as_bytes(vectors.labels), as_bytes(vectors.label_names.offsets), as_bytes(vectors.label_names.text),
                  bytes_of(names), as_bytes(std::span(beside.values))}},
      file, progress);
}

/// Such a file may come from anywhere, so nothing in it is trusted.
void read_stored_vectors(const fs::path& file, VectorBuilder& into) {
  const Vectors stored = vectors_in(read_array_cache(kVectorsMark, file));
  const auto is_whole = [](const Names& names) {
    return !names.offsets.empty() && std::ranges::is_sorted(names.offsets) && names.offsets.back() <= names.text.size();
  };
  const int64_t rows = stored.names.size();
  if (!is_whole(stored.names) || stored.dim < 1 || stored.dim > Vectors::kMaxDim ||
      std::ssize(stored.values) != rows * stored.dim ||
      (!stored.labels.empty() && (std::ssize(stored.labels) != rows || !is_whole(stored.label_names))))
    throw InputError({file}, TY_TEXT("These stored vectors are damaged. Make them from their run again."));
  into.format = "stored";
  into.expect(static_cast<double>(rows), static_cast<double>(stored.dim));
  std::vector<double> values;
  for (int64_t row = 0; row < rows && !into.full(); ++row) {
    values.assign(stored.values.begin() + row * stored.dim, stored.values.begin() + (row + 1) * stored.dim);
    const bool labelled = !stored.labels.empty() && stored.labels[row] < stored.label_names.size();
    into.add(stored.names[row], values, labelled ? stored.label_names[stored.labels[row]] : "",
             [&] { return Location{file}; });
  }
}

void read_vectors(const fs::path& source, Settings& options, VectorBuilder& into, const Progress& progress) {
  std::error_code absent;
  const bool one_file = fs::is_regular_file(source, absent);
  const TextFile text(source, read_options(options).encoding);
  if (one_file && is_stored_vectors(source)) {
    read_stored_vectors(source, into);
  } else if (one_file && (has_array_name(source) || lower_case(source.extension().string()) == ".npz")) {
    read_vector_array(source, into, progress);
  } else if (one_file && is_projector_file(source)) {
    read_projector_file(source, into, progress);
  } else if (one_file && is_word2vec(open_source(text, {}, kVectorStartBytes))) {
    read_word2vec(open_source(text, progress, into.previews() ? kVectorStartBytes : SIZE_MAX), into, progress);
  } else {
    read_vector_columns(source, options, into, progress);
  }
  if (!read_options(options).keep_label_case) into.merge_labels_by_case();
  if (into.vectors().names.size() == 0)
    throw InputError({source}, TY_TEXT("This holds no vectors. Each needs a row of numbers."));
}

bool claims_vectors(const fs::path& source, const Settings& options) {
  if (given_option(options, "name_column")) return true;
  try {
    if (!fs::is_regular_file(source)) return false;
    if (is_stored_vectors(source) || is_named_array(source) || is_projector_file(source)) return true;
    const Source start = open_source(source, {}, size_t{1} << 19);
    // The first rows of an adjacency list can look like word2vec's, but have no fractions.
    return start.text.starts_with("name,d0,d1") ||
           (is_word2vec(start) && (start.text.find('.') != std::string_view::npos || source.extension() == ".bin"));
  } catch (const std::exception&) {
    return false;
  }
}

Preview preview_vectors(const fs::path& source, const Settings& options) {
  constexpr int64_t kShownNumbers = 16;
  Preview preview{.kind = "vectors", .detected = options};
  VectorBuilder builder(50);
  try {
    read_vectors(source, preview.detected, builder, {});
  } catch (const Error& problem) {
    preview.set_problem(problem);
  }
  const Vectors read = builder.vectors();
  const int64_t shown = std::min(read.dim, kShownNumbers);
  preview.column_roles = {TY_TEXT("Name")};
  if (!read.labels.empty()) preview.column_roles.emplace_back(TY_TEXT("Label"));
  preview.column_roles.insert(preview.column_roles.end(), shown, TY_TEXT("Number"));
  for (size_t column = 1; column <= preview.column_roles.size(); ++column)
    preview.column_names.push_back(std::to_string(column));
  // A row that was refused has its name, and may lack the rest.
  for (int64_t row = 0; shown > 0 && row < std::ssize(read.values) / read.dim; ++row) {
    std::vector<std::string>& cells = preview.rows.emplace_back(1, std::string(read.names[row]));
    if (!read.labels.empty())
      cells.emplace_back(read.labels[row] == kNoLabel ? "" : read.label_names[read.labels[row]]);
    for (const float value : read.values.subspan(row * read.dim, shown))
      cells.push_back(Text(Pattern{"{0}"}, static_cast<double>(value)).str());
  }
  return preview;
}

DatasetProfile import_vectors(const fs::path& source, const Settings& options, const fs::path& cache,
                              const Progress& progress) {
  constexpr int64_t kMostShownClasses = 1000;
  VectorBuilder builder;
  Settings detected = options;
  read_vectors(source, detected, builder, progress);
  const Vectors read = builder.vectors();
  DatasetProfile profile{.format = builder.format,
                         .fingerprint = write_vectors(read, builder.side_columns, cache, progress),
                         .warnings = builder.warnings,
                         .dimension_names = builder.dimension_names};
  VectorSizes sizes{.rows = read.names.size(), .dim = read.dim, .name_bytes = std::ssize(read.names.text)};
  if (!read.labels.empty()) sizes.classes = read.label_names.size();
  profile.set_sizes(sizes);
  if (read.labels.empty() || read.label_names.size() > kMostShownClasses) return profile;
  for (int64_t label = 0; label < read.label_names.size(); ++label)
    profile.classes.push_back({std::string(read.label_names[label])});
  for (const uint32_t label : read.labels) {
    if (label != kNoLabel) ++profile.classes[label].train_rows;
  }
  return profile;
}

DatasetContents load_vectors(const fs::path& cache) { return vectors_in(map_array_cache(kVectorsMark, cache)); }

}  // namespace

SideColumns read_side_columns(const fs::path& cache) {
  const CachedArrays cached = map_array_cache(kVectorsMark, cache);
  const std::span<const double> values = cached.at<double>(7);
  SideColumns columns{.values = {values.begin(), values.end()}};
  std::string name;
  for (const char letter : cached.at<char>(6))
    letter == '\0' ? columns.names.push_back(std::exchange(name, {})) : name.push_back(letter);
  return columns;
}

const DataKind& vectors_kind() {
  static constexpr DataKind kVectors = {"vectors",       kVectorsMark,   claims_vectors,
                                        preview_vectors, import_vectors, load_vectors};
  return kVectors;
}

}  // namespace ty::data

bool ty::is_stored_vectors(const fs::path& file) {
  return read_file(file, data::kVectorsMark.size()) == data::kVectorsMark;
}

std::string ty::store_vectors(const Vectors& vectors, const fs::path& file, const Progress& progress) {
  return data::write_vectors(vectors, {}, file, progress);
}
