#pragma once

#include "engine/nn/kernels/copy.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// Multiplies by the second input, or else by a parameter of `axes` axes (-1 for all the rest). The factor spans the
/// first input's axes from `axis` on, and so does the bias.
struct Scale {
  int axis = 1;
  int axes = 1;
  bool bias = false;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

/// Adds the second input or else a parameter, which spans the axes as Scale's factor does.
struct Bias {
  int axis = 1;
  int axes = 1;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

/// A leaky ReLU that learns its slope, for each channel or for all of them.
struct PRelu {
  bool shared = false;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

/// Combines any number of inputs of one shape.
struct Elementwise {
  enum class Kind { sum, product, max };

  Kind kind = Kind::sum;
  std::vector<float> factors;  ///< The weights of a sum. Missing ones are 1.

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

/// Undoes a broadcast: each kept element is the sum over the other axes.
struct ReduceSum {
  uint32_t count;
  Array from;
  Destination to;
  Strided kept;
  Strided summed;
  uint32_t terms;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const uint32_t first = kept(at);
    float sum = 0;
    for (uint32_t term = 0; term < terms; ++term) sum += from[first + summed(term)];
    to.put(at, sum);
  }
};

/// `to` = formula(a, b) * `weight`, where b may be broadcast and the weight is a gradient or absent.
struct Binary {
  enum class Formula : uint8_t {
    sum,
    product,
    max,
    prelu,
    second,
    greater,
    not_greater,
    prelu_derivative,
    negative_part
  };

  uint32_t count;
  Formula formula;
  Array a;
  Array b;
  Strided b_place;
  Array weight;
  Destination to;

  TY_HOST_DEVICE float of(float x, float y) const {
    switch (formula) {
      case Formula::sum:
        return x + y;
      case Formula::product:
        return x * y;
      case Formula::max:
        return x <= y ? y : x;
      case Formula::prelu:
        return x > 0 ? x : x * y;
      case Formula::second:
        return y;
      case Formula::greater:
        return x > y ? 1 : 0;
      case Formula::not_greater:
        return x > y ? 0 : 1;
      case Formula::prelu_derivative:
        return x > 0 ? 1 : y;
      default:
        return x > 0 ? 0 : x;
    }
  }
  TY_HOST_DEVICE void operator()(uint32_t at) const {
    to.put(at, of(a ? a[at] : 0, b[b_place(at)]) * (weight ? weight[at] : 1));
  }
};

}  // namespace kernels
}  // namespace ty::nn
