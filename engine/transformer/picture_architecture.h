#pragma once

// The sizes and the preprocessing of a pretrained picture encoder, as the files of transformers or timm give them.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/core/error.h"

namespace ty::transformer {

/// How a picture in red, green and blue becomes the encoder's input.
struct Preprocessing {
  /// The side of the square that the encoder sees, which is cut from the middle of the resized picture.
  int size = 224;
  /// The side that the picture is resized to.
  int resized = 224;
  /// Whether that is its shorter side, and not both.
  bool keeps_aspect = false;
  /// The filter is bicubic or bilinear, and is widened when it shrinks, as Pillow's is.
  bool bicubic = false;
  /// These are for values from 0 to 1.
  std::array<float, 3> mean = {};
  std::array<float, 3> deviation = {};
};

struct PictureArchitecture {
  enum class Kind { vit, dinov2, resnet };

  Kind kind = Kind::vit;
  /// Whether the tensors have timm's names, and not those of transformers.
  bool timm = false;
  Preprocessing input;
  /// The width of the features.
  int64_t width = 0;

  // A vision transformer has these.
  int64_t layers = 0;
  int64_t heads = 0;
  int64_t inner = 0;
  int64_t patch = 0;
  /// The patches along a side that the checkpoint has positions for.
  int64_t stored_across = 0;
  float epsilon = 1e-6F;

  // A ResNet has these.
  int64_t stem = 0;
  std::vector<int64_t> depths;
  std::vector<int64_t> widths;
  bool bottleneck = false;

  int64_t across() const { return input.size / patch; }
};

/// Takes config.json, and preprocessor_config.json or "". Throws InputError, which names an architecture or an option
/// that is not supported.
PictureArchitecture read_picture_architecture(std::string_view config_json, std::string_view preprocessor_json,
                                              const Location& where);

}  // namespace ty::transformer
