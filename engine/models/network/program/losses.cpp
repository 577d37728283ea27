#include "engine/models/network/program/lowering.h"

namespace ty::network {
namespace {

using Misfit = ops::Misfit;

/// A value that lies as outer x classes x inner, so that its rows are in the order of Caffe's labels.
struct Classes {
  Classes(Builder& to, Value x, int axis) {
    const Shape shape = to.shape(x);
    const bool lies_so = shape.size() == 4 && axis == 1;
    count = shape[axis];
    inner = lies_so ? 1 : count_of(shape, axis + 1);
    value = lies_so || shape.size() < 4 ? x : reshape(to, x, {count_of(shape, 0, axis), count, inner});
    rows = to.count(x) / count;
  }

  Value value;
  uint32_t rows, count, inner;
};

Value flat(Builder& to, Value value) { return reshape(to, value, {to.count(value)}); }

}  // namespace

bool is_loss(const Layer& layer) {
  return std::visit(
      []<class How>(const How&) {
        return std::is_same_v<How, Accuracy> || std::is_same_v<How, SoftmaxLoss> || std::is_same_v<How, SigmoidLoss> ||
               std::is_same_v<How, EuclideanLoss> || std::is_same_v<How, HingeLoss> ||
               std::is_same_v<How, ContrastiveLoss>;
      },
      layer.operation);
}

ops::Labels Lowering::labels_of(Value value, std::optional<int> ignored) {
  return {to_[value], wiring_.clock, place(), ignored.has_value(), static_cast<float>(ignored.value_or(0))};
}

bool Lowering::counts_unevenly() const {
  const auto* softmax = std::get_if<SoftmaxLoss>(&layer_->operation);
  const auto* sigmoid = std::get_if<SigmoidLoss>(&layer_->operation);
  return (softmax != nullptr && (softmax->ignored_label || spec_.weighs_classes)) ||
         (sigmoid != nullptr && sigmoid->ignored_label);
}

template <class Make>
Value Lowering::add_loss(const Make& formula, uint32_t rows, const std::vector<Value>& inputs,
                         Normalization normalization, size_t top) {
  using Formula = decltype(formula());
  const int blob = layer_->tops[top];
  if (training() && is_loss(*layer_) && !readers_[blob].empty()) {
    throw InputError(
        where(),
        TY_TEXT("Another layer reads the loss \"{0}\", which cannot be trained through. Use loss_weight instead."),
        layer_->name);
  }
  const Shape shape = is_loss(*layer_) ? net_.blobs[layer_->bottoms[0]].shape : top_shape(top);
  const auto batch = static_cast<uint32_t>(shape.empty() ? 1 : shape[0]);
  const float weight = layer_->loss_weights[top];
  const bool reported = !training() && is_loss(*layer_) && std::ssize(totals_) + 1 < ops::Clock::kMostTotals;
  if (reported) totals_.push_back(net_.blobs[blob].name);
  const Value out = to_.make({2}, ops::Type::f32);
  const float share =
      spec_.share.ranks > 1 ? static_cast<float>(net_.input_shape()[0]) / static_cast<float>(spec_.share.whole) : 1;
  const bool later = spec_.share.ranks > 1 && weight != 0 && normalization == Normalization::valid && counts_unevenly();
  to_.emit(ops::Loss<Formula>{rows,
                              formula(),
                              {wiring_.clock, batch == net_.input_shape()[0] ? rows / batch : 0, batch,
                               later ? ops::Tally::Divisor::later : static_cast<ops::Tally::Divisor>(normalization),
                               normalization == Normalization::none ? weight : weight * share,
                               reported ? static_cast<int>(totals_.size()) : 0, to_.floats(out)}});
  if (later) {
    loss_meetings_.push_back({to_.emitted(), to_.floats(out), 2});
    to_.emit(ops::ShareLoss{1, wiring_.clock, weight, share, to_.floats(out)});
  }
  if constexpr (!std::is_same_v<Formula, ops::Hits>) {
    to_.on_backward([=, this, layer = layer_] {
      layer_ = layer;
      for (size_t at = 0; at < inputs.size() && weight != 0; ++at) {
        if (!to_.learns(inputs[at])) continue;
        to_.emit(ops::LossGradient<Formula>{to_.count(inputs[at]), formula(), to_.floats(out), at == 0 ? 1.0F : -1.0F,
                                            to_.gradient_of(inputs[at])});
      }
    });
  }
  return to_.alias(out, {});
}

void Lowering::weigh_other_tops() {
  for (size_t top = 0; top < layer_->tops.size(); ++top) {
    if (layer_->loss_weights[top] == 0) continue;
    const Value x = blobs_[layer_->tops[top]];
    add_loss([=, this] { return Misfit{Misfit::Kind::sum, to_[x]}; }, to_.count(x), {x}, Normalization::none, top);
  }
}

void Lowering::lower(const Softmax& how) {
  const Classes x(to_, bottom(0), how.axis);
  const Value y = to_.make(to_.shape(x.value), ops::Type::f32);
  to_.emit(ops::Normalise{x.rows, {to_[x.value], x.count, x.inner}, {}, to_.over(y)});
  to_.on_gradient(y, {x.value}, [=, this](Value gradient) {
    to_.emit(ops::Normalise{x.rows, {to_[y], x.count, x.inner}, to_[gradient], to_.gradient_of(x.value)});
  });
  set_top(reshape(to_, y, top_shape()));
}

void Lowering::lower(const Accuracy& how) {
  const Classes x(to_, bottom(0), how.axis);
  const Value labels = flat(to_, bottom(1));
  const auto formula = [&] {
    return ops::Hits{
        {to_[x.value], x.count, x.inner}, labels_of(labels, how.ignored_label), static_cast<uint32_t>(how.top_k)};
  };
  set_top(add_loss(formula, x.rows, {}, Normalization::valid));
}

void Lowering::lower(const SoftmaxLoss& how) {
  const Classes x(to_, bottom(0), how.axis);
  const Value labels = flat(to_, bottom(1));
  const Value logs = to_.make({x.rows}, ops::Type::f32);
  const std::vector<int>& fed = net_.layers[0].tops;
  const bool own_labels = training() && fed.size() > 1 && layer_->bottoms[1] == fed[1];
  const auto formula = [=, this] {
    return ops::CrossEntropy{{to_[x.value], x.count, x.inner},
                             labels_of(labels, how.ignored_label),
                             to_[own_labels ? other_labels_ : kNone],
                             own_labels ? wiring_.class_weights : nullptr,
                             spec_.label_smoothing,
                             to_.floats(logs)};
  };
  set_top(add_loss(formula, x.rows, {x.value}, how.normalization));
}

void Lowering::lower(const SigmoidLoss& how) {
  const Value x = bottom(0);
  const Value targets = reshape(to_, bottom(1), to_.shape(x));
  const auto formula = [=, this] {
    return Misfit{Misfit::Kind::logistic, to_[x], labels_of(targets, how.ignored_label)};
  };
  set_top(add_loss(formula, to_.count(x), {x}, how.normalization));
}

void Lowering::lower(const EuclideanLoss& /*how*/) {
  const Value x = bottom(0);
  const Value targets = reshape(to_, bottom(1), to_.shape(x));
  const auto formula = [=, this] { return Misfit{Misfit::Kind::squares, to_[x], labels_of(targets, {})}; };
  set_top(add_loss(formula, to_.count(x), {x, targets}, Normalization::batch));
}

void Lowering::lower(const HingeLoss& how) {
  const Value x = flat(to_, bottom(0));
  const Value labels = flat(to_, bottom(1));
  const auto formula = [=, this] {
    return Misfit{how.squared ? Misfit::Kind::squared_hinge : Misfit::Kind::hinge, to_[x], labels_of(labels, {}),
                  to_.count(x) / to_.count(labels)};
  };
  set_top(add_loss(formula, to_.count(x), {x}, Normalization::batch));
}

void Lowering::lower(const ContrastiveLoss& how) {
  const Value x = bottom(0);
  const Value other = reshape(to_, bottom(1), to_.shape(x));
  const Value alike = bottom(2);
  const uint32_t rows = to_.count(alike);
  const Value squares = to_.make({rows}, ops::Type::f32);
  const auto formula = [=, this] {
    return ops::Contrast{to_[x],     to_[other], to_[alike],         to_.count(x) / rows,
                         how.margin, how.legacy, to_.floats(squares)};
  };
  set_top(add_loss(formula, rows, {x, other}, Normalization::batch));
}

}  // namespace ty::network
