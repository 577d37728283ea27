#pragma once

#include "engine/device/product.h"
#include "engine/nn/kernels/array.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// A dense layer, which replaces the axes from `axis` on by one of `outputs`.
struct Linear {
  int64_t outputs = 1;
  int axis = 1;
  /// Whether the weights are inputs x outputs, and not outputs x inputs.
  bool transposed = false;
  bool bias = true;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

/// `to` (rows x columns) = a (rows x depth) times b (depth x columns), all row-major. Each engine has its own
/// algorithms.
struct MatMul {
  int64_t rows, columns, depth;
  Array a;
  bool a_transposed;
  Array b;
  bool b_transposed;
  Destination to;

  /// `Number` must suit the arrays' type, which all three share.
  template <class Number>
  ProductOf<Number, Number> product() const {
    return {.a = static_cast<const Number*>(a.data),
            .b = static_cast<const Number*>(b.data),
            .to = static_cast<Number*>(to.array.data),
            .rows = rows,
            .columns = columns,
            .depth = depth,
            .a_transposed = a_transposed,
            .b_transposed = b_transposed,
            .exact = true,
            .add = to.add};
  }
};

}  // namespace kernels
}  // namespace ty::nn
