#include "engine/models/network/caffe/layer_builder.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ty::network {

LayerBuilder::LayerBuilder(NetDraft& draft, const LayerText& text)
    : draft_(draft), text_(text), layer_{.name = fields().name(), .type = fields().type(), .line = text.line} {
  for (int at = 0; at < bottoms(); ++at) {
    const auto found = draft.newest_blobs.find(fields().bottom(at));
    if (found == draft.newest_blobs.end()) {
      throw InputError({draft.net.file, text.bottom_lines[at]},
                       TY_TEXT("The layer \"{0}\" takes \"{1}\", which is the top of no layer before it. Check the "
                               "spelling, and the phase of the layer that makes it."),
                       layer_.name, fields().bottom(at));
    }
    layer_.bottoms.push_back(found->second);
  }
}

Shape LayerBuilder::bottom_with_axes(size_t least, size_t most) const {
  Shape shape = bottom();
  if (shape.size() < least || shape.size() > most) {
    fail(TY_TEXT("The layer \"{0}\" needs a bottom with {1} axes, and \"{2}\" is {3}."), least, fields().bottom(0),
         describe_shape(shape));
  }
  return shape;
}

void LayerBuilder::require_bottom(int at, const Shape& shape) const {
  if (bottom(at) == shape) return;
  fail(TY_TEXT("In the layer \"{0}\", the bottom \"{1}\" is {2}. To go with the other bottoms it must be {3}."),
       fields().bottom(at), describe_shape(bottom(at)), describe_shape(shape));
}

int LayerBuilder::axis(int64_t written) const {
  const int64_t axes = std::ssize(bottom());
  if (written < -axes || written >= axes) {
    fail(TY_TEXT("The layer \"{0}\" works on axis {1}, which \"{2}\" ({3}) lacks. Axes count from 0."), written,
         fields().bottom(0), describe_shape(bottom()));
  }
  return static_cast<int>(written < 0 ? written + axes : written);
}

int LayerBuilder::whole(std::string_view field, int64_t value, int64_t least, int64_t most) const {
  if (value < least) fail(TY_TEXT("In the layer \"{0}\", {1} is {2}. Make it at least {3}."), field, value, least);
  if (value > most) fail(TY_TEXT("In the layer \"{0}\", {1} is {2}. Make it at most {3}."), field, value, most);
  return static_cast<int>(value);
}

float LayerBuilder::real(std::string_view field, float value, float least, float most) const {
  if (!std::isfinite(value)) fail(TY_TEXT("In the layer \"{0}\", {1} is not a finite number."), field);
  if (value < least) fail(TY_TEXT("In the layer \"{0}\", {1} is {2}. Make it at least {3}."), field, value, least);
  if (value > most) fail(TY_TEXT("In the layer \"{0}\", {1} is {2}. Make it at most {3}."), field, value, most);
  return value;
}

void LayerBuilder::check_size(const Shape& shape, bool batched) const {
  if (shape.size() > 4) fail(TY_TEXT("The layer \"{0}\" makes {1}, and 4 axes are the most."), describe_shape(shape));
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

void LayerBuilder::add_top(const Shape& shape) {
  const int at = static_cast<int>(layer_.tops.size());
  check_size(shape, layer_.bottoms.empty() || (!shape.empty() && shape[0] == draft_.net.input_shape()[0]));
  const int place = static_cast<int>(draft_.net.blobs.size());
  const bool named = at < fields().top_size();
  if (named) {
    const std::string& name = fields().top(at);
    if (draft_.newest_blobs.contains(name) && (at >= bottoms() || fields().bottom(at) != name)) {
      fail(TY_TEXT("The layer \"{0}\" makes \"{1}\", which there already is. Give the top another name."), name);
    }
    draft_.newest_blobs[name] = place;
  }
  draft_.net.blobs.push_back({named ? fields().top(at) : layer_.name, shape});
  layer_.tops.push_back(place);
}

Filler LayerBuilder::filler(const caffe::Fill& fill, const Shape& shape) const {
  // In the order of Filler::Kind.
  static const std::vector<std::string> kTypes = {"constant", "uniform", "gaussian", "positive_unitball",
                                                  "xavier",   "msra",    "bilinear"};
  const auto type = std::ranges::find(kTypes, fill.type());
  if (type == kTypes.end()) {
    fail(TY_TEXT("The layer \"{0}\" has the filler \"{1}\". The fillers are: {2}."), fill.type(), joined(kTypes));
  }
  const Filler made{.kind = static_cast<Filler::Kind>(type - kTypes.begin()),
                    .fan = static_cast<Filler::Fan>(fill.variance_norm()),
                    .value = real("value", fill.value()),
                    .min = real("min", fill.min()),
                    .max = real("max", fill.max()),
                    .mean = real("mean", fill.mean()),
                    .deviation = real("std", fill.std(), 0),
                    .sparse = whole("sparse", fill.sparse(), -1, shape.empty() ? -1 : shape[0])};
  if (made.kind == Filler::Kind::uniform) real("max", made.max, made.min);
  if (made.kind == Filler::Kind::bilinear && (shape.size() != 4 || shape[2] != shape[3])) {
    fail(TY_TEXT("In the layer \"{0}\", the bilinear filler suits only the weights of a square kernel."));
  }
  if (made.kind > Filler::Kind::gaussian && shape.empty()) {
    fail(TY_TEXT("In the layer \"{0}\", the filler \"{1}\" does not suit a single number."), fill.type());
  }
  return made;
}

void LayerBuilder::share(NetDraft::Shared& shared, const caffe::Param& given, const Shape& shape, bool learned) {
  Parameter& parameter = draft_.net.parameters[shared.place];
  if (parameter.shape != shape) {
    fail(TY_TEXT("The layer \"{0}\" needs {1} for the shared \"{2}\", which is {3}. Shared weights have one shape."),
         describe_shape(shape), given.name(), describe_shape(parameter.shape));
  }
  const caffe::Param& first = shared.given;
  if ((given.has_lr_mult() && first.has_lr_mult() && given.lr_mult() != first.lr_mult()) ||
      (given.has_decay_mult() && first.has_decay_mult() && given.decay_mult() != first.decay_mult())) {
    fail(TY_TEXT("The layer \"{0}\" gives the shared \"{1}\" another lr_mult or decay_mult. Make them agree."),
         given.name());
  }
  shared.given.MergeFrom(given);
  parameter.rate_factor = learned ? first.lr_mult() : 0;
  parameter.decay_factor = learned ? first.decay_mult() : 0;
  layer_.parameters.push_back(shared.place);
}

void LayerBuilder::add_parameter(const Shape& shape, const caffe::Fill& fill, bool learned) {
  check_size(shape, false);
  const int at = static_cast<int>(layer_.parameters.size());
  const caffe::Param& given = at < fields().param_size() ? fields().param(at) : caffe::Param::default_instance();
  const float rate = real("lr_mult", given.lr_mult());
  const float decay = real("decay_mult", given.decay_mult());
  const std::string key = layer_.name + "/" + std::to_string(at);
  if (!draft_.parameter_keys.insert(key).second) {
    fail(TY_TEXT("Two layers with weights are named \"{0}\". Weights are stored by name, so rename one."));
  }
  const int place = static_cast<int>(draft_.net.parameters.size());
  if (!given.name().empty()) {
    const auto [shared, first] = draft_.shared.try_emplace(given.name(), place, given);
    if (!first) return share(shared->second, given, shape, learned);
  }
  draft_.net.parameters.push_back({key, shape, filler(fill, shape), learned ? rate : 0, learned ? decay : 0});
  layer_.parameters.push_back(place);
}

void LayerBuilder::finish(Operation operation) {
  const auto check_count = [&](std::string_view field, int given, size_t wanted) {
    if (given == 0 || given == static_cast<int>(wanted)) return;
    fail(TY_TEXT("The layer \"{0}\" has {1} {2} times, and needs it {3} times."), field, given, wanted);
  };
  check_count("param", fields().param_size(), std::min<size_t>(fields().param_size(), layer_.parameters.size()));
  check_count("loss_weight", fields().loss_weight_size(), layer_.tops.size());
  check_count("propagate_down", fields().propagate_down_size(), layer_.bottoms.size());
  for (const float weight : fields().loss_weight()) layer_.loss_weights.push_back(real("loss_weight", weight));
  layer_.loss_weights.resize(layer_.tops.size(), is_loss(operation) ? 1 : 0);
  layer_.propagates.assign(fields().propagate_down().begin(), fields().propagate_down().end());
  layer_.propagates.resize(layer_.bottoms.size(), true);
  if (std::holds_alternative<Reshape>(operation) && draft_.targets.contains(layer_.bottoms[0])) {
    draft_.targets.insert(layer_.tops.begin(), layer_.tops.end());
  }
  layer_.operation = std::move(operation);
  draft_.net.layers.push_back(std::move(layer_));
}

}  // namespace ty::network
