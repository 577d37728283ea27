#include "engine/models/network/caffe/layer_builder.h"
#include "engine/nn/ops/losses.h"

namespace ty::network {
namespace {

template <class Given>
std::optional<int> ignored_by(const Given& given) {
  return given.has_ignore_label() ? std::optional(given.ignore_label()) : std::nullopt;
}

nn::LossNormalization normalization_of(const caffe::Loss& given, nn::LossNormalization fallback) {
  if (given.has_normalization()) return static_cast<nn::LossNormalization>(given.normalization());
  if (given.has_normalize()) return given.normalize() ? nn::LossNormalization::valid : nn::LossNormalization::batch;
  return fallback;
}

/// Adds an op that has a score for each of `classes`, and checks it against the data's labels.
template <class Op>
void add_with_classes(LayerBuilder& layer, const Op& op, int64_t classes, std::optional<int> ignored) {
  const SampleFacts& data = layer.data();
  if (layer.holds_targets(1) && data.targets == TargetKind::numbers) {
    layer.fail(TY_TEXT("The layer \"{0}\" needs classes, and the data's targets are numbers. Use a EuclideanLoss."));
  }
  layer.add(op);
  int needed = data.targets == TargetKind::one_class ? data.outputs : 2;
  if (ignored == needed - 1) --needed;
  if (layer.holds_targets(1) && classes < needed) {
    layer.fail(TY_TEXT("The layer \"{0}\" gets {1} scores from \"{2}\", and the data has labels up to {3}. Set "
                       "num_output to {4} there."),
               classes, layer.input().name, needed - 1, needed);
  }
}

}  // namespace

void accuracy_layer(LayerBuilder& layer) {
  const caffe::Accuracy& given = layer.fields().accuracy_param();
  const nn::Accuracy op{given.top_k(), layer.axis(given.axis()), ignored_by(given)};
  add_with_classes(layer, op, layer.shape()[op.axis], op.ignored_label);
}

void softmax_loss_layer(LayerBuilder& layer) {
  const caffe::Loss& given = layer.fields().loss_param();
  const nn::SoftmaxLoss op{layer.axis(layer.fields().softmax_param().axis()), ignored_by(given),
                           normalization_of(given, nn::LossNormalization::valid)};
  add_with_classes(layer, op, layer.shape()[op.axis], op.ignored_label);
}

void sigmoid_loss_layer(LayerBuilder& layer) {
  const caffe::Loss& given = layer.fields().loss_param();
  layer.add(nn::SigmoidLoss{ignored_by(given), normalization_of(given, nn::LossNormalization::batch)});
}

void euclidean_loss_layer(LayerBuilder& layer) { layer.add(nn::EuclideanLoss{}); }

void hinge_loss_layer(LayerBuilder& layer) {
  const nn::HingeLoss op{layer.fields().hinge_loss_param().norm() == caffe::Hinge::L2};
  add_with_classes(layer, op, count_of(layer.shape_with_axes(2), 1), std::nullopt);
}

void contrastive_loss_layer(LayerBuilder& layer) {
  const caffe::Contrastive& given = layer.fields().contrastive_loss_param();
  layer.add(nn::ContrastiveLoss{layer.real("margin", given.margin()), given.legacy_version()});
}

}  // namespace ty::network
