#include <stb_image.h>

#include <algorithm>
#include <cstring>

#include "engine/core/error.h"
#include "engine/core/memory_claim.h"
#include "engine/data/images/pictures/codecs.h"

namespace ty::data {
namespace {

/// stb reads zeros past a file's end and reports nothing, so this notes it.
struct BmpInput {
  Bytes rest;
  bool ran_out = false;

  static int read(void* self, char* out, int size) {
    auto& input = *static_cast<BmpInput*>(self);
    const size_t count = std::min<size_t>(size, input.rest.size());
    std::memcpy(out, input.rest.data(), count);
    input.rest = input.rest.subspan(count);
    input.ran_out = input.ran_out || count == 0;
    return static_cast<int>(count);
  }
  static void skip(void* self, int size) {
    Bytes& rest = static_cast<BmpInput*>(self)->rest;
    rest = rest.subspan(std::min<size_t>(size, rest.size()));
  }
  static int ended(void* self) { return static_cast<BmpInput*>(self)->rest.empty() ? 1 : 0; }
};

}  // namespace

Raster decode_bmp(Bytes file) {
  constexpr stbi_io_callbacks kCallbacks{BmpInput::read, BmpInput::skip, BmpInput::ended};
  int width = 0;
  int height = 0;
  int channels = 0;
  BmpInput input{file};
  if (stbi_info_from_callbacks(&kCallbacks, &input, &width, &height, &channels) == 0)
    throw InputError(TY_TEXT("This BMP is damaged or compressed. Export it as PNG."));
  // Rows that go downward have a negative count. A pixel takes at least a bit.
  const int64_t rows = std::abs(int64_t{height});
  check_picture_size(width, rows);
  if (width * rows / 8 > std::ssize(file)) fail_damaged("BMP");
  Raster raster = blank_raster(channels == 4 ? 4 : 3, rows, width);
  const MemoryClaim claim(2.0 * raster.bytes.size());
  input = {file};
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_callbacks(&kCallbacks, &input, &width, &height, &channels, raster.shape.channels),
      stbi_image_free);
  if (!pixels || input.ran_out || width != raster.shape.width || height != raster.shape.height) fail_damaged("BMP");
  std::copy_n(pixels.get(), raster.bytes.size(), raster.bytes.begin());
  return raster;
}

}  // namespace ty::data
