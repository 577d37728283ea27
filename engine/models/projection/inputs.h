#pragma once

// Vectors or pictures, as rows of numbers whose distances can be worked out safely.

#include "engine/family/points.h"

namespace ty::projection {

/// A picture's numbers are its pixels, at `shape` if that is given and else at the usual one.
Points points_in(const DatasetContents& data, const Progress& progress, std::optional<SampleShape> shape = {});
/// Returns the shape at which pictures are compared. Large ones are shrunk.
SampleShape usual_shape(const SampleFacts& facts);

/// Centres vectors on the origin and scales them to a size near 1, which keeps the order of their distances.
class Normalizer {
 public:
  Normalizer(const Embedding& table, bool by_angle);

  struct Rows {
    std::shared_ptr<void> pages;
    std::span<float> values;
  };
  Rows operator()(const Embedding& vectors) const;

 private:
  double length_of(std::span<const float> vector) const;

  bool by_angle_;
  std::vector<double> centre_;
  double scale_ = 1;
};

}  // namespace ty::projection
