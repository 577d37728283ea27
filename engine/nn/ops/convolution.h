#pragma once

#include "engine/nn/kernels/array.h"
#include "engine/nn/net.h"

namespace ty::nn {

struct Window {
  int height = 1;
  int width = 1;
  int stride_y = 1;
  int stride_x = 1;
  int pad_y = 0;
  int pad_x = 0;
  int dilation_y = 1;
  int dilation_x = 1;
};

/// Fails the layer unless its first input has maps of at least this size.
void require_map_size(const LayerDraft& layer, int64_t height, int64_t width);

/// A two-dimensional convolution, or its transpose. With several inputs it applies the same filter to each.
struct Convolution {
  int64_t outputs = 1;
  Window window;
  int groups = 1;
  bool transposed = false;
  bool bias = true;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

/// Pictures are NHWC, and filters are outputs x height x width x inputs of a group.
struct ConvolutionShape {
  int64_t batch, channels, height, width;
  int64_t outputs, out_height, out_width;
  int64_t groups, filter_height, filter_width, stride_y, stride_x, pad_y, pad_x, dilation_y, dilation_x;
};

/// Computes y, x's gradient or the filter's gradient from the other two arrays. Each engine has its own algorithms.
struct Convolve {
  enum class Pass : uint8_t { forward, data_gradient, filter_gradient };

  ConvolutionShape shape;
  Pass pass;
  Array x;
  Array filter;
  Array y;
  bool add;
};

}  // namespace kernels
}  // namespace ty::nn
