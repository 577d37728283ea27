#include "engine/nn/ops/losses.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"

namespace ty::nn {
namespace {

using kernels::PointwiseLoss;

/// The first input has a score for each of `classes`, and the second a label for each such set of scores.
void infer_labelled(LayerDraft& layer, int64_t classes) {
  const int64_t labels = count_of(layer.shape()) / classes;
  if (count_of(layer.shape(1)) != labels) {
    layer.fail(TY_TEXT("In the layer \"{0}\", the scores \"{1}\" ({2}) need {3} labels, and \"{4}\" has {5}. For one "
                       "label a sample, end the net with an InnerProduct or global pooling."),
               layer.input().name, describe_shape(layer.shape()), labels, layer.input(1).name,
               count_of(layer.shape(1)));
  }
  layer.accept_integers(1);
  layer.add_output(Shape{});
}

/// The two inputs have as many values for each sample.
void infer_paired(LayerDraft& layer) {
  const Shape made = layer.shape_with_axes(1);
  const Shape wanted = layer.shape(1);
  if (wanted.empty() || made[0] != wanted[0] || count_of(made) != count_of(wanted)) {
    layer.fail(
        TY_TEXT("The layer \"{0}\" compares \"{1}\" ({2}) with \"{3}\" ({4}). The first must have {5} values for "
                "each sample, as the second has."),
        layer.input().name, describe_shape(made), layer.input(1).name, describe_shape(wanted), count_of(wanted, 1));
  }
  layer.add_output(Shape{});
}

/// Returns a function that gives a formula's Labels, with the address that is valid for the next kernel.
auto labels_of(Lowering& layer, Var labels, std::optional<int> ignored = {}) {
  return [=, &layer, index = layer.index()]() -> kernels::Labels {
    return {layer.to[labels], layer.state(), index, ignored.has_value(), static_cast<float>(ignored.value_or(0))};
  };
}

struct LossTerms {
  uint32_t rows;
  /// Each gets the formula's gradient, and the second gets it negated.
  std::vector<Var> inputs;
  LossNormalization normalization = LossNormalization::batch;
  /// Whether the rows may weigh differently in the mean, so that ranks cannot know its divisor alone.
  bool uneven = false;
  size_t output = 0;
};

/// Emits the sum and records its gradient. `formula` makes the formula anew for each kernel.
template <class Make>
Var emit_loss(Lowering& layer, const Make& formula, const LossTerms& terms) {
  using Formula = decltype(formula());
  using Divisor = kernels::Reduction::Divisor;
  Emitter& to = layer.to;
  const bool scalar = layer->operation.role() != OpRole::plain;
  if (layer.trains() && scalar && layer.is_read(layer->outputs[0])) {
    throw InputError(
        layer.where(),
        TY_TEXT("Another layer reads the loss \"{0}\", which cannot be trained through. Use loss_weight instead."),
        layer->name);
  }
  const Shape& shape = scalar ? layer.net.values[layer->inputs[0]].shape : layer.output(terms.output).shape;
  const auto batch = static_cast<uint32_t>(shape.empty() ? 1 : shape[0]);
  const float weight = layer->loss_weights[terms.output];
  std::vector<std::string>& totals = layer.program.totals;
  const bool reported = !layer.trains() && scalar && std::ssize(totals) + 1 < kernels::StepState::kMostTotals;
  if (reported) totals.push_back(layer.output().name);
  const Var out = to.make({2}, kernels::Type::f32);
  const BatchShare& ranks = layer.spec.share;
  const float share =
      ranks.ranks > 1 ? static_cast<float>(layer.net.batch_size()) / static_cast<float>(ranks.whole) : 1;
  const bool later = ranks.ranks > 1 && weight != 0 && terms.normalization == LossNormalization::valid && terms.uneven;
  to.emit(kernels::Loss<Formula>{terms.rows,
                                 formula(),
                                 {layer.state(), batch == layer.net.batch_size() ? terms.rows / batch : 0, batch,
                                  later ? Divisor::later : static_cast<Divisor>(terms.normalization),
                                  terms.normalization == LossNormalization::none ? weight : weight * share,
                                  reported ? static_cast<int>(totals.size()) : 0, to.floats(out)}});
  if (later) {
    layer.program.loss_all_reduces.push_back({to.emitted(), to.floats(out), 2});
    to.emit(kernels::FinishSharedLoss{1, layer.state(), weight, share, to.floats(out)});
  }
  if constexpr (!std::is_same_v<Formula, kernels::TopKAccuracy>) {
    to.on_backward([=, &to, inputs = terms.inputs, state = layer.state(), batched = batch == layer.net.batch_size()] {
      for (size_t at = 0; at < inputs.size() && weight != 0; ++at) {
        if (!to.learns(inputs[at])) continue;
        to.emit(kernels::LossGradient<Formula>{to.count(inputs[at]), formula(), to.floats(out), at == 0 ? 1.0F : -1.0F,
                                               to.gradient_of(inputs[at]), state,
                                               batched ? to.count(inputs[at]) / batch : 0});
      }
    });
  }
  return to.alias(out, {});
}

}  // namespace

void lower_weighted_outputs(Lowering& layer) {
  for (size_t at = 0; at < layer->outputs.size(); ++at) {
    if (layer->loss_weights[at] == 0) continue;
    const Var x = layer.var_of(layer->outputs[at]);
    emit_loss(layer, [x, &layer] { return PointwiseLoss{PointwiseLoss::Kind::sum, layer.to[x]}; },
              {.rows = layer.to.count(x), .inputs = {x}, .normalization = LossNormalization::none, .output = at});
  }
}

void Accuracy::infer(LayerDraft& layer) {
  axis = layer.axis(axis);
  infer_labelled(layer, layer.shape()[axis]);
  layer.in_range("top_k", top_k, 1, layer.shape()[axis]);
}

void Accuracy::lower(Lowering& layer) const {
  const ClassAxis x(layer.to, layer.input(), axis);
  const auto labels = labels_of(layer, flatten(layer.to, layer.input(1)), ignored_label);
  const auto formula = [&] {
    return kernels::TopKAccuracy{x.of(layer.to, x.var), labels(), static_cast<uint32_t>(top_k)};
  };
  layer.set_output(emit_loss(layer, formula, {x.rows, {}, LossNormalization::valid}));
}

void SoftmaxLoss::infer(LayerDraft& layer) {
  axis = layer.axis(axis);
  infer_labelled(layer, layer.shape()[axis]);
}

void SoftmaxLoss::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const ClassAxis x(to, layer.input(), axis);
  const auto labels = labels_of(layer, flatten(to, layer.input(1)), ignored_label);
  const Var log_sums = to.make({x.rows}, kernels::Type::f32);
  const SoftLabels soft = layer->inputs[1] == layer.soft_labels.labels ? layer.soft_labels : SoftLabels();
  const auto formula = [=, &to, smoothing = layer.spec.label_smoothing] {
    return kernels::CrossEntropy{x.of(to, x.var),    labels(),  to[soft.mixed_in],
                                 soft.class_weights, smoothing, to.floats(log_sums)};
  };
  layer.set_output(
      emit_loss(layer, formula, {x.rows, {x.var}, normalization, ignored_label || soft.class_weights != nullptr}));
}

void SigmoidLoss::infer(LayerDraft& layer) { infer_paired(layer); }

void SigmoidLoss::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input();
  const auto targets = labels_of(layer, reshape_like(to, layer.input(1), x), ignored_label);
  const auto formula = [=, &to] { return PointwiseLoss{PointwiseLoss::Kind::logistic, to[x], targets()}; };
  layer.set_output(emit_loss(layer, formula, {to.count(x), {x}, normalization, ignored_label.has_value()}));
}

void EuclideanLoss::infer(LayerDraft& layer) { infer_paired(layer); }

void EuclideanLoss::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input();
  const Var other = reshape_like(to, layer.input(1), x);
  const auto formula = [=, &to, targets = labels_of(layer, other)] {
    return PointwiseLoss{PointwiseLoss::Kind::squares, to[x], targets()};
  };
  layer.set_output(emit_loss(layer, formula, {to.count(x), {x, other}}));
}

void HingeLoss::infer(LayerDraft& layer) { infer_labelled(layer, count_of(layer.shape_with_axes(2), 1)); }

void HingeLoss::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = flatten(to, layer.input());
  const Var classes = flatten(to, layer.input(1));
  const auto kind = squared ? PointwiseLoss::Kind::squared_hinge : PointwiseLoss::Kind::hinge;
  const auto formula = [=, &to, labels = labels_of(layer, classes)] {
    return PointwiseLoss{kind, to[x], labels(), to.count(x) / to.count(classes)};
  };
  layer.set_output(emit_loss(layer, formula, {to.count(x), {x}}));
}

void ContrastiveLoss::infer(LayerDraft& layer) {
  const Shape features = layer.shape_with_axes(2);
  const Shape other = layer.shape(1);
  if (count_of(features, 2) != 1) layer.require_shape(0, {features[0], count_of(features, 1)});
  if (count_of(other) != count_of(features) || count_of(other, 0, 2) != count_of(features) ||
      count_of(other, 1) != features[1]) {
    layer.require_shape(1, features);
  }
  if (count_of(layer.shape(2)) != features[0]) layer.require_shape(2, {features[0]});
  layer.add_output(Shape{});
}

void ContrastiveLoss::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input();
  const Var other = reshape_like(to, layer.input(1), x);
  const Var alike = layer.input(2);
  const uint32_t rows = to.count(alike);
  const Var squares = to.make({rows}, kernels::Type::f32);
  const auto formula = [=, this, &to] {
    return kernels::Contrastive{to[x], to[other], to[alike], to.count(x) / rows, margin, legacy, to.floats(squares)};
  };
  layer.set_output(emit_loss(layer, formula, {rows, {x, other}}));
}

}  // namespace ty::nn
