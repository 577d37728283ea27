#include "engine/export/map_picture.h"

#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/random.h"
#include "engine/export/writers.h"

namespace ty {

uint32_t label_colour(uint32_t label) {
  // The palette is Okabe and Ito's, followed by some of Paul Tol's colours.
  constexpr std::array<uint32_t, 10> kColours = {0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9,
                                                 0xD55E00, 0x7A5CD6, 0x999933, 0xA3336B, 0x5CC8B4};
  if (label < kColours.size()) return kColours.at(label);
  // Further labels get random colours that are neither very dark nor very light.
  return 0x484848 + (RandomStream(0, 0, label).next().a & 0x9F9F9F);
}

ExportResult export_map_picture(const Embedding& map, const fs::path& file) {
  constexpr int64_t kSide = 1600;
  constexpr int64_t kMargin = 32;
  std::array<float, 2> low = {INFINITY, INFINITY};
  std::array<float, 2> high = {-INFINITY, -INFINITY};
  for (int64_t row = 0; row < map.names.size(); ++row) {
    for (const int axis : {0, 1}) {
      const float value = map.vector(row)[axis];
      if (!std::isfinite(value))
        throw Error(TY_TEXT("The vector of \"{0}\" holds a value that is not finite. Export an earlier snapshot."),
                    map.names[row]);
      low.at(axis) = std::min(low.at(axis), value);
      high.at(axis) = std::max(high.at(axis), value);
    }
  }
  const float scale = (kSide - 2 * kMargin) / std::max({high[0] - low[0], high[1] - low[1], 1e-9F});
  const int64_t dot = map.names.size() < 2000 ? 9 : map.names.size() < 30'000 ? 4 : 2;
  std::vector<uint8_t> pixels(3 * kSide * kSide, 255);
  for (int64_t row = 0; row < map.names.size(); ++row) {
    const uint32_t colour = map.label(row).empty() ? 0x5C6470 : label_colour(map.labels[row]);
    const auto offset = [&](int axis) {
      return std::lround((map.vector(row)[axis] - (low.at(axis) + high.at(axis)) / 2) * scale);
    };
    const int64_t corner = (kSide / 2 - offset(1)) * kSide + kSide / 2 + offset(0);
    for (int64_t at = 0; at < 3 * dot * dot; ++at) {
      uint8_t& value = pixels[3 * (corner + at / (3 * dot) * kSide) + at % (3 * dot)];
      value = static_cast<uint8_t>((value + 3 * (colour >> (16 - 8 * (at % 3)) & 0xFF)) / 4);
    }
  }
  png_image image{.version = PNG_IMAGE_VERSION, .width = kSide, .height = kSide, .format = PNG_FORMAT_RGB};
  std::string bytes(PNG_IMAGE_PNG_SIZE_MAX(image), '\0');
  png_alloc_size_t size = bytes.size();
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr) == 0)
    throw Error(TY_TEXT("The picture could not be encoded: {0}"), std::string(image.message));
  write_output(file, std::string_view(bytes).substr(0, size), writers::kDurability);
  return {{file}};
}

}  // namespace ty
