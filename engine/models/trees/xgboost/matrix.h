#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/core/files.h"
#include "engine/device/devices.h"
#include "engine/models/trees/xgboost/library.h"

namespace ty::trees {

/// For a GPU, batches are joined until a page has this much, since each page costs it several waits for the host.
inline constexpr size_t kGpuPageBytes = size_t{60} << 20;

/// Some rows as XGBoost takes them.
struct RowBatch {
  std::vector<float> values;  ///< Row-major, and NaN where missing.
  std::vector<float> labels;
  std::vector<float> weights;  ///< It has a weight for each row or for each group, or is empty.
  std::vector<uint32_t> group_sizes;
};

/// For each feature, whether its values are the numbers of categories.
using FeatureKinds = std::vector<bool>;

struct MatrixSpec {
  FeatureKinds categorical;
  Device device;
  int threads = 1;
  int max_bin = 256;
  /// Unless empty, the matrix is kept in pages: for a CPU in this folder, and for a GPU in main memory.
  fs::path pages;
};

class Matrix {
 public:
  /// Quantises `batches` batches, each of which is asked for several times. With `bins_of`, it takes that one's bins.
  Matrix(const MatrixSpec& spec, size_t batches, const std::function<void(size_t, RowBatch&)>& fill,
         const Matrix* bins_of = nullptr);
  /// Holds a few rows without quantising them.
  Matrix(std::span<const float> values, const FeatureKinds& categorical);

  void* handle() const { return handle_.get(); }

 private:
  Handle handle_{nullptr, xgboost().matrix_free};
};

/// Returns XGBoost's letter for the type of each feature.
std::vector<const char*> feature_types(const FeatureKinds& categorical);

}  // namespace ty::trees
