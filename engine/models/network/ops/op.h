#pragma once

#include <compare>
#include <variant>

#include "engine/models/network/ops/channelwise.h"
#include "engine/models/network/ops/feed.h"
#include "engine/models/network/ops/losses.h"
#include "engine/models/network/ops/pointwise.h"
#include "engine/models/network/ops/pooling.h"
#include "engine/models/network/ops/update.h"

namespace ty::network::ops {

/// Pictures are NHWC, and filters are outputs x height x width x inputs of a group.
struct ConvolutionShape {
  int64_t batch, channels, height, width;
  int64_t outputs, out_height, out_width;
  int64_t groups, filter_height, filter_width, stride_y, stride_x, pad_y, pad_x, dilation_y, dilation_x;

  auto operator<=>(const ConvolutionShape&) const = default;
};

/// Works out one of the three arrays, or its gradient, from the other two. Each engine has its own ways.
struct Convolve {
  enum class Wanted : uint8_t { y, x, filter };

  ConvolutionShape shape;
  Wanted wanted;
  Array x;
  Array filter;
  Array y;
  bool add;
};

/// `to` (rows x columns) = a (rows x depth) times b (depth x columns), all row-major.
struct Multiply {
  int64_t rows, columns, depth;
  Array a;
  bool a_transposed;
  Array b;
  bool b_transposed;
  Target to;
};

using OpKinds =
    std::variant<Convolve, Multiply, Tick, Fill, Copy, SumOver, Combine, Activate, Drop, Respond, LookUp,
                 LookUpGradient, FoldStored, Moments, ApplyChannels, ChannelSums, ChannelGradient, Pool, PoolGradient,
                 Normalise, Loss<CrossEntropy>, Loss<Hits>, Loss<Misfit>, Loss<Contrast>, LossGradient<CrossEntropy>,
                 LossGradient<Misfit>, LossGradient<Contrast>, ShareLoss, CutSamples, CutTargets, Clip, Update>;

/// Ops run in their order, but an engine may have a second lane for those that few others wait for.
struct Op : OpKinds {
  using OpKinds::OpKinds;

  /// It follows all earlier ops, and later ones may pass it unless they go aside too.
  bool aside = false;
  /// Neither it nor any later op passes an earlier one.
  bool waits = true;
};

}  // namespace ty::network::ops
