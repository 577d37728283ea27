#include "engine/models/network/caffe/layer_builder.h"
#include "engine/models/network/caffe/paths.h"

namespace ty::network {
namespace {

constexpr int kLongestSide = 1 << 16;

int64_t batch_of(const LayerBuilder& layer, int64_t written) {
  const int64_t asked = layer.draft().request.batch_size;
  return layer.in_range("batch_size", asked != 0 ? asked : written);
}

/// Bytes can be resized, and turned between grey and colour. Nothing else can change its shape.
void check_against_data(const LayerBuilder& layer, const SampleShape& wanted) {
  const SampleFacts& data = layer.data();
  const auto picture = [](const SampleShape& shape) { return shape.channels == 1 || shape.channels == 3; };
  const bool converts = wanted.channels == data.shape.channels || (picture(wanted) && picture(data.shape));
  if (data.train_rows == 0 || wanted == data.shape || (!data.floats && converts)) return;
  layer.fail(TY_TEXT("The layer \"{0}\" takes samples of {1} (channels, height, width), and the data's are {2}. Give "
                     "it that shape."),
             describe_shape(axes_of(wanted)), describe_shape(axes_of(data.shape)));
}

void add_inputs(LayerBuilder& layer, const Shape& samples) {
  const SampleFacts& data = layer.data();
  const bool labelled = layer.fields().top_size() > 1;
  if (labelled && data.targets == TargetKind::none) {
    layer.fail(TY_TEXT("The layer \"{0}\" has the top \"{1}\" for labels, and the data has none."),
               layer.fields().top(1));
  }
  nn::Input op{{{.shape = samples}}};
  if (labelled)
    op.values.push_back(
        {.shape = data.targets == TargetKind::one_class ? Shape{samples[0]} : Shape{samples[0], data.outputs}});
  const std::vector<ValueId> inputs = layer.add(op).outputs;
  if (labelled) layer.draft().targets.insert(inputs[1]);
}

void add_transformed_feed(LayerBuilder& layer, const SampleShape& stored, int64_t batch) {
  check_against_data(layer, stored);
  const caffe::Transform& given = layer.fields().transform_param();
  Feed& feed = layer.draft().net.feed;
  feed = {stored, layer.real("scale", given.scale()), given.mirror()};
  for (const float mean : given.mean_value()) feed.mean_values.push_back(layer.real("mean_value", mean));
  if (given.mean_value_size() > 1 && given.mean_value_size() != stored.channels) {
    layer.fail(TY_TEXT("The layer \"{0}\" has {1} mean values. Give one, or {2}: one for each channel."),
               given.mean_value_size(), stored.channels);
  }
  if (!given.mean_file().empty()) {
    if (!feed.mean_values.empty()) {
      layer.fail(TY_TEXT("The layer \"{0}\" has both {1} and {2}. Keep one of them."), "mean_file", "mean_value");
    }
    feed.mean_file = locate(given.mean_file(), layer.draft().net.file);
  }
  const int crop = layer.in_range("crop_size", given.crop_size(), 0, std::min(stored.height, stored.width));
  add_inputs(layer, {batch_of(layer, batch), stored.channels, crop > 0 ? crop : stored.height,
                     crop > 0 ? crop : stored.width});
}

}  // namespace

void data_layer(LayerBuilder& layer) {
  const caffe::Layer& fields = layer.fields();
  SampleShape stored = layer.data().shape;
  if (layer.data().decoded) {
    if (fields.transform_param().force_color() || fields.data_param().force_encoded_color()) stored.channels = 3;
    if (fields.transform_param().force_gray()) stored.channels = 1;
  }
  add_transformed_feed(layer, stored, fields.data_param().batch_size());
}

void image_data_layer(LayerBuilder& layer) {
  const caffe::ImageData& given = layer.fields().image_data_param();
  SampleShape stored = layer.data().shape;
  stored.channels = given.is_color() ? 3 : 1;
  if (given.new_height() > 0 || given.new_width() > 0) {
    stored.height = layer.in_range("new_height", given.new_height(), 1, kLongestSide);
    stored.width = layer.in_range("new_width", given.new_width(), 1, kLongestSide);
  }
  add_transformed_feed(layer, stored, given.batch_size());
}

void input_layer(LayerBuilder& layer) {
  const caffe::Input& given = layer.fields().input_param();
  if (given.shape().empty() || given.shape(0).dim_size() < 2 || given.shape(0).dim_size() > 4) {
    layer.fail(TY_TEXT("The layer \"{0}\" needs a shape with 2 to 4 of dim: the batch, channels, height and width."));
  }
  Shape shape(given.shape(0).dim().begin(), given.shape(0).dim().end());
  shape[0] = batch_of(layer, shape[0]);
  const auto size = [&](size_t axis) { return axis < shape.size() ? layer.in_range("dim", shape[axis]) : 1; };
  const SampleShape stored{size(1), size(2), size(3)};
  check_against_data(layer, stored);
  add_inputs(layer, shape);
  layer.draft().net.feed = {stored};
}

}  // namespace ty::network
