#include "engine/data/images/pictures/tones.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace ty::data {
namespace {

/// Mapping all 16 bits would leave fewer than 16 shades of a range below this.
constexpr int kNarrowRange = 4096;

int value_at(const Raster& raster, int64_t index) {
  if (!raster.deep) return raster.bytes[index];
  uint16_t value = 0;
  std::memcpy(&value, &raster.bytes[2 * index], sizeof value);
  return value;
}

int byte_at(const Raster& raster, int64_t index, const Tones& tones = {}) {
  if (!raster.deep) return raster.bytes[index];
  const int range = tones.white - tones.black;
  return (std::clamp(value_at(raster, index) - tones.black, 0, range) * 255 + range / 2) / range;
}

/// Some programs write an alpha of 0 all over a picture. An empty canvas differs by having one colour.
bool uses_alpha(const Raster& raster) {
  if (!raster.has_alpha()) return false;
  const int channels = raster.shape.channels;
  bool one_colour = true;
  for (int64_t at = 0; at < raster.shape.size(); at += channels) {
    if (value_at(raster, at + channels - 1) != 0) return true;
    one_colour = one_colour && value_at(raster, at) == value_at(raster, 0);
  }
  return one_colour;
}

}  // namespace

void ToneSurvey::add(const Raster& raster) {
  ++(raster.deep ? deep_ : shallow_);
  if (raster.deep) add_range(raster);
  if (uses_alpha(raster)) add_ink(raster);
}

void ToneSurvey::add_range(const Raster& raster) {
  for (int64_t at = 0; at < raster.shape.size(); at += raster.shape.channels) {
    for (int colour = 0; colour < raster.colours(); ++colour) {
      const int value = value_at(raster, at + colour);
      // A hot pixel, or the mark of a missing one, must not darken the whole set.
      if (value == UINT16_MAX) continue;
      lowest_ = std::min(lowest_, value);
      highest_ = std::max(highest_, value);
    }
  }
}

void ToneSurvey::add_ink(const Raster& raster) {
  constexpr int kLeastContrast = 48;
  bool transparent = false;
  int64_t ink = 0;
  std::array<int64_t, kGrounds.size()> lost = {};
  for (int64_t at = 0; at < raster.shape.size(); at += raster.shape.channels) {
    const int alpha = byte_at(raster, at + raster.colours());
    transparent = transparent || alpha < 255;
    ink += alpha;
    int darkest = 255;
    int lightest = 0;
    for (int colour = 0; colour < raster.colours(); ++colour) {
      darkest = std::min(darkest, byte_at(raster, at + colour));
      lightest = std::max(lightest, byte_at(raster, at + colour));
    }
    for (size_t ground = 0; ground < kGrounds.size(); ++ground) {
      if (std::max(lightest - kGrounds[ground], kGrounds[ground] - darkest) < kLeastContrast) lost[ground] += alpha;
    }
  }
  if (!transparent) return;
  ++transparent_;
  for (size_t ground = 0; ground < kGrounds.size(); ++ground) hidden_[ground] += lost[ground] * 4 > ink ? 1 : 0;
}

void ToneSurvey::add(const ToneSurvey& other) {
  shallow_ += other.shallow_;
  deep_ += other.deep_;
  lowest_ = std::min(lowest_, other.lowest_);
  highest_ = std::max(highest_, other.highest_);
  transparent_ += other.transparent_;
  for (size_t ground = 0; ground < kGrounds.size(); ++ground) hidden_[ground] += other.hidden_[ground];
}

Tones ToneSurvey::tones() const {
  Tones tones{.ground =
                  transparent_ == 0 ? Tones::kOpen : kGrounds.at(std::ranges::min_element(hidden_) - hidden_.begin())};
  if (deep_ == 0) {
    tones.white = Tones::kOpen;
  } else if (highest_ > 0 && highest_ < kNarrowRange && (shallow_ > 0 || lowest_ * 2 < highest_)) {
    // These are 8, 10 or 12 bits that were stored in 16. Beside pictures of bytes, only 0 may be black.
    tones.white = std::max(255, static_cast<int>(std::bit_ceil(static_cast<unsigned>(highest_) + 1)) - 1);
  } else if (shallow_ == 0 && highest_ > lowest_ && highest_ - lowest_ < kNarrowRange) {
    tones.black = lowest_;
    tones.white = highest_;
  }
  return tones;
}

std::vector<Text> ToneSurvey::notices() const {
  const Tones chosen = tones();
  std::vector<Text> notices;
  if (transparent_ > 0) {
    notices.emplace_back(chosen.ground == 255 ? TY_TEXT("Transparent pictures are laid over white: {0}.")
                         : chosen.ground == 0 ? TY_TEXT("Transparent pictures are laid over black: {0}.")
                                              : TY_TEXT("Transparent pictures are laid over grey: {0}."),
                         transparent_);
  }
  if (deep_ > 0 && chosen.white != UINT16_MAX) {
    notices.emplace_back(TY_TEXT("The 16-bit pictures use little of their range, so {0} is black and {1} is white."),
                         chosen.black, chosen.white);
  }
  return notices;
}

std::vector<uint8_t> flatten(Raster raster, const Tones& tones) {
  if (!raster.deep && !raster.has_alpha()) return std::move(raster.bytes);
  const bool blends = tones.ground >= 0 && uses_alpha(raster);
  const Tones range = tones.white > tones.black ? tones : Tones{};
  // The result is written over the values that have been read.
  size_t written = 0;
  for (int64_t at = 0; at < raster.shape.size(); at += raster.shape.channels) {
    const int alpha = blends ? byte_at(raster, at + raster.colours()) : 255;
    for (int colour = 0; colour < raster.colours(); ++colour)
      raster.bytes[written++] =
          (byte_at(raster, at + colour, range) * alpha + tones.ground * (255 - alpha) + 127) / 255;
  }
  raster.bytes.resize(written);
  return std::move(raster.bytes);
}

}  // namespace ty::data
