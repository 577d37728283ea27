#include <algorithm>

#include "engine/models/network/caffe/layer_builder.h"

namespace ty::network {

Operation concat_layer(LayerBuilder& layer) {
  const caffe::Concat& given = layer.fields().concat_param();
  const int axis = layer.axis(given.has_concat_dim() ? int64_t{given.concat_dim()} : given.axis());
  Shape whole = layer.bottom();
  for (int at = 1; at < layer.bottoms(); ++at) {
    Shape part = layer.bottom();
    if (layer.bottom(at).size() == part.size()) part[axis] = layer.bottom(at)[axis];
    layer.require_bottom(at, part);
    whole[axis] += part[axis];
  }
  layer.add_top(whole);
  return Concat{axis};
}

Operation slice_layer(LayerBuilder& layer) {
  const caffe::Slice& given = layer.fields().slice_param();
  const int axis = layer.axis(given.has_slice_dim() ? int64_t{given.slice_dim()} : given.axis());
  const int parts = layer.fields().top_size();
  Shape part = layer.bottom();
  const int64_t size = part[axis];
  if (given.slice_point().empty() && size % parts != 0) {
    layer.fail(TY_TEXT("The layer \"{0}\" cannot cut {1} into {2} equal parts. Give it slice points."), size, parts);
  }
  if (!given.slice_point().empty() && given.slice_point_size() != parts - 1) {
    layer.fail(TY_TEXT("The layer \"{0}\" has {1} {2} times, and needs it {3} times."), "slice_point",
               given.slice_point_size(), parts - 1);
  }
  int64_t start = 0;
  for (int at = 0; at < parts; ++at) {
    int64_t end = size * (at + 1) / parts;
    if (at < given.slice_point_size()) {
      if (given.slice_point(at) >= size) {
        layer.fail(TY_TEXT("The layer \"{0}\" cuts \"{1}\" ({2}) at {3} on axis {4}, which must be longer for that."),
                   layer.fields().bottom(0), describe_shape(layer.bottom()), given.slice_point(at), axis);
      }
      end = layer.whole("slice_point", given.slice_point(at), start + 1);
    }
    part[axis] = end - start;
    layer.add_top(part);
    start = end;
  }
  return Slice{axis};
}

Operation split_layer(LayerBuilder& layer) {
  for (int at = 0; at < layer.fields().top_size(); ++at) layer.add_top(layer.bottom());
  return Reshape{};
}

Operation flatten_layer(LayerBuilder& layer) {
  const caffe::Flatten& given = layer.fields().flatten_param();
  const int first = layer.axis(given.axis());
  const int last = layer.whole("end_axis", layer.axis(given.end_axis()), first);
  Shape shape = layer.bottom();
  shape[first] = count_of(shape, first, last + 1);
  shape.erase(shape.begin() + first + 1, shape.begin() + last + 1);
  layer.add_top(shape);
  return Reshape{};
}

Operation reshape_layer(LayerBuilder& layer) {
  const caffe::Reshape& given = layer.fields().reshape_param();
  const Shape in = layer.bottom();
  const int axes = static_cast<int>(in.size());
  const int written = layer.whole("axis", given.axis(), -axes - 1, axes);
  const int first = written < 0 ? axes + written + 1 : written;
  const int replaced = layer.whole("num_axes", given.num_axes(), -1, axes - first);
  Shape out(in.begin(), in.begin() + first);
  for (const int64_t size : given.shape().dim()) {
    // 0 keeps the bottom's size there, and -1 stands for the rest.
    const bool kept = size == 0 && out.size() < in.size();
    out.push_back(kept ? in[out.size()] : size == -1 ? -1 : layer.whole("dim", size));
  }
  if (replaced >= 0) out.insert(out.end(), in.begin() + first + replaced, in.end());
  const Shape asked = out;
  int64_t known = 1;
  for (const int64_t size : out) known = std::min(known * std::abs(size), int64_t{1} << 31);
  const auto open = std::ranges::count(out, -1);
  if (open > 1 || (open == 1 ? count_of(in) % known != 0 : count_of(in) != known)) {
    layer.fail(
        TY_TEXT("The layer \"{0}\" cannot make {1} out of {2}. Write 0 to keep a size, and one -1 for the rest."),
        describe_shape(asked), describe_shape(in));
  }
  std::ranges::replace(out, -1, count_of(in) / known);
  layer.add_top(out);
  return Reshape{};
}

Operation crop_layer(LayerBuilder& layer) {
  const caffe::Crop& given = layer.fields().crop_param();
  Shape shape = layer.bottom();
  const Shape like = layer.bottom(1);
  const int axes = static_cast<int>(shape.size());
  const int first = layer.axis(given.axis());
  if (given.offset_size() > 1 && given.offset_size() != axes - first) {
    layer.fail(TY_TEXT("The layer \"{0}\" has {1} {2} times, and needs it {3} times."), "offset", given.offset_size(),
               axes - first);
  }
  Crop made{std::vector<int64_t>(axes)};
  for (int axis = first; axis < axes; ++axis) {
    if (like.size() != shape.size() || like[axis] > shape[axis]) {
      layer.fail(TY_TEXT("The layer \"{0}\" cannot cut {1} out of {2}. Its first bottom must be the larger."),
                 describe_shape(like), describe_shape(layer.bottom()));
    }
    if (!given.offset().empty()) {
      const uint32_t offset = given.offset(std::min(axis - first, given.offset_size() - 1));
      made.offsets[axis] = layer.whole("offset", offset, 0, shape[axis] - like[axis]);
    }
    shape[axis] = like[axis];
  }
  layer.add_top(shape);
  return made;
}

}  // namespace ty::network
