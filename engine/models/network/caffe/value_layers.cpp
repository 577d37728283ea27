#include <algorithm>

#include "engine/models/network/caffe/layer_builder.h"

namespace ty::network {
namespace {

caffe::Fill constant_fill(float value) {
  caffe::Fill fill;
  fill.set_value(value);
  return fill;
}

/// The first axis and the shape of what Scale or Bias applies: its second bottom, or else a parameter.
template <class Given>
std::pair<int, Shape> operand_of(LayerBuilder& layer, const Given& given, const caffe::Fill& fill) {
  const Shape in = layer.bottom();
  const bool learned = layer.bottoms() == 1;
  const int64_t axes = learned ? given.num_axes() : std::ssize(layer.bottom(1));
  const int axis = axes == 0 ? 0 : layer.axis(given.axis());
  const int64_t room = std::ssize(in) - axis;
  if (learned) layer.whole("num_axes", axes, -1, room);
  const Shape shape(in.begin() + axis, in.begin() + axis + (axes < 0 ? room : std::min(axes, room)));
  if (learned) {
    layer.add_parameter(shape, fill);
  } else {
    layer.require_bottom(1, shape);
  }
  layer.add_top(in);
  return {axis, shape};
}

}  // namespace

Operation inner_product_layer(LayerBuilder& layer) {
  const caffe::InnerProduct& given = layer.fields().inner_product_param();
  const int axis = layer.axis(given.axis());
  const int64_t outputs = layer.whole("num_output", given.num_output());
  Shape shape = layer.bottom();
  const int64_t inputs = count_of(shape, axis);
  layer.add_parameter(given.transpose() ? Shape{inputs, outputs} : Shape{outputs, inputs}, given.weight_filler());
  if (given.bias_term()) layer.add_parameter({outputs}, given.bias_filler());
  shape.resize(axis + 1);
  shape[axis] = outputs;
  layer.add_top(shape);
  return InnerProduct{axis, given.transpose()};
}

Operation embed_layer(LayerBuilder& layer) {
  const caffe::Embed& given = layer.fields().embed_param();
  const int outputs = layer.whole("num_output", given.num_output());
  const bool of_classes =
      layer.draft().targets.contains(layer.layer().bottoms[0]) && layer.data().targets == TargetKind::one_class;
  const int rows = layer.whole("input_dim", given.input_dim(), of_classes ? std::max(layer.data().outputs, 1) : 1);
  layer.add_parameter({rows, outputs}, given.weight_filler());
  if (given.bias_term()) layer.add_parameter({outputs}, given.bias_filler());
  Shape shape = layer.bottom();
  shape.push_back(outputs);
  layer.add_top(shape);
  return Embed{};
}

Operation batch_norm_layer(LayerBuilder& layer) {
  const caffe::BatchNorm& given = layer.fields().batch_norm_param();
  const Shape in = layer.bottom_with_axes(2);
  for (const int64_t size : {in[1], in[1], int64_t{1}}) layer.add_parameter({size}, constant_fill(0), false);
  layer.add_top(in);
  return BatchNorm{given.has_use_global_stats() ? given.use_global_stats() : !layer.training(),
                   layer.real("moving_average_fraction", given.moving_average_fraction(), 0, 1),
                   layer.real("eps", given.eps(), 0)};
}

Operation scale_layer(LayerBuilder& layer) {
  const caffe::Scale& given = layer.fields().scale_param();
  const auto [axis, shape] = operand_of(layer, given, given.has_filler() ? given.filler() : constant_fill(1));
  if (given.bias_term()) layer.add_parameter(shape, given.bias_filler());
  return Scale{axis};
}

Operation bias_layer(LayerBuilder& layer) {
  const caffe::Bias& given = layer.fields().bias_param();
  return Bias{operand_of(layer, given, given.filler()).first};
}

Operation prelu_layer(LayerBuilder& layer) {
  const caffe::PRelu& given = layer.fields().prelu_param();
  const Shape in = layer.bottom_with_axes(2);
  layer.add_parameter(given.channel_shared() ? Shape{} : Shape{in[1]},
                      given.has_filler() ? given.filler() : constant_fill(0.25F));
  layer.add_top(in);
  return PRelu{};
}

Operation activation_layer(LayerBuilder& layer) {
  using enum Activation::Kind;
  const caffe::Layer& fields = layer.fields();
  layer.add_top(layer.bottom());
  if (fields.type() == "ReLU") {
    return Activation{relu, layer.real("negative_slope", fields.relu_param().negative_slope())};
  }
  if (fields.type() == "ELU") return Activation{elu, layer.real("alpha", fields.elu_param().alpha())};
  return Activation{fields.type() == "Sigmoid" ? sigmoid : tanh};
}

Operation dropout_layer(LayerBuilder& layer) {
  const float ratio = layer.real("dropout_ratio", layer.fields().dropout_param().dropout_ratio(), 0, 0.999F);
  layer.add_top(layer.bottom());
  return Dropout{layer.training() ? ratio : 0};
}

Operation eltwise_layer(LayerBuilder& layer) {
  const caffe::Eltwise& given = layer.fields().eltwise_param();
  Eltwise made;
  if (given.operation() == caffe::Eltwise::PROD) made.kind = Eltwise::Kind::product;
  if (given.operation() == caffe::Eltwise::MAX) made.kind = Eltwise::Kind::max;
  const int wanted = made.kind == Eltwise::Kind::product ? 0 : layer.bottoms();
  if (!given.coeff().empty() && given.coeff_size() != wanted) {
    layer.fail(TY_TEXT("The layer \"{0}\" has {1} {2} times, and needs it {3} times."), "coeff", given.coeff_size(),
               wanted);
  }
  for (int at = 0; at < layer.bottoms(); ++at) {
    layer.require_bottom(at, layer.bottom());
    const bool weighted = made.kind == Eltwise::Kind::sum && !given.coeff().empty();
    made.factors.push_back(weighted ? layer.real("coeff", given.coeff(at)) : 1);
  }
  layer.add_top(layer.bottom());
  return made;
}

Operation softmax_layer(LayerBuilder& layer) {
  layer.add_top(layer.bottom());
  return Softmax{layer.axis(layer.fields().softmax_param().axis())};
}

}  // namespace ty::network
