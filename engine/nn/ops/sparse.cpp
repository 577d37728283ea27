#include "engine/nn/ops/sparse.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"

namespace ty::nn {

void multiply_sparse(Emitter& to, const SparseOperands& operands, const std::function<kernels::Destination()>& into) {
  const kernels::SparseRows& matrix = operands.matrix;
  const auto channels = static_cast<uint32_t>(to.shape(operands.x)[1]);
  const kernels::Type type = to.type(operands.x);
  const Var block_sums = matrix.blocks > 0 ? to.make({matrix.blocks, channels}, kernels::Type::f32) : kNone;
  const auto pass = [&](bool of_blocks) {
    return kernels::SparseProduct{.rows = of_blocks ? matrix.blocks : matrix.rows,
                                  .channels = channels,
                                  .type = type,
                                  .matrix = matrix,
                                  .of_blocks = of_blocks,
                                  .x = to[operands.x].data,
                                  .block_sums = to.floats(block_sums),
                                  .dropout = operands.dropout,
                                  .row_step = operands.row_step,
                                  .column_step = operands.column_step};
  };
  if (matrix.blocks > 0) to.emit(pass(true));
  kernels::SparseProduct last = pass(false);
  last.addend = advanced(static_cast<const std::byte*>(to[operands.addend].data),
                         int64_t{matrix.first} * channels * kernels::bytes_of_type(type));
  last.bias = to.floats(operands.bias);
  last.to = into();
  to.emit(last);
}

Var multiply_sparse(Emitter& to, const SparseOperands& operands) {
  const Var y = to.make({operands.matrix.rows, to.shape(operands.x)[1]}, to.type(operands.x));
  multiply_sparse(to, operands, [&] { return to.over(y); });
  return y;
}

void Aggregate::infer(LayerDraft& layer) const {
  const Shape shape = {matrix.rows.rows, layer.shape_with_axes(2, 2)[1]};
  layer.require_shape(0, {matrix.transposed.rows, shape[1]});
  if (layer.inputs() > 1) layer.require_shape(1, shape);
  if (bias) layer.add_parameter({"bias", {shape[1]}});
  layer.add_output(shape);
}

void Aggregate::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input();
  const Var addend = layer->inputs.size() > 1 ? cast(to, layer.input(1), to.type(x)) : kNone;
  const Var shift = layer.parameter(0);
  const Var y = multiply_sparse(to, {.matrix = matrix.rows, .x = x, .addend = addend, .bias = shift});
  to.on_gradient(y, {x, addend, shift}, [=, this, &to](Var gradient) {
    if (to.learns(shift))
      to.emit(kernels::bias_sums(matrix.rows.rows, to.shape(y)[1], to[gradient], to.gradient_of(shift).array.floats()));
    if (to.learns(x)) multiply_sparse(to, {matrix.transposed, gradient}, [&] { return to.gradient_of(x); });
    to.add_gradient(addend, gradient, true);
  });
  layer.set_output(y);
}

void SparseLinear::infer(LayerDraft& layer) const {
  layer.add_parameter({.name = "weight",
                       .shape = {inputs, outputs},
                       .initializer = {Initializer::Kind::xavier, Initializer::Fan::average},
                       .multiplied = true});
  layer.add_output(Shape{matrix.rows.rows, outputs});
}

void SparseLinear::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Weights weights = layer.weights();
  kernels::FusedDropout drop = fused_dropout(layer, dropout);
  // No other layer has this number, and so none shares the mask.
  drop.layer = 0xFFFF;
  // An odd step, so that the numbers of two rows stay apart when they wrap around.
  const uint32_t width = static_cast<uint32_t>(inputs) | 1U;
  const Var y = multiply_sparse(
      to, {.matrix = matrix.rows, .x = weights.used, .dropout = drop, .row_step = width, .column_step = 1});
  to.on_gradient(y, {weights.master}, [=, this, &to](Var gradient) {
    multiply_sparse(
        to, {.matrix = matrix.transposed, .x = gradient, .dropout = drop, .row_step = 1, .column_step = width},
        [&] { return weights.gradient != kNone ? to.over(weights.gradient) : to.gradient_of(weights.master); });
  });
  layer.set_output(y);
}

}  // namespace ty::nn
