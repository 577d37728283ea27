#pragma once

// The ops that train vectors by their cosines, all in fp32. Their vectors are one matrix: the first of each sample,
// then the second of each, and so on.

#include "engine/nn/kernels/step_state.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// Scales the first `width` numbers of each row to unit length, and drops the rest. A row of zeros stays so.
struct Normalize {
  int64_t width = 1;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

/// Gives logits for a softmax loss: `scale` times the product of each sample's first vector with every later vector.
/// The second input has a row of bits for each sample, 32 to an integer, which are set for the vectors to leave out.
struct InBatchLogits {
  float scale = 20;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
};

/// CoSENT, on pairs of unit vectors and a score for each: log(1 + sum of exp(scale (cos i - cos j))), over all pairs i
/// that are scored lower than a pair j.
struct CosentLoss {
  static constexpr OpRole kRole = OpRole::loss;
  /// The terms stay within the range of a float up to this scale.
  static constexpr float kLargestScale = 60;
  float scale = 20;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
};

namespace kernels {

/// Computes the unit vectors or, if `gradient` is given, the gradient of x. `channels` counts the numbers that are
/// kept.
struct Normalize {
  uint32_t rows, channels;
  Type type = Type::f32;
  uint32_t x_width;
  const float* x;
  const float* gradient;
  Destination to;

  template <class T, int V, class Team>
  TY_HOST_DEVICE void on_row(uint32_t row, Team team) const {
    const float* in = x + row * x_width;
    float squares = 0;
    float along = 0;
    for (uint32_t at = team.member; at < channels; at += Team::kSize) {
      squares += in[at] * in[at];
      if (gradient != nullptr) along += in[at] * gradient[row * channels + at];
    }
    squares = team.sum(squares);
    const float inverse = squares == 0 ? 0 : 1 / sqrtf(squares);
    if (gradient == nullptr) {
      for (uint32_t at = team.member; at < channels; at += Team::kSize) to.put(row * channels + at, in[at] * inverse);
      return;
    }
    along = team.sum(along) * inverse * inverse;
    for (uint32_t at = team.member; at < x_width; at += Team::kSize)
      to.put(row * x_width + at, at < channels ? (gradient[row * channels + at] - in[at] * along) * inverse : 0);
  }
};

/// Scales the products in place, or their gradient.
struct MaskScores {
  uint32_t count;
  uint32_t columns;
  const int32_t* bits;
  float scale;
  /// What an element that is left out becomes.
  float masked;
  float* values;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const uint32_t column = at % columns;
    const auto word = static_cast<uint32_t>(bits[at / columns * ((columns + 31) / 32) + column / 32]);
    values[at] = (word >> (column % 32) & 1) != 0 ? masked : values[at] * scale;
  }
};

/// A row is a pair.
struct PairCosines {
  uint32_t rows, channels;
  Type type = Type::f32;
  const float* vectors;
  float* cosines;

  template <class T, int V, class Team>
  TY_HOST_DEVICE void on_row(uint32_t row, Team team) const {
    float sum = 0;
    for (uint32_t at = row * channels + team.member; at < (row + 1) * channels; at += Team::kSize)
      sum += vectors[at] * vectors[rows * channels + at];
    sum = team.sum(sum);
    if (team.member == 0) cosines[row] = sum;
  }
};

/// The terms of CoSENT's sum, each divided by e to the scale.
struct CosentTerms {
  const float* cosines;
  const float* scores;
  float scale;
  StepState* state;

  TY_HOST_DEVICE uint32_t pairs() const { return state->batch.rows; }
  TY_HOST_DEVICE float operator()(uint32_t lower, uint32_t higher) const {
    return scores[lower] < scores[higher] ? expf(scale * (cosines[lower] - cosines[higher] - 1)) : 0;
  }
};

struct CosentSum {
  uint32_t rows;
  CosentTerms terms;
  float weight;
  /// Receives the loss, and then the factor of its gradient.
  float* out;

  TY_HOST_DEVICE Sums<float> term(uint32_t row) const {
    float sum = 0;
    for (uint32_t other = 0; row < terms.pairs() && other < terms.pairs(); ++other) sum += terms(row, other);
    return {sum, 0};
  }
  TY_HOST_DEVICE void finish(Sums<double> sums) const {
    const double whole = sums.first + exp(-static_cast<double>(terms.scale));
    out[0] = static_cast<float>(log(whole) + terms.scale);
    out[1] = static_cast<float>(weight * terms.scale / whole);
    terms.state->totals[0] += static_cast<double>(weight * out[0]) * terms.pairs();
  }
};

/// A row is a pair.
struct CosentGradient {
  uint32_t rows, channels;
  Type type = Type::f32;
  CosentTerms terms;
  const float* loss;
  const float* vectors;
  Destination to;

  template <class T, int V, class Team>
  TY_HOST_DEVICE void on_row(uint32_t row, Team team) const {
    float sum = 0;
    for (uint32_t other = team.member; row < terms.pairs() && other < terms.pairs(); other += Team::kSize)
      sum += terms(row, other) - terms(other, row);
    const float of_cosine = team.sum(sum) * loss[1];
    for (uint32_t at = row * channels + team.member; at < (row + 1) * channels; at += Team::kSize) {
      to.put(at, of_cosine * vectors[rows * channels + at]);
      to.put(rows * channels + at, of_cosine * vectors[at]);
    }
  }
};

}  // namespace kernels
}  // namespace ty::nn
