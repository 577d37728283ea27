#include "engine/models/network/exchange/onnx_layers.h"

#include <algorithm>

#include "engine/models/network/exchange/weight_file.h"

namespace ty::network {
namespace {

constexpr int64_t kOnnxInt64 = 7;

/// Each call gives the value of the layer's top number `top`.
struct Translator {
  OnnxGraph& graph;
  const Net& net;
  const State& weights;
  const Layer& layer;
  const std::vector<std::string>& values;
  size_t top;

  const std::string& in(size_t at = 0) const { return values[layer.bottoms[at]]; }
  const Shape& in_shape(size_t at = 0) const { return net.blobs[layer.bottoms[at]].shape; }
  const Shape& out_shape() const { return net.blobs[layer.tops[top]].shape; }

  /// With an `axis`, shaped to line up with the bottom from there.
  std::string parameter(size_t at, std::optional<int> axis = {}) const {
    const Parameter& held = net.parameters[layer.parameters[at]];
    Shape shape = held.shape;
    if (axis && !shape.empty()) shape.resize(in_shape().size() - *axis, 1);
    return graph.floats(shape, values_in(weights, held));
  }

  std::vector<std::string> with_parameters(const std::string& value) const {
    std::vector<std::string> inputs = {value};
    for (size_t at = 0; at < layer.parameters.size(); ++at) inputs.push_back(parameter(at));
    return inputs;
  }

  std::string operand(int axis) const {
    if (layer.bottoms.size() == 1) return parameter(0, axis);
    Shape shape = in_shape(1);
    shape.resize(in_shape().size() - axis, 1);
    return graph.reshaped(in(1), shape);
  }

  std::string cut(const std::string& value, int64_t axis, int64_t start) const {
    if (axis == 0) refuse();
    return graph.node(
        "Slice", {value, graph.integers({start}), graph.integers({start + out_shape()[axis]}), graph.integers({axis})});
  }

  [[noreturn]] void refuse() const {
    throw InputError({net.file, layer.line},
                     TY_TEXT("The layer \"{0}\" cannot be written to ONNX: it needs labels, or a batch of one size."),
                     layer.name);
  }

  template <class Other>
  std::string operator()(const Other& /*loss*/) const {
    refuse();
  }

  std::string operator()(const Convolution& convolution) const {
    const Window& window = convolution.window;
    return graph.node(convolution.transposed ? "ConvTranspose" : "Conv", with_parameters(in(top)),
                      {{"kernel_shape", Shape{window.height, window.width}},
                       {"strides", Shape{window.stride_y, window.stride_x}},
                       {"pads", Shape{window.pad_y, window.pad_x, window.pad_y, window.pad_x}},
                       {"dilations", Shape{window.dilation_y, window.dilation_x}},
                       {"group", convolution.groups}});
  }

  std::string operator()(const InnerProduct& product) const {
    const bool flat = in_shape().size() == 2 && product.axis == 1;
    const std::string rows = flat ? in() : graph.node("Flatten", {in()}, {{"axis", product.axis}});
    const std::string made = graph.node("Gemm", with_parameters(rows), {{"transB", product.transposed ? 0 : 1}});
    return out_shape().size() == 2 ? made : graph.reshaped(made, out_shape());
  }

  /// Runtimes differ on ceil_mode, so the pad at the far edges does the rounding.
  std::string operator()(const Pooling& pooling) const {
    const Window& window = pooling.window;
    const Shape& out = out_shape();
    const int64_t below = (out[2] - 1) * window.stride_y + window.height - in_shape()[2] - window.pad_y;
    const int64_t beside = (out[3] - 1) * window.stride_x + window.width - in_shape()[3] - window.pad_x;
    std::vector<OnnxGraph::Attribute> attributes = {
        {"kernel_shape", Shape{window.height, window.width}},
        {"strides", Shape{window.stride_y, window.stride_x}},
        {"pads", Shape{window.pad_y, window.pad_x, std::max<int64_t>(below, 0), std::max<int64_t>(beside, 0)}}};
    if (!pooling.average) return graph.node("MaxPool", {in()}, attributes);
    attributes.push_back({"count_include_pad", 1});
    std::string mean = graph.node("AveragePool", {in()}, attributes);
    if (below <= window.pad_y && beside <= window.pad_x) return mean;
    // Caffe's divisor counts the written pad, but not what lies beyond it.
    const auto factor = [](int size, int64_t beyond) { return size / (size - std::max<double>(beyond, 0)); };
    std::vector<float> factors(count_of(out, 2), 1);
    for (int64_t x = 0; x < out[3]; ++x)
      factors[(out[2] - 1) * out[3] + x] *= factor(window.height, below - window.pad_y);
    for (int64_t y = 1; y <= out[2]; ++y) factors[y * out[3] - 1] *= factor(window.width, beside - window.pad_x);
    return graph.node("Mul", {mean, graph.floats({out[2], out[3]}, factors)});
  }

  std::string operator()(const BatchNorm& norm) const {
    const int64_t channels = in_shape()[1];
    if (norm.use_stored) {
      const auto array = [&](const std::vector<float>& each) { return graph.floats({channels}, each); };
      return graph.node(
          "BatchNormalization",
          {in(), array(std::vector<float>(channels, 1)), array(std::vector<float>(channels, 0)),
           array(stored_statistic(net, weights, layer, 0)), array(stored_statistic(net, weights, layer, 1))},
          {{"epsilon", norm.epsilon}});
    }
    Shape axes = {0, 2, 3};
    axes.resize(in_shape().size() - 1);
    const auto mean = [&](const std::string& value) { return graph.node("ReduceMean", {value}, {{"axes", axes}}); };
    const std::string centred = graph.node("Sub", {in(), mean(in())});
    const std::string variance = mean(graph.node("Mul", {centred, centred}));
    return graph.node("Div",
                      {centred, graph.node("Sqrt", {graph.node("Add", {variance, graph.scalar(norm.epsilon)})})});
  }

  std::string operator()(const Scale& scale) const {
    const std::string scaled = graph.node("Mul", {in(), operand(scale.axis)});
    const size_t bias = 2 - layer.bottoms.size();
    return bias < layer.parameters.size() ? graph.node("Add", {scaled, parameter(bias, scale.axis)}) : scaled;
  }

  std::string operator()(const Bias& bias) const { return graph.node("Add", {in(), operand(bias.axis)}); }

  std::string operator()(const Lrn& lrn) const {
    if (!lrn.within_channel) {
      return graph.node("LRN", {in()}, {{"size", lrn.size}, {"alpha", lrn.alpha}, {"beta", lrn.beta}, {"bias", lrn.k}});
    }
    const std::string mean =
        graph.node("AveragePool", {graph.node("Mul", {in(), in()})},
                   {{"kernel_shape", Shape(2, lrn.size)}, {"pads", Shape(4, lrn.size / 2)}, {"count_include_pad", 1}});
    const std::string base =
        graph.node("Add", {graph.node("Mul", {mean, graph.scalar(lrn.alpha)}), graph.scalar(lrn.k)});
    return graph.node("Mul", {in(), graph.node("Pow", {base, graph.scalar(-lrn.beta)})});
  }

  std::string operator()(const Dropout& /*dropout*/) const { return in(); }

  std::string operator()(const Activation& activation) const {
    using enum Activation::Kind;
    if (activation.kind == sigmoid) return graph.node("Sigmoid", {in()});
    if (activation.kind == tanh) return graph.node("Tanh", {in()});
    if (activation.kind == relu && activation.slope == 0) return graph.node("Relu", {in()});
    return graph.node(activation.kind == relu ? "LeakyRelu" : "Elu", {in()}, {{"alpha", activation.slope}});
  }

  std::string operator()(const PRelu& /*prelu*/) const { return graph.node("PRelu", {in(), parameter(0, 1)}); }

  std::string operator()(const Eltwise& eltwise) const {
    using enum Eltwise::Kind;
    const char* type = eltwise.kind == sum ? "Add" : eltwise.kind == product ? "Mul" : "Max";
    std::string result;
    for (size_t at = 0; at < layer.bottoms.size(); ++at) {
      const float factor = eltwise.factors[at];
      const std::string term = factor == 1 ? in(at) : graph.node("Mul", {in(at), graph.scalar(factor)});
      result = at == 0 ? term : graph.node(type, {result, term});
    }
    return result;
  }

  std::string operator()(const Concat& concat) const {
    std::vector<std::string> parts(layer.bottoms.size());
    for (size_t at = 0; at < parts.size(); ++at) parts[at] = in(at);
    return graph.node("Concat", parts, {{"axis", concat.axis}});
  }

  std::string operator()(const Slice& slice) const {
    int64_t start = 0;
    for (size_t before = 0; before < top; ++before) start += net.blobs[layer.tops[before]].shape[slice.axis];
    return cut(in(), slice.axis, start);
  }

  std::string operator()(const Reshape& /*reshape*/) const {
    return in_shape() == out_shape() ? in() : graph.reshaped(in(), out_shape());
  }

  std::string operator()(const Crop& crop) const {
    std::string value = in();
    for (int64_t axis = 0; axis < std::ssize(crop.offsets); ++axis) {
      if (in_shape()[axis] != out_shape()[axis]) value = cut(value, axis, crop.offsets[axis]);
    }
    return value;
  }

  std::string operator()(const Embed& /*embed*/) const {
    const std::string rows = graph.node("Gather", {parameter(0), graph.node("Cast", {in()}, {{"to", kOnnxInt64}})});
    return layer.parameters.size() > 1 ? graph.node("Add", {rows, parameter(1)}) : rows;
  }

  std::string operator()(const Softmax& softmax) const {
    return graph.node("Softmax", {in()}, {{"axis", softmax.axis}});
  }
};

}  // namespace

void add_onnx_layer(OnnxGraph& graph, const Net& net, const State& weights, const Layer& layer,
                    std::vector<std::string>& values) {
  graph.enter(layer.name);
  for (size_t top = 0; top < layer.tops.size(); ++top) {
    const Translator translator{graph, net, weights, layer, values, top};
    const size_t read = std::holds_alternative<Crop>(layer.operation) ? 1 : layer.bottoms.size();
    for (size_t at = 0; at < read; ++at) {
      if (translator.in(at).empty()) translator.refuse();
    }
    values[layer.tops[top]] = std::visit(translator, layer.operation);
  }
}

}  // namespace ty::network
