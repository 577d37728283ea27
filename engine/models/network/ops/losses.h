#pragma once

// Softmax, the losses and accuracy. A loss is a formula with term(row) and slope(element); Loss and LossGradient run
// it.

#include <cfloat>

#include "engine/models/network/ops/clock.h"

namespace ty::network::ops {

/// Scores along one axis. A row is one place on all the other axes.
struct Scores {
  Array values;
  uint32_t classes = 1;
  uint32_t inner = 1;

  TY_HOST_DEVICE uint32_t place(uint32_t row, uint32_t of) const {
    return (row / inner * classes + of) * inner + row % inner;
  }
  TY_HOST_DEVICE uint32_t row_of(uint32_t at) const { return at / inner / classes * inner + at % inner; }
  TY_HOST_DEVICE uint32_t class_of(uint32_t at) const { return at / inner % classes; }
  TY_HOST_DEVICE float log_of_sum(uint32_t row) const {
    const uint32_t first = place(row, 0);
    float most = -FLT_MAX;
    for (uint32_t of = 0; of < classes; ++of) most = fmaxf(most, values[first + of * inner]);
    float sum = 0;
    for (uint32_t of = 0; of < classes; ++of) sum += expf(values[first + of * inner] - most);
    return most + logf(sum);
  }
};

/// Forward the scores are the input. With a gradient they are the output.
struct Normalise {
  uint32_t count;
  Scores scores;
  Array gradient;
  Target to;

  TY_HOST_DEVICE void operator()(uint32_t row) const {
    float common = gradient ? 0 : scores.log_of_sum(row);
    for (uint32_t of = 0; gradient && of < scores.classes; ++of) {
      common += gradient[scores.place(row, of)] * scores.values[scores.place(row, of)];
    }
    for (uint32_t of = 0; of < scores.classes; ++of) {
      const uint32_t at = scores.place(row, of);
      to.put(at, gradient ? scores.values[at] * (gradient[at] - common) : expf(scores.values[at] - common));
    }
  }
};

struct Labels {
  Array values;
  Clock* clock = nullptr;
  uint32_t layer = 0;
  bool ignores = false;
  float ignored = 0;

  TY_HOST_DEVICE bool skips(uint32_t row) const { return ignores && values[row] == ignored; }
  TY_HOST_DEVICE uint32_t of(uint32_t row, uint32_t classes) const {
    return clock->index_of(values[row], classes, layer);
  }
};

/// A term is a row's loss, and what it counts for in a mean.
struct CrossEntropy {
  Scores scores;
  Labels labels;
  /// With mixup: the labels of the samples that were blended in.
  Array other_labels;
  const float* class_weights;
  float smoothing;
  float* logs;

  struct Truth {
    uint32_t label, other;
    float share, other_share, even_share;
  };
  TY_HOST_DEVICE Truth truth(uint32_t row) const {
    const uint32_t label = labels.of(row, scores.classes);
    const uint32_t other =
        other_labels ? labels.clock->index_of(other_labels[row], scores.classes, labels.layer) : label;
    const float mix = other_labels ? labels.clock->beat.mix : 0;
    const float own = (1 - mix) * (class_weights == nullptr ? 1 : class_weights[label]);
    const float mixed = mix * (class_weights == nullptr ? 1 : class_weights[other]);
    return {label, other, own * (1 - smoothing), mixed * (1 - smoothing),
            (own + mixed) * smoothing / static_cast<float>(scores.classes)};
  }
  TY_HOST_DEVICE float weight(const Truth& is) const {
    return is.share + is.other_share + is.even_share * static_cast<float>(scores.classes);
  }
  TY_HOST_DEVICE Sums<float> term(uint32_t row) const {
    if (labels.skips(row)) return {};
    const Truth is = truth(row);
    const float log = logs[row] = scores.log_of_sum(row);
    // Caffe's floor under the probability.
    const auto surprise = [&](uint32_t of) {
      const float full = log - scores.values[scores.place(row, of)];
      return full > 87.33655F ? 87.33655F : full;
    };
    float loss = is.share * surprise(is.label) + is.other_share * surprise(is.other);
    for (uint32_t of = 0; smoothing > 0 && of < scores.classes; ++of) loss += is.even_share * surprise(of);
    return {loss, weight(is)};
  }
  TY_HOST_DEVICE float slope(uint32_t at) const {
    const uint32_t row = scores.row_of(at);
    if (labels.skips(row)) return 0;
    const Truth is = truth(row);
    const uint32_t of = scores.class_of(at);
    return weight(is) * expf(scores.values[at] - logs[row]) - is.even_share - (of == is.label ? is.share : 0) -
           (of == is.other ? is.other_share : 0);
  }
};

struct Hits {
  Scores scores;
  Labels labels;
  uint32_t top;

  TY_HOST_DEVICE Sums<float> term(uint32_t row) const {
    if (labels.skips(row)) return {};
    const float own = scores.values[scores.place(row, labels.of(row, scores.classes))];
    uint32_t as_good = 0;
    for (uint32_t of = 0; of < scores.classes; ++of) as_good += scores.values[scores.place(row, of)] < own ? 0 : 1;
    return {as_good <= top ? 1.0F : 0.0F, 1};
  }
};

/// The losses that have a term for each element.
struct Misfit {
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
  TY_HOST_DEVICE float slope(uint32_t at) const {
    if (kind == Kind::sum) return 1;
    if (kind == Kind::hinge) return margin(at) > 0 ? sign(at) : 0;
    if (kind == Kind::squared_hinge) return 2 * margin(at) * sign(at);
    if (kind == Kind::squares) return x[at] - targets.values[at];
    return targets.skips(at) ? 0 : 1 / (1 + expf(-x[at])) - targets.values[at];
  }
};

struct Contrast {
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
  TY_HOST_DEVICE float slope(uint32_t at) const {
    const uint32_t row = at / width;
    const float difference = x[at] - other[at];
    if (alike[row] != 0) return difference;
    if (shortfall(row) == 0) return 0;
    return legacy ? -difference : -difference * shortfall(row) / (sqrtf(squares[row]) + 1e-4F);
  }
};

/// How a sum becomes a loss, and where that goes.
struct Tally {
  /// With `later`, the sum and its count are left in `out`, to be added up over the ranks for ShareLoss.
  enum class Divisor : uint8_t { terms, counted, batch, one, later };

  Clock* clock;
  /// The leading axis is the batch, whose padding is left out; or 0 if it is not.
  uint32_t rows_a_sample;
  uint32_t batch;
  Divisor divisor;
  float weight;
  /// Its place among the clock's totals, or 0 for none.
  int total;
  /// The loss, then its weight over its divisor.
  float* out;
};

template <class Formula>
struct Loss {
  uint32_t rows;
  Formula formula;
  Tally tally;

  TY_HOST_DEVICE uint32_t real_rows() const {
    return tally.rows_a_sample == 0 ? rows : tally.rows_a_sample * tally.clock->beat.rows;
  }
  TY_HOST_DEVICE Sums<float> term(uint32_t row) const { return row < real_rows() ? formula.term(row) : Sums<float>{}; }
  TY_HOST_DEVICE void finish(Sums<double> sums) const {
    if (tally.divisor == Tally::Divisor::later) {
      tally.out[0] = static_cast<float>(sums.first);
      tally.out[1] = static_cast<float>(sums.second);
      return;
    }
    const uint32_t samples = tally.clock->beat.rows;
    double divisor = 1;
    if (tally.divisor == Tally::Divisor::terms) divisor = real_rows();
    if (tally.divisor == Tally::Divisor::counted && sums.second > 0) divisor = sums.second;
    if (tally.divisor == Tally::Divisor::batch) divisor = tally.rows_a_sample == 0 ? tally.batch : samples;
    const double loss = sums.first / divisor;
    tally.out[0] = static_cast<float>(loss);
    tally.out[1] = static_cast<float>(tally.weight / divisor);
    if (tally.weight != 0) tally.clock->totals[0] += tally.weight * loss * samples;
    if (tally.total > 0) tally.clock->totals[tally.total] += loss * samples;
  }
};

/// Finishes a loss whose divisor depends on the labels that all ranks have drawn.
struct ShareLoss {
  uint32_t count = 1;
  Clock* clock;
  float weight;
  float share;  ///< This rank's, of the batch.
  float* out;

  TY_HOST_DEVICE void operator()(uint32_t /*at*/) const {
    const float divisor = out[1] > 0 ? out[1] : 1;
    out[0] /= divisor;
    out[1] = weight / divisor;
    clock->totals[0] += static_cast<double>(weight * share * out[0]) * clock->beat.rows;
  }
};

template <class Formula>
struct LossGradient {
  uint32_t count;
  Formula formula;
  const float* loss;
  float sign;
  Target to;

  TY_HOST_DEVICE void operator()(uint32_t at) const { to.put(at, sign * loss[1] * formula.slope(at)); }
};

}  // namespace ty::network::ops
