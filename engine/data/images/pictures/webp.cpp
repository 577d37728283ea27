#include <webp/demux.h>

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/images/pictures/codecs.h"

namespace ty::data {
namespace {

int webp_orientation(const WebPDemuxer* chunks) {
  constexpr std::string_view kExifMark("Exif\0\0", 6);
  WebPChunkIterator found;
  if (WebPDemuxGetChunk(chunks, "EXIF", 1, &found) == 0) return 1;
  const std::string_view exif(reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size);
  WebPDemuxReleaseChunkIterator(&found);
  return exif_orientation(exif.substr(exif.starts_with(kExifMark) ? kExifMark.size() : 0));
}

}  // namespace

// The decoder of animations also takes a still picture, as its only frame.
Raster decode_webp(Bytes file) {
  const WebPData data{reinterpret_cast<const uint8_t*>(file.data()), file.size()};
  WebPBitstreamFeatures features;
  if (WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK) fail_damaged("WebP");
  Raster raster = blank_raster(4, features.height, features.width);
  // It holds two canvases, and a lossless picture once more.
  const MemoryClaim claim(3.0 * raster.bytes.size());
  const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                             WebPAnimDecoderDelete);
  WebPAnimInfo canvas;
  uint8_t* frame = nullptr;
  int time = 0;
  if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &canvas) == 0 ||
      size_t{4} * canvas.canvas_width * canvas.canvas_height != raster.bytes.size() ||
      WebPAnimDecoderGetNext(decoder.get(), &frame, &time) == 0) {
    fail_damaged("WebP");
  }
  std::copy_n(frame, raster.bytes.size(), raster.bytes.begin());
  raster.orientation = webp_orientation(WebPAnimDecoderGetDemuxer(decoder.get()));
  return raster;
}

}  // namespace ty::data
