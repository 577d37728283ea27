#include "engine/family/check/sketches.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"

namespace ty {
namespace {

constexpr int kSketchSide = 12, kCellSide = 4;

/// Writes how each cell of a coarse grid differs from those above it and to its left. Photographs share their broad
/// shading, such as a bright sky, and these differences drop most of that.
void draw_sketch(std::span<const uint8_t> pixels, int channels, float* sketch) {
  std::vector<float> cells(static_cast<size_t>(kSketchSide) * kSketchSide * channels);
  const auto cell = [&](int y, int x, int channel) -> float& {
    return cells[(y * kSketchSide + x) * channels + channel];
  };
  const uint8_t* pixel = pixels.data();
  for (int y = 0; y < kSketchSide * kCellSide; ++y) {
    for (int x = 0; x < kSketchSide * kCellSide; ++x) {
      for (int channel = 0; channel < channels; ++channel) cell(y / kCellSide, x / kCellSide, channel) += *pixel++;
    }
  }
  // A little of each cell's own value stays, so that plain pictures of different colours differ.
  constexpr float kShareOfNeighbour = 0.45F;
  for (int y = 0; y < kSketchSide; ++y) {
    for (int x = 0; x < kSketchSide; ++x) {
      for (int channel = 0; channel < channels; ++channel) {
        *sketch++ = cell(y, x, channel) -
                    kShareOfNeighbour * (cell(std::max(y - 1, 0), x, channel) + cell(y, std::max(x - 1, 0), channel));
      }
    }
  }
}

}  // namespace

std::vector<float> sketches_of(const Samples& pictures, const Progress& progress) {
  constexpr int64_t kRowsAReport = 512;
  const SampleShape shape{pictures.facts.shape.channels, kSketchSide * kCellSide, kSketchSide * kCellSide};
  const int64_t dim = int64_t{kSketchSide} * kSketchSide * shape.channels, trained = pictures.train->rows();
  const int64_t rows = trained + (pictures.validation ? pictures.validation->rows() : 0);
  require_memory(static_cast<double>(rows * dim) * sizeof(float));
  std::vector<float> sketches(rows * dim);
  for (int64_t first = 0; first < rows; first += kRowsAReport) {
    progress.report(TY_TEXT("Comparing the pictures"), static_cast<double>(first) / static_cast<double>(rows));
    parallel_for(std::min(kRowsAReport, rows - first), 8, [&](int64_t begin, int64_t end) {
      std::vector<uint8_t> pixels(shape.size());
      for (int64_t row = first + begin; row < first + end; ++row) {
        (row < trained ? pictures.train : pictures.validation)
            ->read(row < trained ? row : row - trained, shape, Fit::stretch, std::as_writable_bytes(std::span(pixels)));
        draw_sketch(pixels, shape.channels, &sketches[row * dim]);
      }
    });
  }
  return sketches;
}

}  // namespace ty
