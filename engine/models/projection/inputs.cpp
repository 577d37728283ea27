#include "engine/models/projection/inputs.h"

#include <cmath>

#include "engine/core/parallel.h"

namespace ty::projection {

SampleShape usual_shape(const SampleFacts& facts) {
  constexpr int kLongestSide = 32;
  const SampleShape& shape = facts.shape;
  const int longer = std::max(shape.height, shape.width);
  if (facts.floats || longer <= kLongestSide) return shape;
  return {shape.channels, std::max(shape.height * kLongestSide / longer, 1),
          std::max(shape.width * kLongestSide / longer, 1)};
}

Points points_in(const DatasetContents& data, const Progress& progress, std::optional<SampleShape> shape) {
  if (const auto* vectors = std::get_if<Vectors>(&data)) return points_of(*vectors);
  const Samples& samples = *std::get<std::shared_ptr<const Samples>>(data);
  const SampleShape seen = shape.value_or(usual_shape(samples.facts));
  const int64_t first_rows = samples.train->rows();
  const int64_t rows = first_rows + (samples.validation ? samples.validation->rows() : 0);
  const std::shared_ptr<void> pages = allocate_pages(rows * seen.size() * sizeof(float));
  const std::span values(static_cast<float*>(pages.get()), rows * seen.size());
  progress.report(TY_TEXT("Reading the pictures"), 0);
  parallel_for(rows, 256, [&](int64_t begin, int64_t end) {
    progress.throw_if_cancelled();
    std::vector<uint8_t> bytes(seen.size());
    for (int64_t row = begin; row < end; ++row) {
      const std::span<float> to = values.subspan(row * seen.size(), seen.size());
      (row < first_rows ? samples.train : samples.validation)
          ->read(row < first_rows ? row : row - first_rows, seen, Fit::cover,
                 samples.facts.floats ? std::as_writable_bytes(to) : std::as_writable_bytes(std::span(bytes)));
      if (!samples.facts.floats) std::ranges::copy(bytes, to.begin());
    }
  });
  return sample_points(samples, values, pages);
}

Normalizer::Normalizer(const Embedding& table, bool by_angle) : by_angle_(by_angle), centre_(table.dim) {
  const int64_t rows = table.names.size();
  const int64_t stride = 1 + rows / 512;
  std::vector<double> factors;
  for (int64_t row = 0; row < rows; row += stride) factors.push_back(1 / length_of(table.vector(row)));
  std::vector<double> column(factors.size());
  double widest = 0;
  for (int64_t at = 0; at < table.dim; ++at) {
    for (int64_t row = 0; row < std::ssize(column); ++row) column[row] = factors[row] * table.vector(row * stride)[at];
    // The centre is the median, since one outlier would drag the mean away from all the others.
    std::ranges::nth_element(column, column.begin() + std::ssize(column) / 2);
    centre_[at] = column[column.size() / 2];
    for (const double value : column) widest = std::max(widest, std::abs(value - centre_[at]));
  }
  if (widest > 0) scale_ = 1 / widest;
}

double Normalizer::length_of(std::span<const float> vector) const {
  if (!by_angle_) return 1;
  double square = 0;
  for (const double value : vector) square += value * value;
  return square > 0 ? std::sqrt(square) : 1;
}

Normalizer::Rows Normalizer::operator()(const Embedding& vectors) const {
  // Values are clamped to this, so that no sum of squares overflows.
  constexpr double kFarthest = 1e12;
  const std::shared_ptr<void> pages = allocate_pages(vectors.values.size_bytes());
  const std::span values(static_cast<float*>(pages.get()), vectors.values.size());
  parallel_for(vectors.names.size(), 1024, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) {
      const std::span<const float> vector = vectors.vector(row);
      const double factor = 1 / length_of(vector);
      for (int64_t at = 0; at < vectors.dim; ++at)
        values[row * vectors.dim + at] =
            static_cast<float>(std::clamp((factor * vector[at] - centre_[at]) * scale_, -kFarthest, kFarthest));
    }
  });
  return {pages, values};
}

}  // namespace ty::projection
