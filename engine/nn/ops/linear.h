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
  /// `fused` joins the bias with the residual and the ReLU that follow. `in_product` suits the many rows of a
  /// transformer: the products themselves add the bias, and sum the weights' gradient in fp32. `exact` is all in fp32.
  enum class Form : uint8_t { fused, in_product, exact };
  Form form = Form::fused;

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
  /// It has the result's type, or is absent.
  Array bias;

  /// `Number` must suit the factors' type, and `Result` that of the result.
  template <class Number, class Result = Number>
  ProductOf<Number, Result> product() const {
    return {.a = static_cast<const Number*>(a.data),
            .b = static_cast<const Number*>(b.data),
            .to = static_cast<Result*>(to.array.data),
            .rows = rows,
            .columns = columns,
            .depth = depth,
            .a_transposed = a_transposed,
            .b_transposed = b_transposed,
            .exact = true,
            .add = to.add,
            .bias = static_cast<const Result*>(bias.data)};
  }
};

}  // namespace kernels
}  // namespace ty::nn
