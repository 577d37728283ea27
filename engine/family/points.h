#pragma once

// Making Points, and finding things among them.

#include "engine/data/samples.h"
#include "engine/family/capabilities.h"

namespace ty {

Points points_of(const Embedding& embedding, std::shared_ptr<const void> owner);
Points points_of(const Vectors& vectors);
/// Returns a view of the points, which keeps their arrays alive.
Vectors vectors_of(const Points& points);
/// Copies some of the rows.
Points subset_of(const Points& points, std::span<const uint32_t> rows);

struct NameLabels {
  std::vector<uint32_t> rows;  ///< Each name's first label, or kNoLabel.
  OwnedNames labels;
};

/// Throws InputError if the file labels none of the names.
NameLabels labels_by_name(const Names& names, const fs::path& file);
/// An empty path leaves the points as they are, and a file that cannot be read adds a notice.
void label_if_possible(Points& points, const fs::path& file);

/// Makes a point of each training sample and then each validation sample, with its name, class and picture. `values`
/// holds their vectors.
Points sample_points(const Samples& samples, std::span<const float> values, std::shared_ptr<const void> owner);
/// Returns a function that loads the picture of a row of sample_points(). It is empty unless they are pictures.
std::function<Thumbnail(int64_t)> pictures_of(const Samples& samples);

/// Exports the model's embedding, with its labels if the format has room for them.
ExportResult export_vectors(const Model& model, const fs::path& file, const ExportOptions& options,
                            const Progress& progress);

/// Finds the rows whose names contain the text in any letter case, the closest matches first.
std::vector<uint32_t> search_names(const Names& names, std::string_view text, size_t most);
/// Returns the row with that name. Otherwise it throws an InputError that lists the names that come close.
uint32_t require_name(const Names& names, std::string_view name);
/// Returns the rows of the `count` highest scores, the highest first. Equal scores keep their order.
std::vector<int64_t> highest_rows(std::span<const float> scores, int64_t count);

struct Neighbour {
  int64_t row = 0;
  double score = 0;  ///< The cosine, or the distance on a map.
};

/// Returns the nearest points to `row`, the nearest first, without `row` itself.
std::vector<Neighbour> neighbours_of(const Points& points, int64_t row, int64_t count);

}  // namespace ty
