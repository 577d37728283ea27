#pragma once

// Settles how the transparent and the 16-bit pictures of a set become bytes. One rule serves the whole set, since a
// rule for each picture would make a dark picture as bright as a light one.

#include <array>

#include "engine/core/text.h"
#include "engine/data/samples.h"

namespace ty::data {

/// A picture's values as its file holds them: grey or red, green and blue, then any alpha.
struct Raster {
  SampleShape shape;
  /// Whether each value takes 16 bits, in the computer's byte order.
  bool deep = false;
  /// This is as in EXIF.
  int orientation = 1;
  std::vector<uint8_t> bytes;

  bool has_alpha() const { return shape.channels % 2 == 0; }
  int colours() const { return shape.channels < 3 ? 1 : 3; }
};

/// Counts what some pictures need of their tones.
class ToneSurvey {
 public:
  void add(const Raster& raster);
  void add_opaque_bytes() { ++shallow_; }
  void add(const ToneSurvey& other);

  Tones tones() const;
  /// Says what tones() does to the pictures, where it does anything unusual.
  std::vector<Text> notices() const;

 private:
  /// These are in the order of preference.
  static constexpr std::array kGrounds = {255, 0, 128};

  void add_range(const Raster& raster);
  void add_ink(const Raster& raster);

  int64_t shallow_ = 0;
  int64_t deep_ = 0;
  int lowest_ = UINT16_MAX;
  int highest_ = 0;
  int64_t transparent_ = 0;
  /// For each ground, this counts the pictures that would lose much of their drawing on it.
  std::array<int64_t, kGrounds.size()> hidden_ = {};
};

/// Returns the bytes of the picture's colours.
std::vector<uint8_t> flatten(Raster raster, const Tones& tones);

}  // namespace ty::data
