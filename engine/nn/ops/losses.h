#pragma once

// The losses and accuracy. Each gives a scalar. Its formula has term(row) and gradient(element), which the kernels Loss
// and LossGradient run.

#include <optional>

#include "engine/nn/kernels/step_state.h"
#include "engine/nn/net.h"
#include "engine/nn/ops/softmax.h"

namespace ty::nn {

/// What a loss is divided by: all its terms, those that are not ignored, the batch, or nothing.
enum class LossNormalization { full, valid, batch, none };

/// Takes logits and labels, and gives the share of rows whose label is among the `top_k`.
struct Accuracy {
  static constexpr OpRole kRole = OpRole::metric;
  int64_t top_k = 1;
  int axis = 1;
  std::optional<int> ignored_label;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
};

/// The cross-entropy of logits and labels.
struct SoftmaxLoss {
  static constexpr OpRole kRole = OpRole::loss;
  int axis = 1;
  std::optional<int> ignored_label;
  LossNormalization normalization = LossNormalization::valid;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
};

/// The binary cross-entropy of logits and probabilities.
struct SigmoidLoss {
  static constexpr OpRole kRole = OpRole::loss;
  std::optional<int> ignored_label;
  LossNormalization normalization = LossNormalization::batch;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
};

/// Half the squared distance between two values.
struct EuclideanLoss {
  static constexpr OpRole kRole = OpRole::loss;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
};

/// The one-against-all hinge loss of scores and labels.
struct HingeLoss {
  static constexpr OpRole kRole = OpRole::loss;
  bool squared = false;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
};

/// Takes two batches of vectors, and a flag for each pair that is alike. `legacy` compares the margin with the squared
/// distance.
struct ContrastiveLoss {
  static constexpr OpRole kRole = OpRole::loss;
  float margin = 1;
  bool legacy = false;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
};

/// For a layer that is no loss: adds the sum of each output that has a loss weight to the loss.
void lower_weighted_outputs(Lowering& layer);

namespace kernels {

struct Labels {
  Array values;
  StepState* state = nullptr;
  uint32_t layer = 0;
  bool ignores = false;
  float ignored = 0;

  TY_HOST_DEVICE bool skips(uint32_t row) const { return ignores && values.number(row) == ignored; }
  TY_HOST_DEVICE uint32_t of(uint32_t row, uint32_t classes) const {
    return state->index_of(values, row, classes, layer);
  }
};

/// In every formula, a term is a row's loss and its weight in the mean.
struct CrossEntropy {
  Logits logits;
  Labels labels;
  /// With mixup, these are the labels of the samples that were blended in.
  Array other_labels;
  const float* class_weights;
  float smoothing;
  float* log_sums;

  struct SoftTarget {
    uint32_t label, other;
    float share, other_share, even_share;
  };
  TY_HOST_DEVICE SoftTarget target(uint32_t row) const {
    const uint32_t label = labels.of(row, logits.classes);
    const uint32_t other =
        other_labels ? labels.state->index_of(other_labels, row, logits.classes, labels.layer) : label;
    const float mix = other_labels ? labels.state->batch.mix : 0;
    const float own = (1 - mix) * (class_weights == nullptr ? 1 : class_weights[label]);
    const float mixed = mix * (class_weights == nullptr ? 1 : class_weights[other]);
    return {label, other, own * (1 - smoothing), mixed * (1 - smoothing),
            (own + mixed) * smoothing / static_cast<float>(logits.classes)};
  }
  TY_HOST_DEVICE float weight(const SoftTarget& is) const {
    return is.share + is.other_share + is.even_share * static_cast<float>(logits.classes);
  }
  TY_HOST_DEVICE Sums<float> term(uint32_t row) const {
    if (labels.skips(row)) return {};
    const SoftTarget is = target(row);
    const float log = log_sums[row] = logits.log_sum_exp(row);
    // As in Caffe, a probability counts as at least FLT_MIN.
    const auto nll = [&](uint32_t of) {
      const float full = log - logits.values[logits.place(row, of)];
      return full > 87.33655F ? 87.33655F : full;
    };
    float loss = is.share * nll(is.label) + is.other_share * nll(is.other);
    for (uint32_t of = 0; smoothing > 0 && of < logits.classes; ++of) loss += is.even_share * nll(of);
    return {loss, weight(is)};
  }
  TY_HOST_DEVICE float gradient(uint32_t at) const {
    const uint32_t row = logits.row_of(at);
    if (labels.skips(row)) return 0;
    const SoftTarget is = target(row);
    const uint32_t of = logits.class_of(at);
    return weight(is) * expf(logits.values[at] - log_sums[row]) - is.even_share - (of == is.label ? is.share : 0) -
           (of == is.other ? is.other_share : 0);
  }
};

struct TopKAccuracy {
  Logits logits;
  Labels labels;
  uint32_t top;

  TY_HOST_DEVICE Sums<float> term(uint32_t row) const {
    if (labels.skips(row)) return {};
    const float own = logits.values[logits.place(row, labels.of(row, logits.classes))];
    uint32_t as_good = 0;
    for (uint32_t of = 0; of < logits.classes; ++of) as_good += logits.values[logits.place(row, of)] < own ? 0 : 1;
    return {as_good <= top ? 1.0F : 0.0F, 1};
  }
};

/// The losses that have a term for each element.
struct PointwiseLoss {
  enum class Kind : uint8_t { sum, squares, logistic, hinge, squared_hinge };

  Kind kind;
  Array x;
  Labels targets;
  uint32_t classes = 1;

  TY_HOST_DEVICE float sign(uint32_t at) const { return targets.of(at / classes, classes) == at % classes ? -1 : 1; }
  TY_HOST_DEVICE float margin(uint32_t at) const {
    const float gap = 1 + sign(at) * x[at];
    return gap < 0 ? 0 : gap;
  }
  TY_HOST_DEVICE Sums<float> term(uint32_t at) const {
    const float in = x[at];
    if (kind == Kind::sum) return {in, 1};
    if (kind == Kind::hinge) return {margin(at), 1};
    if (kind == Kind::squared_hinge) return {margin(at) * margin(at), 1};
    const float target = targets.values[at];
    if (kind == Kind::squares) return {(in - target) * (in - target) / 2, 1};
    if (targets.skips(at)) return {};
    return {(in > 0 ? in : 0) - in * target + log1pf(expf(-fabsf(in))), 1};
  }
  TY_HOST_DEVICE float gradient(uint32_t at) const {
    if (kind == Kind::sum) return 1;
    if (kind == Kind::hinge) return margin(at) > 0 ? sign(at) : 0;
    if (kind == Kind::squared_hinge) return 2 * margin(at) * sign(at);
    if (kind == Kind::squares) return x[at] - targets.values[at];
    return targets.skips(at) ? 0 : 1 / (1 + expf(-x[at])) - targets.values[at];
  }
};

struct Contrastive {
  Array x;
  Array other;
  Array alike;
  uint32_t width;
  float margin;
  bool legacy;
  float* squares;

  TY_HOST_DEVICE float shortfall(uint32_t row) const {
    const float gap = margin - (legacy ? squares[row] : sqrtf(squares[row]));
    return gap < 0 ? 0 : gap;
  }
  TY_HOST_DEVICE Sums<float> term(uint32_t row) const {
    float sum = 0;
    for (uint32_t at = row * width; at < (row + 1) * width; ++at) sum += (x[at] - other[at]) * (x[at] - other[at]);
    squares[row] = sum;
    if (alike[row] != 0) return {sum / 2, 1};
    return {shortfall(row) * (legacy ? 1 : shortfall(row)) / 2, 1};
  }
  TY_HOST_DEVICE float gradient(uint32_t at) const {
    const uint32_t row = at / width;
    const float difference = x[at] - other[at];
    if (alike[row] != 0) return difference;
    if (shortfall(row) == 0) return 0;
    return legacy ? -difference : -difference * shortfall(row) / (sqrtf(squares[row]) + 1e-4F);
  }
};

/// How a sum becomes a loss, and where that goes.
struct Reduction {
  /// With `later`, the sum and its count are left in `out`, to be added up over the ranks for FinishSharedLoss.
  enum class Divisor : uint8_t { terms, counted, batch, one, later };

  StepState* state;
  /// It is 0 unless the leading axis is the batch. With it, the batch's padding is left out.
  uint32_t rows_a_sample;
  uint32_t batch;
  Divisor divisor;
  float weight;
  /// The index among the state's totals, or 0 for none.
  int total;
  /// Receives the loss, and then the factor of its gradient.
  float* out;
};

template <class Formula>
struct Loss {
  uint32_t rows;
  Formula formula;
  Reduction reduction;

  TY_HOST_DEVICE uint32_t real_rows() const {
    return reduction.rows_a_sample == 0 ? rows : reduction.rows_a_sample * reduction.state->batch.rows;
  }
  TY_HOST_DEVICE Sums<float> term(uint32_t row) const { return row < real_rows() ? formula.term(row) : Sums<float>{}; }
  TY_HOST_DEVICE void finish(Sums<double> sums) const {
    if (reduction.divisor == Reduction::Divisor::later) {
      reduction.out[0] = static_cast<float>(sums.first);
      reduction.out[1] = static_cast<float>(sums.second);
      return;
    }
    const uint32_t samples = reduction.state->batch.rows;
    double divisor = 1;
    if (reduction.divisor == Reduction::Divisor::terms) divisor = real_rows();
    if (reduction.divisor == Reduction::Divisor::counted && sums.second > 0) divisor = sums.second;
    if (reduction.divisor == Reduction::Divisor::batch)
      divisor = reduction.rows_a_sample == 0 ? reduction.batch : samples;
    const double loss = sums.first / divisor;
    reduction.out[0] = static_cast<float>(loss);
    reduction.out[1] = static_cast<float>(reduction.weight / divisor);
    if (reduction.weight != 0) reduction.state->totals[0] += reduction.weight * loss * samples;
    if (reduction.total > 0) reduction.state->totals[reduction.total] += loss * samples;
  }
};

/// Finishes a loss whose divisor depends on the labels that all ranks have drawn.
struct FinishSharedLoss {
  uint32_t count = 1;
  StepState* state;
  float weight;
  float share;  ///< This rank's share of the batch.
  float* out;

  TY_HOST_DEVICE void operator()(uint32_t /*at*/) const {
    const float divisor = out[1] > 0 ? out[1] : 1;
    out[0] /= divisor;
    out[1] = weight / divisor;
    state->totals[0] += static_cast<double>(weight * share * out[0]) * state->batch.rows;
  }
};

template <class Formula>
struct LossGradient {
  uint32_t count;
  Formula formula;
  const float* loss;
  float sign;
  Destination to;
  const StepState* state;
  /// It is 0 unless the leading axis is the batch. With it, the batch's padding gets no gradient.
  uint32_t count_a_sample;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const bool padding = count_a_sample > 0 && at >= count_a_sample * state->batch.rows;
    to.put(at, padding ? 0 : sign * loss[1] * formula.gradient(at));
  }
};

}  // namespace kernels
}  // namespace ty::nn
