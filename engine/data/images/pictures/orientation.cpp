#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/images/pictures/codecs.h"

namespace ty::data {

int exif_orientation(std::string_view exif) {
  constexpr size_t kOrientationTag = 0x0112;
  constexpr size_t kEntryBytes = 12;
  const bool big_endian = exif.starts_with("MM");
  const auto number = [&](size_t at, size_t bytes) {
    size_t value = 0;
    for (size_t index = 0; index < bytes && at + bytes <= exif.size(); ++index)
      value = value << 8 | static_cast<uint8_t>(exif[at + (big_endian ? index : bytes - 1 - index)]);
    return value;
  };
  const size_t directory = number(4, 4);
  for (size_t entry = 0; entry < number(directory, 2); ++entry) {
    const size_t at = directory + 2 + entry * kEntryBytes;
    if (number(at, 2) != kOrientationTag) continue;
    const auto orientation = static_cast<int>(number(at + 8, 2));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
  }
  return 1;
}

Picture upright(Picture stored, int orientation) {
  if (orientation == 1) return stored;
  const MemoryClaim claim(static_cast<double>(stored.pixels.size()));
  Picture turned{stored.shape, stored.full_shape, std::vector<uint8_t>(stored.pixels.size())};
  const bool sideways = is_sideways(orientation);
  if (sideways) {
    std::swap(turned.shape.width, turned.shape.height);
    std::swap(turned.full_shape.width, turned.full_shape.height);
  }
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const auto [channels, height, width] = stored.shape;
  if (from_right) stored.across.begin = width - stored.across.length;
  if (from_bottom) stored.down.begin = height - stored.down.length;
  turned.across = sideways ? stored.down : stored.across;
  turned.down = sideways ? stored.across : stored.down;
  uint8_t* out = turned.pixels.data();
  for (int64_t y = 0; y < turned.shape.height; ++y) {
    for (int64_t x = 0; x < turned.shape.width; ++x) {
      int64_t column = sideways ? y : x;
      int64_t row = sideways ? x : y;
      if (from_right) column = width - 1 - column;
      if (from_bottom) row = height - 1 - row;
      out = std::copy_n(&stored.pixels[(row * width + column) * channels], channels, out);
    }
  }
  return turned;
}

}  // namespace ty::data
