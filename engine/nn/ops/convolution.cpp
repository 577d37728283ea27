#include "engine/nn/ops/convolution.h"

#include <algorithm>

#include "engine/nn/compiler/fusion.h"
#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {
namespace {

Var convolve(Emitter& to, Var x, const Weights& weights, const Convolution& op, const Shape& shape) {
  using Pass = kernels::Convolve::Pass;
  // A transposed convolution is a convolution's data gradient, with the two sides swapped.
  const Shape wide = op.transposed ? shape : to.shape(x);
  const Shape narrow = op.transposed ? to.shape(x) : shape;
  const Window& window = op.window;
  const kernels::ConvolutionShape sizes = {wide[0],       wide[1],      wide[2],           wide[3],
                                           narrow[1],     narrow[2],    narrow[3],         op.groups,
                                           window.height, window.width, window.stride_y,   window.stride_x,
                                           window.pad_y,  window.pad_x, window.dilation_y, window.dilation_x};
  const auto run = [=, &to](Pass pass, kernels::Array input, kernels::Array filter, kernels::Array output, bool add) {
    if (!op.transposed) return to.emit(kernels::Convolve{sizes, pass, input, filter, output, add});
    if (pass != Pass::filter_gradient) pass = pass == Pass::forward ? Pass::data_gradient : Pass::forward;
    to.emit(kernels::Convolve{sizes, pass, output, filter, input, add});
  };
  const Var y = to.make(shape, to.type(x), Layout::channels_last);
  run(Pass::forward, to[x], to[weights.used], to[y], false);
  to.on_gradient(y, {x, weights.master}, [=, &to](Var gradient) {
    emit_product_gradients(
        to, x, weights,
        [&](kernels::Destination into) {
          run(Pass::data_gradient, into.array, to[weights.used], to[gradient], into.add);
        },
        [&](kernels::Destination into) { run(Pass::filter_gradient, to[x], into.array, to[gradient], into.add); });
  });
  return y;
}

}  // namespace

void require_map_size(const LayerDraft& layer, int64_t height, int64_t width) {
  const Shape in = layer.shape();
  if (in[2] >= height && in[3] >= width) return;
  layer.fail(TY_TEXT("The layer \"{0}\" gets maps of {1} and needs at least {2}. Use larger samples, a smaller kernel "
                     "or a pad."),
             describe_shape({in[2], in[3]}),
             describe_shape({std::max<int64_t>(height, 1), std::max<int64_t>(width, 1)}));
}

void Convolution::infer(LayerDraft& layer) {
  const Shape in = layer.shape_with_axes(4, 4);
  if (in[1] % groups != 0 || outputs % groups != 0) {
    layer.fail(TY_TEXT("In the layer \"{0}\", group is {1}. It must divide the {2} channels and the {3} outputs."),
               groups, in[1], outputs);
  }
  layer.add_parameter(
      {.name = "weight",
       .shape = {transposed ? in[1] : outputs, (transposed ? outputs : in[1]) / groups, window.height, window.width},
       .initializer = {Initializer::Kind::msra},
       .layout = Layout::channels_last,
       .multiplied = true});
  if (bias) layer.add_parameter({"bias", {outputs}});
  // The receptive field of one output, less the padding.
  const int64_t field_y = window.dilation_y * (window.height - 1) + 1 - 2 * window.pad_y;
  const int64_t field_x = window.dilation_x * (window.width - 1) + 1 - 2 * window.pad_x;
  if (!transposed) require_map_size(layer, field_y, field_x);
  const auto size = [&](int64_t given, int64_t field, int stride) {
    return transposed ? stride * (given - 1) + field : (given - field) / stride + 1;
  };
  const Shape out = {in[0], outputs, size(in[2], field_y, window.stride_y), size(in[3], field_x, window.stride_x)};
  if (out[2] < 1 || out[3] < 1) layer.fail(TY_TEXT("The pad of the layer \"{0}\" leaves no output. Make it smaller."));
  for (size_t at = 0; at < layer.inputs(); ++at) {
    layer.require_shape(at, in);
    layer.add_output(out, Layout::channels_last);
  }
}

void Convolution::lower(Lowering& layer) const {
  for (size_t at = 0; at < layer->inputs.size(); ++at) {
    const Var x = cast(layer.to, layer.input(at, Layout::channels_last), layer.spec.type);
    const Var y = convolve(layer.to, x, layer.weights(), *this, layer.output(at).shape);
    fuse_channel_step(layer, y, layer->outputs[at], {.beta = layer.parameter(1), .in_place = true});
  }
}

std::string Convolution::to_onnx(OnnxLayer& layer) const {
  return layer.graph.node(transposed ? "ConvTranspose" : "Conv", layer.with_parameters(layer.input(layer.output)),
                          {{"kernel_shape", Shape{window.height, window.width}},
                           {"strides", Shape{window.stride_y, window.stride_x}},
                           {"pads", Shape{window.pad_y, window.pad_x, window.pad_y, window.pad_x}},
                           {"dilations", Shape{window.dilation_y, window.dilation_x}},
                           {"group", groups}});
}

}  // namespace ty::nn
