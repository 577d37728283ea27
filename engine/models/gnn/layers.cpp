#include "engine/models/gnn/layers.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/ops/shapes.h"

namespace ty::gnn {

nn::ValueId Layers::input(const std::string& name, const nn::Shape& shape, Fill fill) {
  const nn::ValueId value = builder.input({name, shape});
  fills_[value] = std::move(fill);
  return value;
}

nn::ValueId Layers::input(const std::string& name, const nn::Shape& shape, nn::kernels::Array array) {
  return input(name, shape,
               [=](nn::Lowering& layer) { return layer.to.external(shape, nn::Layout::row_major, array); });
}

void Layers::fill(nn::Lowering& layer) const { layer.set_output(fills_.at(layer->outputs[0])(layer)); }

nn::ValueId Layers::linear(const std::string& name, int layer, nn::ValueId x, bool bias) {
  const nn::ValueId y = builder.add(name, nn::Linear{.outputs = architecture.width_of(layer), .bias = bias}, {x});
  nn::Net& net = builder.net();
  // This is Glorot's initialisation, which keeps the sizes of the gradients too.
  net.parameters[net.layers.back().parameters[0]].initializer.fan = nn::Initializer::Fan::average;
  return y;
}

Paths Layers::project(int layer, nn::ValueId hidden) {
  return {linear(name_of(layer), layer, hidden, false),
          architecture.self_path ? linear(name_of(layer) + ".root", layer, hidden, false) : -1};
}

Paths Layers::project(const nn::SparseMatrix& features) {
  const nn::SparseLinear op{.matrix = features,
                            .inputs = architecture.inputs,
                            .outputs = architecture.dim,
                            .dropout = architecture.input_dropout};
  return {builder.add(name_of(0), op, {}), architecture.self_path ? builder.add(name_of(0) + ".root", op, {}) : -1};
}

nn::ValueId Layers::propagate(int layer, const Paths& projected, const nn::SparseMatrix& matrix) {
  std::vector<nn::ValueId> inputs = {projected.neighbours};
  if (architecture.self_path) inputs.push_back(projected.own);
  return builder.add(name_of(layer), nn::Aggregate{matrix, has_bias(layer)}, inputs);
}

nn::ValueId Layers::transform(int layer, Paths aggregated) {
  const auto product = [&](const std::string& name, nn::ValueId x, bool bias) {
    if (layer == 0) x = builder.add(name + ".dropout", nn::Dropout{architecture.input_dropout}, {x});
    return linear(name, layer, x, bias);
  };
  if (!architecture.self_path) return product(name_of(layer), aggregated.neighbours, has_bias(layer));
  // In this order, the sum is fused with the bias.
  const nn::ValueId own = product(name_of(layer) + ".root", aggregated.own, false);
  const nn::ValueId others = product(name_of(layer), aggregated.neighbours, has_bias(layer));
  return builder.add(name_of(layer) + ".sum", nn::Elementwise{}, {others, own});
}

nn::ValueId Layers::activate(int layer, nn::ValueId sums) {
  const std::string number = std::to_string(layer + 1);
  if (architecture.normalization == GnnSettings::LAYER) sums = builder.add("norm" + number, nn::LayerNorm{}, {sums});
  if (architecture.normalization == GnnSettings::BATCH) {
    sums = builder.add("norm" + number, nn::BatchNorm{.momentum = 0.9F}, {sums});
    sums = builder.add("norm" + number, nn::Scale{.bias = true}, {sums});
  }
  return builder.add("relu" + number, nn::ReluDropout{architecture.dropout}, {sums});
}

void Layers::add_loss(nn::ValueId outputs, nn::ValueId targets, bool with_accuracy) {
  if (const int64_t used = architecture.outputs(); used != padded(used))
    outputs = builder.add("outputs", nn::Slice{.points = {used}}, {outputs});
  if (architecture.classes == 0) {
    builder.add("loss", nn::EuclideanLoss{}, {outputs, targets});
    return;
  }
  builder.add("loss", nn::SoftmaxLoss{}, {outputs, targets});
  if (with_accuracy) builder.add("accuracy", nn::Accuracy{}, {outputs, targets});
}

}  // namespace ty::gnn
