#pragma once

// A net with every default, shape and connection worked out. The layers mean what Caffe's do.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/error.h"
#include "engine/data/samples.h"

namespace ty::network {

/// In Caffe's order, so a batch of pictures is rows, channels, height, width. It has at most 4 axes; a scalar has none.
using Shape = std::vector<int64_t>;

inline int64_t count_of(const Shape& shape, size_t first = 0, size_t end = SIZE_MAX) {
  int64_t count = 1;
  for (size_t axis = first; axis < shape.size() && axis < end; ++axis) count *= shape[axis];
  return count;
}

/// One layer writes it. A layer that works in place makes a new blob of the same name.
struct Blob {
  std::string name;
  Shape shape;
};

struct Filler {
  enum class Kind { constant, uniform, gaussian, positive_unitball, xavier, msra, bilinear };
  enum class Fan { in, out, average };

  Kind kind = Kind::constant;
  Fan fan = Fan::in;
  float value = 0;
  float min = 0;
  float max = 1;
  float mean = 0;
  float deviation = 1;
  int sparse = -1;
};

struct Parameter {
  /// "conv1/0": the first layer that has it, and its place there. It names the parameter's tensor in any state.
  std::string key;
  Shape shape;
  Filler filler;
  float rate_factor = 1;
  float decay_factor = 1;
};

struct Window {
  int height = 1;
  int width = 1;
  int stride_y = 1;
  int stride_x = 1;
  int pad_y = 0;
  int pad_x = 0;
  int dilation_y = 1;
  int dilation_x = 1;
};

/// Data, ImageData and Input: its tops are a batch of samples and, if there are two, their targets. A net has one.
/// A sample is cropped, mirrored, less its mean, and then scaled. Its shape before that is `stored`.
struct Feed {
  SampleShape stored;
  float scale = 1;
  bool mirror = false;
  std::vector<float> mean_values;  ///< None, one, or one a channel.
  fs::path mean_file;              ///< Absolute, or empty.
};

/// Parameters: the weights and perhaps a bias. `transposed` is Deconvolution. It may have several bottoms and tops.
struct Convolution {
  Window window;
  int groups = 1;
  bool transposed = false;
};
/// `transposed` weights are inputs x outputs. Axes are never negative here.
struct InnerProduct {
  int axis = 1;
  bool transposed = false;
};
/// The top's shape tells the rounding.
struct Pooling {
  Window window;
  bool average = false;
};
/// Parameters: the sums of means and of variances, and the sum of their weights. None is learned.
struct BatchNorm {
  bool use_stored = false;
  float momentum = 0.999F;
  float epsilon = 1e-5F;
};
/// The factor is the second bottom or else the first parameter; a further parameter is a bias. Both span the bottom's
/// axes from `axis` on.
struct Scale {
  int axis = 1;
};
/// Adds the second bottom or else the parameter.
struct Bias {
  int axis = 1;
};
struct Lrn {
  int size = 5;
  float alpha = 1;
  float beta = 0.75F;
  float k = 1;
  bool within_channel = false;
};
/// The ratio is 0 outside training.
struct Dropout {
  float ratio = 0;
};
struct Activation {
  enum class Kind { relu, elu, sigmoid, tanh };
  Kind kind = Kind::relu;
  float slope = 0;  ///< ReLU's below zero, or ELU's alpha.
};
/// Its parameter has a slope for each channel, or one for all.
struct PRelu {};
struct Eltwise {
  enum class Kind { sum, product, max };
  Kind kind = Kind::sum;
  std::vector<float> factors;  ///< One for each bottom.
};
struct Concat {
  int axis = 1;
};
struct Slice {
  int axis = 1;
};
/// Split, Flatten, Reshape and Silence: each top holds the first bottom's values, in the same order.
struct Reshape {};
struct Crop {
  std::vector<int64_t> offsets;  ///< One for each axis.
};
/// Parameters: a row for each index, and perhaps a bias.
struct Embed {};
struct Softmax {
  int axis = 1;
};
struct Accuracy {
  int top_k = 1;
  int axis = 1;
  std::optional<int> ignored_label;
};
/// What a loss is divided by: all its terms, those that are not ignored, the batch, or nothing.
enum class Normalization { full, valid, batch, none };
struct SoftmaxLoss {
  int axis = 1;
  std::optional<int> ignored_label;
  Normalization normalization = Normalization::valid;
};
struct SigmoidLoss {
  std::optional<int> ignored_label;
  Normalization normalization = Normalization::batch;
};
struct EuclideanLoss {};
struct HingeLoss {
  bool squared = false;
};
struct ContrastiveLoss {
  float margin = 1;
  bool legacy = false;
};

using Operation = std::variant<Feed, Convolution, InnerProduct, Pooling, BatchNorm, Scale, Bias, Lrn, Dropout,
                               Activation, PRelu, Eltwise, Concat, Slice, Reshape, Crop, Embed, Softmax, Accuracy,
                               SoftmaxLoss, SigmoidLoss, EuclideanLoss, HingeLoss, ContrastiveLoss>;

struct Layer {
  std::string name;
  std::string type;  ///< As today's Caffe spells it.
  int64_t line = 0;
  Operation operation;
  /// Places in the net's lists. Layers that share a parameter have the same place.
  std::vector<int> bottoms;
  std::vector<int> tops;
  std::vector<int> parameters;
  std::vector<float> loss_weights;  ///< One for each top. Losses and Accuracy have one top.
  std::vector<bool> propagates;     ///< One for each bottom: false if the text stops its gradient.
};

/// Which samples of each batch a rank trains on.
struct BatchShare {
  int64_t first = 0;
  int64_t whole = 0;  ///< The batch of all ranks together.
  int ranks = 1;
};

struct Net {
  std::string name;
  fs::path file;  ///< For messages. Empty for a preset.
  std::vector<Blob> blobs;
  std::vector<Parameter> parameters;
  /// In the order they run, from the Feed.
  std::vector<Layer> layers;
  /// The blob that predictions come from: what the last loss of the greatest weight is given, or else the last top.
  int output = 0;

  const Feed& feed() const { return std::get<Feed>(layers.front().operation); }
  const Shape& input_shape() const { return blobs[layers.front().tops[0]].shape; }
};

}  // namespace ty::network
