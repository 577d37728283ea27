#include <gif_lib.h>

#include <algorithm>
#include <cstring>

#include "engine/data/images/pictures/codecs.h"

namespace ty::data {
namespace {

int read_gif_bytes(GifFileType* gif, GifByteType* out, int size) {
  Bytes& rest = *static_cast<Bytes*>(gif->UserData);
  const size_t count = std::min<size_t>(size, rest.size());
  std::memcpy(out, rest.data(), count);
  rest = rest.subspan(count);
  return static_cast<int>(count);
}

void require_gif(bool holds) {
  if (!holds) fail_damaged("GIF");
}

/// Reads up to the first frame's pixels, and returns the index of its transparent colour.
int open_first_frame(GifFileType* gif) {
  GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
  GifRecordType record = UNDEFINED_RECORD_TYPE;
  while (DGifGetRecordType(gif, &record) == GIF_OK && record == EXTENSION_RECORD_TYPE) {
    int code = 0;
    GifByteType* block = nullptr;
    require_gif(DGifGetExtension(gif, &code, &block) == GIF_OK);
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) DGifExtensionToGCB(block[0], block + 1, &control);
    while (block != nullptr) require_gif(DGifGetExtensionNext(gif, &block) == GIF_OK);
  }
  require_gif(record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif) == GIF_OK);
  return control.TransparentColor;
}

}  // namespace

Raster decode_gif(Bytes file) {
  int failure = 0;
  const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
      DGifOpen(&file, read_gif_bytes, &failure), [](GifFileType* opened) { DGifCloseFile(opened, nullptr); });
  require_gif(gif != nullptr);
  const int transparent = open_first_frame(gif.get());
  const GifImageDesc& frame = gif->Image;
  const ColorMapObject* palette = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
  require_gif(palette != nullptr && frame.Width > 0 && frame.Height > 0);
  Raster raster = blank_raster(4, std::max(gif->SHeight, frame.Top + frame.Height),
                               std::max(gif->SWidth, frame.Left + frame.Width));
  std::vector<GifPixelType> line(frame.Width);
  using Passes = std::vector<std::pair<int, int>>;
  for (const auto& [first, step] : frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
    for (int64_t row = first; row < frame.Height; row += step) {
      require_gif(DGifGetLine(gif.get(), line.data(), frame.Width) == GIF_OK);
      uint8_t* out = &raster.bytes[4 * ((frame.Top + row) * raster.shape.width + frame.Left)];
      for (const GifPixelType index : line) {
        const GifColorType colour = index < palette->ColorCount ? palette->Colors[index] : GifColorType{};
        const uint8_t alpha = index == transparent ? 0 : 255;
        out = std::ranges::copy(std::array{colour.Red, colour.Green, colour.Blue, alpha}, out).out;
      }
    }
  }
  return raster;
}

}  // namespace ty::data
