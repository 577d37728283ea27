#pragma once

// Adds one layer of a prototxt to a net. Each type of layer has a rule, which checks its fields and turns them into an
// op.

#include <map>
#include <set>
#include <string>

#include "engine/models/network/caffe/build_net.h"
#include "engine/models/network/caffe/prototxt.h"
#include "engine/nn/net_builder.h"

namespace ty::network {

/// The net so far.
struct NetDraft {
  struct Shared {
    size_t index = 0;
    caffe::Param given;
  };

  NetRequest request;
  CaffeNet net;
  /// A layer that works in place makes a new value of the same name.
  std::map<std::string, ValueId> newest_values;
  /// The parameters that the text names, by that name.
  std::map<std::string, Shared> shared;
  std::set<std::string> parameter_names;
  /// The values that hold the data's targets, whatever their shape.
  std::set<ValueId> targets;
};

/// As in Caffe, a value has at most four axes. With four it is a picture, which is kept channels-last. A parameter is
/// named "conv1/0", after the first layer that has it and its index there.
class LayerBuilder : public nn::LayerDraft {
 public:
  LayerBuilder(NetDraft& draft, const LayerText& text);

  const caffe::Layer& fields() const { return text_.fields; }
  const SampleFacts& data() const { return draft_.request.data; }
  NetDraft& draft() const { return draft_; }
  bool training() const { return fields().has_phase() ? fields().phase() == caffe::TRAIN : draft_.request.training; }
  bool holds_targets(size_t input) const { return draft_.targets.contains(layer_.inputs[input]); }
  /// Checks that a field is finite and lies in a range.
  float real(std::string_view field, float value, float least = -3e38F, float most = 3e38F) const;

  /// Applies the fields that every layer has, after the rule has added the op.
  void finish();

  /// A rule sets the filler of each parameter before it adds the op. With null, the op's own initializer stays.
  std::vector<const caffe::Fill*> fillers;

 private:
  void adjust_output(size_t at, nn::Value& value) override;
  void adjust_parameter(size_t at, Parameter& parameter) override;
  nn::Initializer initializer_of(const caffe::Fill& fill, const Shape& shape) const;
  void share(NetDraft::Shared& shared, const caffe::Param& given, Parameter& parameter);

  NetDraft& draft_;
  const LayerText& text_;
};

using LayerRule = void(LayerBuilder& layer);

// feed_layers.cpp
LayerRule data_layer, image_data_layer, input_layer;
// window_layers.cpp
LayerRule convolution_layer, pooling_layer, lrn_layer;
// plain_layers.cpp
LayerRule inner_product_layer, embed_layer, batch_norm_layer, scale_layer, bias_layer, prelu_layer, activation_layer,
    dropout_layer, eltwise_layer, softmax_layer, concat_layer, slice_layer, split_layer, flatten_layer, reshape_layer,
    crop_layer;
// loss_layers.cpp
LayerRule accuracy_layer, softmax_loss_layer, sigmoid_loss_layer, euclidean_loss_layer, hinge_loss_layer,
    contrastive_loss_layer;

}  // namespace ty::network
