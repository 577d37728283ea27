#pragma once

// The last row op of a step. Memory traffic bounds it, so a lane asks for all its numbers before it uses the first.

#include "engine/models/knowledge/draws.h"
#include "engine/nn/optimizers.h"

namespace ty::knowledge {

/// A step's part of the sorted uses of several steps.
struct SortedUses {
  const uint32_t* keys;
  const uint32_t* uses;
  uint32_t first_key;
  uint32_t first_use;
};

/// A team has a piece of one use. The team of a row's first use adds up all its gradients, and takes the step.
struct UpdateRows {
  static constexpr int kLanes = 128;
  static constexpr int kPiece = 512;
  Recipe recipe;
  float rate;
  SortedUses sorted;
  const uint8_t* frozen;
  const float* gradients;
  float* parameters;

  TY_HOST_DEVICE int64_t pieces() const { return (recipe.shape.dim + kPiece - 1) / kPiece; }

  template <class Team>
  TY_ROW_CODE void operator()(int64_t number, const Team& team) const {
    const Shape& shape = recipe.shape;
    // The relations come last and have the most uses, so they start first.
    const int64_t use = recipe.uses() - 1 - number / pieces();
    const int64_t column = number % pieces() * kPiece;
    const uint32_t row = sorted.keys[use] - sorted.first_key;
    const int64_t left = (row < shape.entities ? shape.dim : shape.relation_dim()) - column;
    if ((use > 0 && sorted.keys[use - 1] == sorted.keys[use]) || left <= 0 || frozen[row] != 0) return;
    const Piece<Team> piece{team.lane(), static_cast<int>(left < kPiece ? left : kPiece)};
    const auto gradient_of = [&](int64_t at) {
      return gradients + (sorted.uses[at] - sorted.first_use) * shape.dim + column;
    };

    constexpr int kEach = kPiece / Team::kLanes;
    float* const stored = parameters + shape.offset_of(row) + column;
    float gradient[kEach];
    float numbers[3][kEach];
    piece.read(gradient_of(use), gradient);
    for (int array = 0; array < 3; ++array) {
      if (array < recipe.arrays()) piece.read(stored + array * shape.floats(), numbers[array]);
    }
    const auto reaches = [&](int64_t at) { return at < recipe.uses() && sorted.keys[at] == sorted.keys[use]; };
    constexpr int kTogether = Team::kLanes == 1 ? 1 : 8;
    for (int64_t next = use + 1; reaches(next); next += kTogether) {
      float more[kTogether][kEach];
      for (int at = 0; at < kTogether; ++at) piece.read(gradient_of(reaches(next + at) ? next + at : next), more[at]);
      for (int at = 0; at < kTogether; ++at) {
        const bool counts = reaches(next + at);
        piece.each([&](int own) { gradient[own] += counts ? more[at][own] : 0; });
      }
    }
    step(piece, gradient, numbers[0], numbers[1], numbers[2]);
    for (int array = 0; array < 3; ++array) {
      if (array < recipe.arrays()) piece.write(numbers[array], stored + array * shape.floats());
    }
  }

 private:
  /// A lane's numbers of a piece. On a GPU each has as many, and those past the end are not written.
  template <class Team>
  struct Piece {
    int lane;
    int width;

    template <class Visit>
    TY_ROW_CODE void each(Visit visit) const {
      for (int at = 0; at < (Team::kLanes == 1 ? width : kPiece / Team::kLanes); ++at) visit(at);
    }
    TY_ROW_CODE int column(int at) const { return Team::kLanes == 1 ? at : lane + at * Team::kLanes; }
    TY_ROW_CODE bool has(int at) const { return Team::kLanes == 1 || column(at) < width; }
    TY_ROW_CODE void read(const float* from, float* to) const {
      each([&](int at) { to[at] = has(at) ? from[column(at)] : 1; });
    }
    TY_ROW_CODE void write(const float* from, float* to) const {
      each([&](int at) {
        if (has(at)) to[column(at)] = from[at];
      });
    }
  };

  /// The gradients are sums over the step, so epsilon grows with its size.
  template <class Team>
  TY_ROW_CODE void step(const Piece<Team>& piece, const float* gradient, float* value, float* first,
                        float* second) const {
    using namespace nn::optimizers;
    const float size = rate;
    const float epsilon = 1e-8F * static_cast<float>(recipe.questions);
    if (recipe.optimizer == Optimizer::sgd) {
      piece.each([=](int at) { value[at] = sgd(value[at], gradient[at], size); });
    } else if (recipe.optimizer == Optimizer::momentum) {
      piece.each(
          [=](int at) { value[at] = dampened_momentum(value[at], gradient[at], size, {0.9F, 0.1F}, first[at]); });
    } else if (recipe.optimizer == Optimizer::adagrad) {
      piece.each([=](int at) { value[at] = adagrad(value[at], gradient[at], size, 0.01F * epsilon, first[at]); });
    } else if (recipe.optimizer == Optimizer::rmsprop) {
      piece.each(
          [=](int at) { value[at] = rmsprop(value[at], gradient[at], size, {0.99F, 0.01F}, epsilon, first[at]); });
    } else {
      piece.each([=](int at) {
        value[at] -= adam_step(gradient[at], size, {0.9F, 0.1F}, {0.999F, 0.001F}, epsilon, first[at], second[at]);
      });
    }
  }
};

}  // namespace ty::knowledge
