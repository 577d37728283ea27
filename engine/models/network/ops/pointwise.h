#pragma once

// The layers that take little of a step's time. Each works on any type and layout, an element at a time.

#include "engine/models/network/ops/clock.h"

namespace ty::network::ops {

/// Finds an element of a box in an array, from the element's number.
struct Strided {
  uint32_t sizes[4] = {1, 1, 1, 1};
  uint32_t steps[4] = {};
  uint32_t offset = 0;
  /// The place is the number itself.
  bool dense = true;

  TY_HOST_DEVICE uint32_t operator()(uint32_t number) const {
    if (dense) return number;
    const uint32_t third = number / sizes[3];
    const uint32_t second = third / sizes[2];
    const uint32_t first = second / sizes[1];
    return offset + first * steps[0] + (second - first * sizes[1]) * steps[1] + (third - second * sizes[2]) * steps[2] +
           (number - third * sizes[3]) * steps[3];
  }
};

struct Fill {
  uint32_t count;
  Target to;
  float value = 0;

  TY_HOST_DEVICE void operator()(uint32_t at) const { to.put(at, value); }
};

struct Copy {
  uint32_t count;
  Array from;
  Target to;
  Strided from_place;
  Strided to_place;
  float factor = 1;

  TY_HOST_DEVICE void operator()(uint32_t at) const { to.put(to_place(at), factor * from[from_place(at)]); }
};

/// Undoes a broadcast: each kept element is the sum over the other axes.
struct SumOver {
  uint32_t count;
  Array from;
  Target to;
  Strided kept;
  Strided summed;
  uint32_t terms;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const uint32_t first = kept(at);
    float sum = 0;
    for (uint32_t term = 0; term < terms; ++term) sum += from[first + summed(term)];
    to.put(at, sum);
  }
};

/// `to` = formula(a, b) * `weight`, where b may be broadcast and the weight is a gradient or absent.
struct Combine {
  enum class Formula : uint8_t { sum, product, max, leak, just_b, a_wins, b_wins, leak_slope, negative_part };

  uint32_t count;
  Formula formula;
  Array a;
  Array b;
  Strided b_place;
  Array weight;
  Target to;

  TY_HOST_DEVICE float of(float x, float y) const {
    switch (formula) {
      case Formula::sum:
        return x + y;
      case Formula::product:
        return x * y;
      case Formula::max:
        return x <= y ? y : x;
      case Formula::leak:
        return x > 0 ? x : x * y;
      case Formula::just_b:
        return y;
      case Formula::a_wins:
        return x > y ? 1 : 0;
      case Formula::b_wins:
        return x > y ? 0 : 1;
      case Formula::leak_slope:
        return x > 0 ? 1 : y;
      default:
        return x > 0 ? 0 : x;
    }
  }
  TY_HOST_DEVICE void operator()(uint32_t at) const {
    to.put(at, of(a ? a[at] : 0, b[b_place(at)]) * (weight ? weight[at] : 1));
  }
};

/// Without a gradient, the function; with one, its slope times that.
struct Activate {
  enum class Kind : uint8_t { relu, elu, sigmoid, tanh };

  uint32_t count;
  Kind kind;
  float slope;
  Array x;
  Array gradient;
  Target to;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const float in = x[at];
    float out = in;
    float change = 1;
    if (kind == Kind::sigmoid) {
      out = 1 / (1 + expf(-in));
      change = out * (1 - out);
    } else if (kind == Kind::tanh) {
      out = tanhf(in);
      change = 1 - out * out;
    } else if (in <= 0) {
      out = slope * (kind == Kind::relu ? in : expm1f(in));
      change = kind == Kind::relu ? slope : out + slope;
    }
    to.put(at, gradient ? gradient[at] * change : out);
  }
};

/// The mask follows from the batch's number, so the gradient takes the same op.
struct Drop {
  uint32_t count;
  float ratio;
  uint64_t seed;
  uint32_t layer;
  const Clock* clock;
  Array from;
  Target to;
  /// The elements of the whole batch that other ranks have before these.
  uint32_t first = 0;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const uint64_t batch = clock->beat.batch;
    const RandomWords words = philox(
        {first + at, 0x44520000 + layer, static_cast<uint32_t>(batch), static_cast<uint32_t>(batch >> 32)}, seed);
    to.put(at, unit_float(words.a) < ratio ? 0 : from[at] / (1 - ratio));
  }
};

/// Local response normalisation. Forward it stores each element's divisor, before the power.
struct Respond {
  uint32_t count;
  int height, width, channels;
  int reach_across, reach_within;
  float k, share, beta;
  Array x;
  float* divisors;
  Array gradient;
  Target to;

  template <class Term>
  TY_HOST_DEVICE float around(uint32_t at, Term term) const {
    const int channel = static_cast<int>(at % channels);
    const int column = static_cast<int>(at / channels % width);
    const int row = static_cast<int>(at / channels / width % height);
    float sum = 0;
    for (int dy = -reach_within; dy <= reach_within; ++dy) {
      for (int dx = -reach_within; dx <= reach_within; ++dx) {
        if (row + dy < 0 || row + dy >= height || column + dx < 0 || column + dx >= width) continue;
        for (int dc = -reach_across; dc <= reach_across; ++dc) {
          if (channel + dc >= 0 && channel + dc < channels) sum += term(at + (dy * width + dx) * channels + dc);
        }
      }
    }
    return sum;
  }
  TY_HOST_DEVICE void operator()(uint32_t at) const {
    if (!gradient) {
      divisors[at] = k + share * around(at, [&](uint32_t other) { return x[other] * x[other]; });
      return to.put(at, x[at] * powf(divisors[at], -beta));
    }
    const float pull =
        around(at, [&](uint32_t other) { return gradient[other] * x[other] * powf(divisors[other], -beta - 1); });
    to.put(at, gradient[at] * powf(divisors[at], -beta) - 2 * share * beta * x[at] * pull);
  }
};

struct LookUp {
  uint32_t count;
  uint32_t width, limit, layer;
  Clock* clock;
  Array indices;
  Array table;
  Array to;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    to.set(at, table[clock->index_of(indices[at / width], limit, layer) * width + at % width]);
  }
};

/// One element a column of the table, so that no two add to the same place.
struct LookUpGradient {
  uint32_t count;
  uint32_t rows, limit, layer;
  Clock* clock;
  Array indices;
  Array gradient;
  float* table;

  TY_HOST_DEVICE void operator()(uint32_t column) const {
    for (uint32_t row = 0; row < rows; ++row) {
      table[clock->index_of(indices[row], limit, layer) * count + column] += gradient[row * count + column];
    }
  }
};

}  // namespace ty::network::ops
