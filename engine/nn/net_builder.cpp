#include "engine/nn/net_builder.h"

#include <algorithm>
#include <stdexcept>

#include "engine/nn/batch_source.h"
#include "engine/nn/compiler/lowering.h"

namespace ty::nn {

Shape LayerDraft::shape_with_axes(size_t least, size_t most) const {
  if (shape().size() < least || shape().size() > most) {
    fail(TY_TEXT("The layer \"{0}\" needs a bottom with {1} axes, and \"{2}\" is {3}."), least, input().name,
         describe_shape(shape()));
  }
  return shape();
}

void LayerDraft::require_shape(size_t at, const Shape& wanted) const {
  if (shape(at) == wanted) return;
  fail(TY_TEXT("In the layer \"{0}\", the bottom \"{1}\" is {2}. To go with the other bottoms it must be {3}."),
       input(at).name, describe_shape(shape(at)), describe_shape(wanted));
}

int LayerDraft::axis(int64_t given) const {
  const int64_t axes = std::ssize(shape());
  if (given < -axes || given >= axes) {
    fail(TY_TEXT("The layer \"{0}\" works on axis {1}, which \"{2}\" ({3}) lacks. Axes count from 0."), given,
         input().name, describe_shape(shape()));
  }
  return static_cast<int>(given < 0 ? given + axes : given);
}

int LayerDraft::in_range(std::string_view option, int64_t value, int64_t least, int64_t most) const {
  if (value < least) fail(TY_TEXT("In the layer \"{0}\", {1} is {2}. Make it at least {3}."), option, value, least);
  if (value > most) fail(TY_TEXT("In the layer \"{0}\", {1} is {2}. Make it at most {3}."), option, value, most);
  return static_cast<int>(value);
}

void LayerDraft::check_size(const Shape& shape, bool batched) const {
  double count = 1;
  for (const int64_t size : shape) count *= static_cast<double>(size);
  if (count <= INT32_MAX) return;
  if (const auto rows = static_cast<int64_t>(INT32_MAX / (count / shape[0])); batched && rows > 0) {
    fail(TY_TEXT("The layer \"{0}\" makes {1} values, more than a blob can hold. Use a batch of at most {2}."),
         describe_shape(shape), rows);
  }
  fail(TY_TEXT("The layer \"{0}\" needs {1} values, and a blob holds at most {2}. Make the layer smaller."),
       describe_shape(shape), INT32_MAX);
}

void LayerDraft::add_output(Value value) {
  if (value.name.empty()) value.name = layer_.name;
  adjust_output(layer_.outputs.size(), value);
  if (value.shape.size() != 4 || value.type == ValueType::integer) value.layout = Layout::row_major;
  check_size(value.shape, inputs() == 0 || (!value.shape.empty() && value.shape[0] == net_.batch_size()));
  layer_.outputs.push_back(static_cast<ValueId>(net_.values.size()));
  net_.values.push_back(std::move(value));
}

void LayerDraft::add_parameter(Parameter parameter) {
  check_size(parameter.shape, false);
  parameter.name = layer_.name + "." + parameter.name;
  adjust_parameter(layer_.parameters.size(), parameter);
  if (parameter.shape.size() != 4) parameter.layout = Layout::row_major;
  const auto shared = std::ranges::find(net_.parameters, parameter.name, &Parameter::name);
  layer_.parameters.push_back(static_cast<int>(shared - net_.parameters.begin()));
  if (shared == net_.parameters.end()) return net_.parameters.push_back(std::move(parameter));
  if (shared->shape != parameter.shape || shared->layout != parameter.layout) {
    fail(TY_TEXT("The layer \"{0}\" needs {1} for the shared \"{2}\", which is {3}. Shared weights have one shape."),
         describe_shape(parameter.shape), parameter.name, describe_shape(shared->shape));
  }
}

Layer& LayerDraft::append(Operation operation) {
  for (size_t at = 0; at < inputs(); ++at) {
    if (input(at).type == ValueType::integer && !takes_integers_[at])
      throw std::logic_error("The layer " + layer_.name + " cannot take the integers " + input(at).name);
  }
  if (operation.is<Input>()) net_.inputs.insert(net_.inputs.end(), layer_.outputs.begin(), layer_.outputs.end());
  layer_.loss_weights.resize(layer_.outputs.size(), operation.role() == OpRole::loss ? 1 : 0);
  layer_.propagates.resize(inputs(), true);
  layer_.operation = std::move(operation);
  return net_.layers.emplace_back(layer_);
}

void Input::infer(LayerDraft& layer) const {
  for (const Value& value : values) layer.add_output(value);
}

void Input::lower(Lowering& layer) const { layer.spec.source.fill(layer); }

}  // namespace ty::nn
