#include "engine/nn/ops/batch_norm.h"

#include <algorithm>
#include <numeric>

#include "engine/nn/compiler/fusion.h"
#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

void BatchNorm::infer(LayerDraft& layer) {
  const int64_t channels = layer.shape_with_axes(2)[1];
  for (const auto& [name, size] : {std::pair("mean_sum", channels), {"variance_sum", channels}, {"sum_weight", 1}})
    layer.add_parameter({.name = name, .shape = {size}, .rate_factor = 0, .decay_factor = 0});
  layer.add_output_like_input();
}

void BatchNorm::lower(Lowering& layer) const {
  const Shape& shape = layer.output().shape;
  Var x = layer.input();
  if (!has_channels_innermost(layer.net.values[layer->inputs[0]]))
    x = reshape(layer.to, x, {shape[0], shape[1], count_of(shape, 2), 1}, Layout::channels_last);
  fuse_channel_step(layer, x, layer->outputs[0],
                    {.norm = this,
                     .running = {layer.parameter(0), layer.parameter(1), layer.parameter(2)},
                     .batch_moments = layer->training,
                     .updates_running = layer.trains()});
}

std::string BatchNorm::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const std::string& x = layer.input();
  const int64_t channels = layer.input_shape()[1];
  if (!layer->training) {
    const auto array = [&](const std::vector<float>& each) { return graph.floats({channels}, each); };
    const auto running = [&](int which) { return array(running_moment(layer.net, layer.weights, layer.layer, which)); };
    return graph.node(
        "BatchNormalization",
        {x, array(std::vector<float>(channels, 1)), array(std::vector<float>(channels, 0)), running(0), running(1)},
        {{"epsilon", epsilon}});
  }
  Shape axes(layer.input_shape().size() - 1);
  std::iota(axes.begin() + 1, axes.end(), 2);
  const auto mean = [&](const std::string& value) { return graph.node("ReduceMean", {value}, {{"axes", axes}}); };
  const std::string centred = graph.node("Sub", {x, mean(x)});
  const std::string variance = mean(graph.node("Mul", {centred, centred}));
  return graph.node("Div", {centred, graph.node("Sqrt", {graph.node("Add", {variance, graph.scalar(epsilon)})})});
}

std::vector<float> running_moment(const Net& net, const State& weights, const Layer& norm, int which) {
  const float weight = values_in(weights, net.parameters[norm.parameters[2]])[0];
  const std::span<const float> sums = values_in(weights, net.parameters[norm.parameters[which]]);
  std::vector<float> moment(sums.size());
  if (weight != 0) std::ranges::transform(sums, moment.begin(), [weight](float sum) { return sum / weight; });
  return moment;
}

}  // namespace ty::nn
