#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/names.h"
#include "engine/core/picture.h"
#include "engine/core/progress.h"

namespace ty {

struct Points;

/// A view of a snapshot's named vectors, which are too large for a message. Copies share the arrays and keep them
/// alive. Any thread may read it.
class PointSet {
 public:
  struct Neighbour {
    uint32_t row = 0;
    double score = 0;  ///< The cosine, or the distance on a map.
  };

  /// A number for each point, or NaN, that stood beside the vectors in their table.
  struct Column {
    std::string name;
    std::vector<double> values;
  };

  explicit PointSet(Points points, int64_t step = 0, std::vector<Column> columns = {});

  int64_t step() const { return step_; }
  Names names() const;
  int64_t dim() const;
  std::span<const float> values() const;
  /// Whether the vectors are places in two or three dimensions, which are near by distance and not by angle.
  bool is_map() const;
  /// For each point a row of label_names(), or a number past them. It is empty if no point has a label.
  std::span<const uint32_t> labels() const;
  Names label_names() const;
  std::string_view label(int64_t row) const;
  /// It is empty unless the points have edges.
  std::span<const float> degrees() const;
  std::span<const Column> columns() const { return *columns_; }
  bool has_pictures() const;

  // The rest may take a while.
  Thumbnail picture(int64_t row) const;
  /// The rows whose names contain the text in any letter case, the closest matches first.
  std::vector<uint32_t> search(std::string_view text, size_t most) const;
  /// The nearest first, without `row` itself.
  std::vector<Neighbour> neighbours(int64_t row, int64_t count) const;
  /// Each point's cluster by k-means, numbered from the largest.
  std::vector<uint32_t> clusters(int count, const Progress& progress = {}) const;
  /// Each point's place along the `count` directions in which the points differ most.
  std::vector<float> principal_components(int count) const;

 private:
  friend class VectorService;

  std::shared_ptr<const Points> points_;
  std::shared_ptr<const std::vector<Column>> columns_;
  int64_t step_;
};

/// As 0xRRGGBB, for the label with that rank. An exported map has the same colours.
uint32_t colour_of_label(uint32_t rank);

}  // namespace ty
