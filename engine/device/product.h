#pragma once

#include <cstdint>

namespace ty {

/// `count` products of row-major matrices that lie one after another. `to` has `rows` by `columns`.
template <class Factor, class Result = float>
struct ProductOf {
  const Factor* a;
  const Factor* b;
  Result* to;
  int64_t rows;
  int64_t columns;
  int64_t depth;
  bool a_transposed = false;
  bool b_transposed = false;
  int64_t count = 1;
  /// Unless it is set, a GPU rounds floats to TF32, for its tensor cores.
  bool exact = false;
  /// Whether the product is added to what `to` holds.
  bool add = false;
  /// Unless it is null, it has a number for each column, which is added to every row.
  const Result* bias = nullptr;
};
using Product = ProductOf<float>;

}  // namespace ty
