#pragma once

// Adds one layer to a net. Each kind of layer has a function that checks it and works out its tops and parameters.

#include <map>
#include <set>
#include <string>

#include "engine/models/network/caffe/build_net.h"
#include "engine/models/network/caffe/prototxt.h"
#include "engine/models/network/caffe/shapes.h"

namespace ty::network {

/// The net so far.
struct NetDraft {
  struct Shared {
    int place = 0;
    caffe::Param given;
  };

  NetRequest request;
  Net net;
  std::map<std::string, int> newest_blobs;
  std::map<std::string, Shared> shared;
  std::set<std::string> parameter_keys;
  /// The blobs that hold the data's targets, whatever their shape.
  std::set<int> targets;
};

class LayerBuilder {
 public:
  /// Finds the bottoms.
  LayerBuilder(NetDraft& draft, const LayerText& text);

  const caffe::Layer& fields() const { return text_.fields; }
  const SampleFacts& data() const { return draft_.request.data; }
  NetDraft& draft() const { return draft_; }
  const Layer& layer() const { return layer_; }
  bool training() const { return fields().has_phase() ? fields().phase() == caffe::TRAIN : draft_.request.training; }

  int bottoms() const { return fields().bottom_size(); }
  Shape bottom(int at = 0) const { return draft_.net.blobs[layer_.bottoms[at]].shape; }
  /// The first bottom, which must have from `least` to `most` axes.
  Shape bottom_with_axes(size_t least, size_t most = 4) const;
  /// Fails unless that bottom has that shape.
  void require_bottom(int at, const Shape& shape) const;
  /// An axis of the first bottom. A negative one counts from the end.
  int axis(int64_t written) const;
  /// A field's value, which must lie in the range.
  int whole(std::string_view field, int64_t value, int64_t least = 1, int64_t most = INT32_MAX) const;
  float real(std::string_view field, float value, float least = -3e38F, float most = 3e38F) const;

  void add_top(const Shape& shape);
  void add_parameter(const Shape& shape, const caffe::Fill& fill, bool learned = true);
  void finish(Operation operation);

  /// The pattern's {0} is the layer's name.
  template <class... Arguments>
  [[noreturn]] void fail(Pattern pattern, const Arguments&... arguments) const {
    throw InputError({draft_.net.file, text_.line}, pattern, fields().name(), arguments...);
  }

 private:
  void check_size(const Shape& shape, bool batched) const;
  Filler filler(const caffe::Fill& fill, const Shape& shape) const;
  void share(NetDraft::Shared& shared, const caffe::Param& given, const Shape& shape, bool learned);

  NetDraft& draft_;
  const LayerText& text_;
  Layer layer_;
};

/// Whether a layer of this operation is a loss.
inline bool is_loss(const Operation& operation) {
  return std::holds_alternative<SoftmaxLoss>(operation) || std::holds_alternative<SigmoidLoss>(operation) ||
         std::holds_alternative<EuclideanLoss>(operation) || std::holds_alternative<HingeLoss>(operation) ||
         std::holds_alternative<ContrastiveLoss>(operation);
}

using LayerRule = Operation(LayerBuilder& layer);

// feed_layers.cpp
LayerRule data_layer, image_data_layer, input_layer;
// window_layers.cpp
LayerRule convolution_layer, pooling_layer, lrn_layer;
// value_layers.cpp
LayerRule inner_product_layer, embed_layer, batch_norm_layer, scale_layer, bias_layer, prelu_layer, activation_layer,
    dropout_layer, eltwise_layer, softmax_layer;
// shape_layers.cpp
LayerRule concat_layer, slice_layer, split_layer, flatten_layer, reshape_layer, crop_layer;
// loss_layers.cpp
LayerRule accuracy_layer, softmax_loss_layer, sigmoid_loss_layer, euclidean_loss_layer, hinge_loss_layer,
    contrastive_loss_layer;

}  // namespace ty::network
