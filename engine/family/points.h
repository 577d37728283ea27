#pragma once

// Making Points, and finding things among them.

#include "engine/data/samples.h"
#include "engine/family/family.h"

namespace ty {

Points points_of(const Embedding& embedding, std::shared_ptr<const void> owner);
Points points_of(const Vectors& vectors);
/// A view that keeps the arrays alive.
Vectors vectors_of(const Points& points);
/// A copy of some rows.
Points subset_of(const Points& points, std::span<const uint32_t> rows);

struct NameLabels {
  std::vector<uint32_t> rows;  ///< Each name's first label, or kNoLabel.
  OwnedNames labels;
};

/// Throws InputError if the file labels none of the names.
NameLabels labels_by_name(const Names& names, const fs::path& file);
/// An empty path leaves the points as they are, and a file that cannot be read adds a notice.
void label_if_possible(Points& points, const fs::path& file);

/// With the names, classes and pictures of the training rows and then the validation rows. `values` has their vectors.
Points sample_points(const Samples& samples, std::span<const float> values, std::shared_ptr<const void> owner);
/// For those rows. Empty unless the samples are pictures.
std::function<Thumbnail(int64_t)> pictures_of(const Samples& samples);

/// The model's embedding, with its labels if the format has room for them.
ExportResult export_vectors(const Model& model, const fs::path& file, const ExportOptions& options,
                            const Progress& progress);

/// The rows whose names contain the text in any letter case: the closest matches first.
std::vector<uint32_t> search_names(const Names& names, std::string_view text, size_t most);
/// Throws InputError, with the names that come close.
uint32_t require_name(const Names& names, std::string_view name);
/// The highest first, and equal ones in their order.
std::vector<int64_t> highest_rows(std::span<const float> scores, int64_t count);

struct Neighbour {
  int64_t row = 0;
  double score = 0;  ///< The cosine, or the distance on a map.
};

/// The nearest first, without `row` itself.
std::vector<Neighbour> neighbours_of(const Points& points, int64_t row, int64_t count);

}  // namespace ty
