#include "engine/models/network/caffe/layer_builder.h"

#include <algorithm>
#include <cmath>

#include "engine/nn/ops/shapes.h"

namespace ty::network {
namespace {

Layer connected_layer(const NetDraft& draft, const LayerText& text) {
  Layer layer{.name = text.fields.name(), .type = text.fields.type(), .line = text.line};
  for (int at = 0; at < text.fields.bottom_size(); ++at) {
    const auto found = draft.newest_values.find(text.fields.bottom(at));
    if (found == draft.newest_values.end()) {
      throw InputError({draft.net.file, text.bottom_lines[at]},
                       TY_TEXT("The layer \"{0}\" takes \"{1}\", which is the top of no layer before it. Check the "
                               "spelling, and the phase of the layer that makes it."),
                       layer.name, text.fields.bottom(at));
    }
    layer.inputs.push_back(found->second);
  }
  return layer;
}

}  // namespace

LayerBuilder::LayerBuilder(NetDraft& draft, const LayerText& text)
    : LayerDraft(draft.net, connected_layer(draft, text)), draft_(draft), text_(text) {}

float LayerBuilder::real(std::string_view field, float value, float least, float most) const {
  if (!std::isfinite(value)) fail(TY_TEXT("In the layer \"{0}\", {1} is not a finite number."), field);
  if (value < least) fail(TY_TEXT("In the layer \"{0}\", {1} is {2}. Make it at least {3}."), field, value, least);
  if (value > most) fail(TY_TEXT("In the layer \"{0}\", {1} is {2}. Make it at most {3}."), field, value, most);
  return value;
}

void LayerBuilder::adjust_output(size_t at, nn::Value& value) {
  if (value.shape.size() > 4)
    fail(TY_TEXT("The layer \"{0}\" makes {1}, and 4 axes are the most."), describe_shape(value.shape));
  value.layout = nn::Layout::channels_last;
  if (static_cast<int>(at) >= fields().top_size()) return;
  value.name = fields().top(static_cast<int>(at));
  if (draft_.newest_values.contains(value.name) && (at >= inputs() || input(at).name != value.name)) {
    fail(TY_TEXT("The layer \"{0}\" makes \"{1}\", which there already is. Give the top another name."), value.name);
  }
  draft_.newest_values[value.name] = static_cast<ValueId>(net_.values.size());
}

nn::Initializer LayerBuilder::initializer_of(const caffe::Fill& fill, const Shape& shape) const {
  // In the order of Initializer::Kind.
  static const std::vector<std::string> kTypes = {"constant", "uniform", "gaussian", "positive_unitball",
                                                  "xavier",   "msra",    "bilinear"};
  const auto type = std::ranges::find(kTypes, fill.type());
  if (type == kTypes.end()) {
    fail(TY_TEXT("The layer \"{0}\" has the filler \"{1}\". The fillers are: {2}."), fill.type(), joined(kTypes));
  }
  const nn::Initializer made{.kind = static_cast<nn::Initializer::Kind>(type - kTypes.begin()),
                             .fan = static_cast<nn::Initializer::Fan>(fill.variance_norm()),
                             .value = real("value", fill.value()),
                             .min = real("min", fill.min()),
                             .max = real("max", fill.max()),
                             .mean = real("mean", fill.mean()),
                             .deviation = real("std", fill.std(), 0),
                             .sparse = in_range("sparse", fill.sparse(), -1, shape.empty() ? -1 : shape[0])};
  if (made.kind == nn::Initializer::Kind::uniform) real("max", made.max, made.min);
  if (made.kind == nn::Initializer::Kind::bilinear && (shape.size() != 4 || shape[2] != shape[3])) {
    fail(TY_TEXT("In the layer \"{0}\", the bilinear filler suits only the weights of a square kernel."));
  }
  if (made.kind > nn::Initializer::Kind::gaussian && shape.empty()) {
    fail(TY_TEXT("In the layer \"{0}\", the filler \"{1}\" does not suit a single number."), fill.type());
  }
  return made;
}

void LayerBuilder::share(NetDraft::Shared& shared, const caffe::Param& given, Parameter& parameter) {
  Parameter& existing = net_.parameters[shared.index];
  if (existing.shape != parameter.shape) {
    fail(TY_TEXT("The layer \"{0}\" needs {1} for the shared \"{2}\", which is {3}. Shared weights have one shape."),
         describe_shape(parameter.shape), given.name(), describe_shape(existing.shape));
  }
  const caffe::Param& first = shared.given;
  if ((given.has_lr_mult() && first.has_lr_mult() && given.lr_mult() != first.lr_mult()) ||
      (given.has_decay_mult() && first.has_decay_mult() && given.decay_mult() != first.decay_mult())) {
    fail(TY_TEXT("The layer \"{0}\" gives the shared \"{1}\" another lr_mult or decay_mult. Make them agree."),
         given.name());
  }
  shared.given.MergeFrom(given);
  existing.rate_factor = parameter.rate_factor != 0 ? first.lr_mult() : 0;
  existing.decay_factor = parameter.rate_factor != 0 ? first.decay_mult() : 0;
  parameter.name = existing.name;
}

void LayerBuilder::adjust_parameter(size_t at, Parameter& parameter) {
  const int index = static_cast<int>(at);
  const caffe::Param& given = index < fields().param_size() ? fields().param(index) : caffe::Param::default_instance();
  const float rate = real("lr_mult", given.lr_mult());
  const float decay = real("decay_mult", given.decay_mult());
  parameter.name = layer_.name + "/" + std::to_string(at);
  parameter.layout = nn::Layout::channels_last;
  if (!draft_.parameter_names.insert(parameter.name).second) {
    fail(TY_TEXT("Two layers with weights are named \"{0}\". Weights are stored by name, so rename one."));
  }
  if (!given.name().empty()) {
    const auto [shared, first] = draft_.shared.try_emplace(given.name(), net_.parameters.size(), given);
    if (!first) return share(shared->second, given, parameter);
  }
  if (at < fillers.size() && fillers[at] != nullptr)
    parameter.initializer = initializer_of(*fillers[at], parameter.shape);
  if (parameter.rate_factor == 0) return;
  parameter.rate_factor = rate;
  parameter.decay_factor = decay;
}

void LayerBuilder::finish() {
  Layer& layer = net_.layers.back();
  const auto check_count = [&](std::string_view field, int given, size_t wanted) {
    if (given == 0 || given == static_cast<int>(wanted)) return;
    fail(TY_TEXT("The layer \"{0}\" has {1} {2} times, and needs it {3} times."), field, given, wanted);
  };
  check_count("param", fields().param_size(), std::min<size_t>(fields().param_size(), layer.parameters.size()));
  check_count("loss_weight", fields().loss_weight_size(), layer.outputs.size());
  check_count("propagate_down", fields().propagate_down_size(), layer.inputs.size());
  for (int at = 0; at < fields().loss_weight_size(); ++at)
    layer.loss_weights[at] = real("loss_weight", fields().loss_weight(at));
  std::copy(fields().propagate_down().begin(), fields().propagate_down().end(), layer.propagates.begin());
  if ((layer.operation.is<nn::Reshape>() || layer.operation.is<nn::Identity>()) && holds_targets(0)) {
    draft_.targets.insert(layer.outputs.begin(), layer.outputs.end());
  }
}

}  // namespace ty::network
