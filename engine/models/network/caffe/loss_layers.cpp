#include "engine/models/network/caffe/layer_builder.h"

namespace ty::network {
namespace {

template <class Given>
std::optional<int> ignored_by(const Given& given) {
  return given.has_ignore_label() ? std::optional(given.ignore_label()) : std::nullopt;
}

Normalization normalization_of(const caffe::Loss& given, Normalization fallback) {
  if (given.has_normalization()) return static_cast<Normalization>(given.normalization());
  if (given.has_normalize()) return given.normalize() ? Normalization::valid : Normalization::batch;
  return fallback;
}

/// The first bottom has a score for each of `classes`, and the second a label for each such set of scores.
void check_classes(const LayerBuilder& layer, int64_t classes, std::optional<int> ignored) {
  const caffe::Layer& fields = layer.fields();
  const SampleFacts& data = layer.data();
  const bool from_data = layer.draft().targets.contains(layer.layer().bottoms[1]);
  if (from_data && data.targets == TargetKind::numbers) {
    layer.fail(TY_TEXT("The layer \"{0}\" needs classes, and the data's targets are numbers. Use a EuclideanLoss."));
  }
  const int64_t labels = count_of(layer.bottom()) / classes;
  if (count_of(layer.bottom(1)) != labels) {
    layer.fail(TY_TEXT("In the layer \"{0}\", the scores \"{1}\" ({2}) need {3} labels, and \"{4}\" has {5}. For one "
                       "label a sample, end the net with an InnerProduct or global pooling."),
               fields.bottom(0), describe_shape(layer.bottom()), labels, fields.bottom(1), count_of(layer.bottom(1)));
  }
  int needed = data.targets == TargetKind::one_class ? data.outputs : 2;
  if (ignored == needed - 1) --needed;
  if (from_data && classes < needed) {
    layer.fail(TY_TEXT("The layer \"{0}\" gets {1} scores from \"{2}\", and the data has labels up to {3}. Set "
                       "num_output to {4} there."),
               classes, fields.bottom(0), needed - 1, needed);
  }
}

void check_pairs_of_values(const LayerBuilder& layer) {
  const Shape made = layer.bottom_with_axes(1);
  const Shape wanted = layer.bottom(1);
  if (!wanted.empty() && made[0] == wanted[0] && count_of(made) == count_of(wanted)) return;
  layer.fail(TY_TEXT("The layer \"{0}\" compares \"{1}\" ({2}) with \"{3}\" ({4}). The first must have {5} values for "
                     "each sample, as the second has."),
             layer.fields().bottom(0), describe_shape(made), layer.fields().bottom(1), describe_shape(wanted),
             count_of(wanted, 1));
}

}  // namespace

Operation accuracy_layer(LayerBuilder& layer) {
  const caffe::Accuracy& given = layer.fields().accuracy_param();
  const int axis = layer.axis(given.axis());
  const int64_t classes = layer.bottom()[axis];
  check_classes(layer, classes, ignored_by(given));
  layer.add_top({});
  return Accuracy{layer.whole("top_k", given.top_k(), 1, classes), axis, ignored_by(given)};
}

Operation softmax_loss_layer(LayerBuilder& layer) {
  const caffe::Loss& given = layer.fields().loss_param();
  const int axis = layer.axis(layer.fields().softmax_param().axis());
  check_classes(layer, layer.bottom()[axis], ignored_by(given));
  layer.add_top({});
  return SoftmaxLoss{axis, ignored_by(given), normalization_of(given, Normalization::valid)};
}

Operation sigmoid_loss_layer(LayerBuilder& layer) {
  const caffe::Loss& given = layer.fields().loss_param();
  check_pairs_of_values(layer);
  layer.add_top({});
  return SigmoidLoss{ignored_by(given), normalization_of(given, Normalization::batch)};
}

Operation euclidean_loss_layer(LayerBuilder& layer) {
  check_pairs_of_values(layer);
  layer.add_top({});
  return EuclideanLoss{};
}

Operation hinge_loss_layer(LayerBuilder& layer) {
  check_classes(layer, count_of(layer.bottom_with_axes(2), 1), std::nullopt);
  layer.add_top({});
  return HingeLoss{layer.fields().hinge_loss_param().norm() == caffe::Hinge::L2};
}

Operation contrastive_loss_layer(LayerBuilder& layer) {
  const caffe::Contrastive& given = layer.fields().contrastive_loss_param();
  const Shape features = layer.bottom_with_axes(2);
  if (count_of(features, 2) != 1) layer.require_bottom(0, {features[0], count_of(features, 1)});
  if (count_of(layer.bottom(1)) != count_of(features) || count_of(layer.bottom(1), 0, 2) != count_of(features) ||
      count_of(layer.bottom(1), 1) != features[1]) {
    layer.require_bottom(1, features);
  }
  if (count_of(layer.bottom(2)) != features[0]) layer.require_bottom(2, {features[0]});
  layer.add_top({});
  return ContrastiveLoss{layer.real("margin", given.margin()), given.legacy_version()};
}

}  // namespace ty::network
