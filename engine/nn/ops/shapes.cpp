#include "engine/nn/ops/shapes.h"

#include <algorithm>

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {
namespace {

std::string onnx_slice(OnnxLayer& layer, const std::string& value, int64_t axis, int64_t start) {
  if (axis == 0) layer.refuse();
  OnnxGraph& graph = layer.graph;
  return graph.node("Slice", {value, graph.integers({start}), graph.integers({start + layer.output_shape()[axis]}),
                              graph.integers({axis})});
}

}  // namespace

void Reshape::infer(LayerDraft& layer) {
  const int64_t count = count_of(layer.shape());
  int64_t known = 1;
  for (const int64_t size : shape) known = std::min(known * std::abs(size), int64_t{1} << 31);
  const auto open = std::ranges::count(shape, -1);
  if (known == 0 || open > 1 || (open == 1 ? count % known != 0 : count != known)) {
    layer.fail(
        TY_TEXT("The layer \"{0}\" cannot make {1} out of {2}. Write 0 to keep a size, and one -1 for the rest."),
        describe_shape(shape), describe_shape(layer.shape()));
  }
  std::ranges::replace(shape, -1, count / known);
  layer.accept_integers(0);
  layer.add_output(Value{.shape = shape, .type = layer.input().type});
}

void Reshape::lower(Lowering& layer) const { layer.set_output(layer.input()); }

std::string Reshape::to_onnx(OnnxLayer& layer) const {
  return layer.input_shape() == shape ? layer.input() : layer.graph.reshaped(layer.input(), shape);
}

void Identity::infer(LayerDraft& layer) {
  for (int at = 0; at < outputs; ++at) layer.add_output_like_input();
}

void Identity::lower(Lowering& layer) const {
  for (int at = 0; at < outputs; ++at) layer.set_output(layer.input(), at);
}

std::string Identity::to_onnx(OnnxLayer& layer) const { return layer.input(); }

void Concat::infer(LayerDraft& layer) {
  axis = layer.axis(axis);
  Shape whole = layer.shape();
  for (size_t at = 1; at < layer.inputs(); ++at) {
    Shape part = layer.shape();
    if (layer.shape(at).size() == part.size()) part[axis] = layer.shape(at)[axis];
    layer.require_shape(at, part);
    whole[axis] += part[axis];
  }
  layer.add_output(whole, layer.input().layout);
}

void Concat::lower(Lowering& layer) const {
  layer.set_output(concatenate(layer.to, layer.inputs(), axis, layer.output().shape));
}

std::string Concat::to_onnx(OnnxLayer& layer) const {
  std::vector<std::string> parts(layer->inputs.size());
  for (size_t at = 0; at < parts.size(); ++at) parts[at] = layer.input(at);
  return layer.graph.node("Concat", parts, {{"axis", axis}});
}

void Slice::infer(LayerDraft& layer) {
  axis = layer.axis(axis);
  Shape part = layer.shape();
  const int64_t size = part[axis];
  if (points.empty() && size % parts != 0) {
    layer.fail(TY_TEXT("The layer \"{0}\" cannot cut {1} into {2} equal parts. Give it slice points."), size, parts);
  }
  if (!points.empty() && std::ssize(points) != parts - 1) {
    layer.fail(TY_TEXT("The layer \"{0}\" has {1} {2} times, and needs it {3} times."), "slice_point", points.size(),
               parts - 1);
  }
  for (int at = static_cast<int>(points.size()) + 1; at < parts; ++at) points.push_back(size * at / parts);
  int64_t start = 0;
  for (int at = 0; at < parts; ++at) {
    if (at + 1 < parts && points[at] >= size) {
      layer.fail(TY_TEXT("The layer \"{0}\" cuts \"{1}\" ({2}) at {3} on axis {4}, which must be longer for that."),
                 layer.input().name, describe_shape(layer.shape()), points[at], axis);
    }
    part[axis] = (at + 1 < parts ? layer.in_range("slice_point", points[at], start + 1) : size) - start;
    layer.add_output(part, layer.input().layout);
    start += part[axis];
  }
}

void Slice::lower(Lowering& layer) const {
  std::vector<int64_t> offsets(layer.output().shape.size());
  for (int at = 0; at < parts; ++at) {
    offsets[axis] = at == 0 ? 0 : points[at - 1];
    layer.set_output(slice(layer.to, layer.input(), layer.output(at).shape, offsets), at);
  }
}

std::string Slice::to_onnx(OnnxLayer& layer) const {
  return onnx_slice(layer, layer.input(), axis, layer.output == 0 ? 0 : points[layer.output - 1]);
}

/// Afterwards there is an offset for every axis.
void Crop::infer(LayerDraft& layer) {
  Shape shape = layer.shape();
  const Shape like = layer.shape(1);
  const size_t first = layer.axis(axis);
  if (offsets.size() > 1 && offsets.size() != shape.size() - first) {
    layer.fail(TY_TEXT("The layer \"{0}\" has {1} {2} times, and needs it {3} times."), "offset", offsets.size(),
               shape.size() - first);
  }
  offsets.resize(shape.size() - first, offsets.empty() ? 0 : int64_t{offsets.back()});
  offsets.insert(offsets.begin(), first, 0);
  for (size_t at = first; at < shape.size(); ++at) {
    if (like.size() != shape.size() || like[at] > shape[at]) {
      layer.fail(TY_TEXT("The layer \"{0}\" cannot cut {1} out of {2}. Its first bottom must be the larger."),
                 describe_shape(like), describe_shape(layer.shape()));
    }
    layer.in_range("offset", offsets[at], 0, shape[at] - like[at]);
    shape[at] = like[at];
  }
  layer.add_output(shape, layer.input().layout);
}

void Crop::lower(Lowering& layer) const {
  layer.set_output(slice(layer.to, layer.input(), layer.output().shape, offsets));
}

std::string Crop::to_onnx(OnnxLayer& layer) const {
  std::string value = layer.input();
  for (int64_t at = 0; at < std::ssize(offsets); ++at) {
    if (layer.input_shape()[at] != layer.output_shape()[at]) value = onnx_slice(layer, value, at, offsets[at]);
  }
  return value;
}

}  // namespace ty::nn
