#include "engine/nn/ops/pooling.h"

#include <algorithm>

#include "engine/nn/compiler/fusion.h"
#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

void Pooling::infer(LayerDraft& layer) {
  const Shape in = layer.shape_with_axes(4, 4);
  if (global) window = {static_cast<int>(in[2]), static_cast<int>(in[3])};
  layer.in_range("pad", window.pad_y, 0, window.height - 1);
  layer.in_range("pad", window.pad_x, 0, window.width - 1);
  const auto least = [&](int kernel, int stride, int pad) { return kernel - 2 * pad - (round_up ? stride - 1 : 0); };
  const int least_y = least(window.height, window.stride_y, window.pad_y);
  const int least_x = least(window.width, window.stride_x, window.pad_x);
  require_map_size(layer, least_y, least_x);
  const auto pooled = [&](int64_t size, int smallest, int stride, int pad) {
    const int64_t windows = (size - smallest) / stride + 1;
    if ((windows - 1) * stride < size + pad) return windows;
    // Caffe drops a last window that starts outside the map only where there is a pad.
    if (window.pad_y > 0 || window.pad_x > 0) return windows - 1;
    layer.fail(TY_TEXT("The last window of the layer \"{0}\" lies outside the map. Add round_mode: FLOOR."));
  };
  layer.add_output({in[0], in[1], pooled(in[2], least_y, window.stride_y, window.pad_y),
                    pooled(in[3], least_x, window.stride_x, window.pad_x)},
                   Layout::channels_last);
}

void Pooling::lower(Lowering& layer) const {
  if (overflows_argmax()) {
    throw InputError(layer.where(),
                     TY_TEXT("The layer \"{0}\" takes the maximum of more than {1} pixels. Pool in two steps."),
                     layer->name, UINT16_MAX);
  }
  layer.set_output(pool(layer.to, layer.input(0, Layout::channels_last), *this, layer.output().shape));
}

/// Runtimes differ on ceil_mode, so the pad at the far edges does the rounding.
std::string Pooling::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const Shape& out = layer.output_shape();
  const int64_t below = (out[2] - 1) * window.stride_y + window.height - layer.input_shape()[2] - window.pad_y;
  const int64_t beside = (out[3] - 1) * window.stride_x + window.width - layer.input_shape()[3] - window.pad_x;
  std::vector<OnnxGraph::Attribute> attributes = {
      {"kernel_shape", Shape{window.height, window.width}},
      {"strides", Shape{window.stride_y, window.stride_x}},
      {"pads", Shape{window.pad_y, window.pad_x, std::max<int64_t>(below, 0), std::max<int64_t>(beside, 0)}}};
  if (!average) return graph.node("MaxPool", {layer.input()}, attributes);
  attributes.push_back({"count_include_pad", 1});
  std::string mean = graph.node("AveragePool", {layer.input()}, attributes);
  if (below <= window.pad_y && beside <= window.pad_x) return mean;
  // Caffe's divisor counts the written pad, but not what lies beyond it.
  const auto factor = [](int size, int64_t beyond) { return size / (size - std::max<double>(beyond, 0)); };
  std::vector<float> factors(count_of(out, 2), 1);
  for (int64_t x = 0; x < out[3]; ++x)
    factors[(out[2] - 1) * out[3] + x] *= factor(window.height, below - window.pad_y);
  for (int64_t y = 1; y <= out[2]; ++y) factors[y * out[3] - 1] *= factor(window.width, beside - window.pad_x);
  return graph.node("Mul", {mean, graph.floats({out[2], out[3]}, factors)});
}

}  // namespace ty::nn
