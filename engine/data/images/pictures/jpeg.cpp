#include <turbojpeg.h>

#include <algorithm>
#include <array>

#include "engine/core/error.h"
#include "engine/core/memory_claim.h"
#include "engine/data/images/pictures/codecs.h"

namespace ty::data {
namespace {

int orientation_of(std::string_view file) {
  constexpr std::string_view kExifMark("Exif\0\0", 6);
  const auto byte = [&](size_t at) -> size_t { return static_cast<uint8_t>(file[at]); };
  for (size_t at = 2; at + 4 <= file.size() && byte(at) == 0xFF && byte(at + 1) != 0xDA;) {
    const size_t length = byte(at + 2) << 8 | byte(at + 3);
    const std::string_view segment = file.substr(at + 4, length - 2);
    if (byte(at + 1) == 0xE1 && segment.starts_with(kExifMark))
      return exif_orientation(segment.substr(kExifMark.size()));
    at += 2 + length;
  }
  return 1;
}

/// Returns the memory that the decoder needs for a picture of several scans, at two bytes a sample, or 0 for one scan.
double coefficient_bytes(std::string_view file, double pixels) {
  const auto byte = [&](size_t at) -> size_t { return at < file.size() ? static_cast<uint8_t>(file[at]) : 0; };
  size_t components = 0;
  bool progressive = false;
  double blocks = 0, most_blocks = 1;
  for (size_t at = 0; (at = file.find('\xFF', at)) != std::string_view::npos;) {
    const size_t marker = byte(at + 1);
    if (marker == 0xDA) return progressive || byte(at + 4) < components ? 2 * pixels * blocks / most_blocks : 0;
    if (marker == 0xC0 || marker == 0xC1 || marker == 0xC2 || marker == 0xC9 || marker == 0xCA) {
      progressive = marker == 0xC2 || marker == 0xCA;
      components = byte(at + 9);
      for (size_t component = 0; component < components; ++component) {
        const size_t sampling = byte(at + 11 + 3 * component);
        const auto own = static_cast<double>((sampling >> 4) * (sampling & 15));
        blocks += own;
        most_blocks = std::max(most_blocks, own);
      }
    }
    const bool has_length = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD9);
    at += has_length ? 2 + (byte(at + 2) << 8 | byte(at + 3)) : 1;
  }
  return 0;
}

/// Whether the decoder's warning is one that cameras cause in files whose pixels are all there. Only the first warning
/// is reported, so it may hide a missing end.
bool is_harmless(std::string_view warning, std::string_view file) {
  constexpr std::array kHarmless = {"extraneous bytes", "JFIF revision", "Adobe color transform", "SOS parameters"};
  const size_t end_mark = file.rfind("\xFF\xD9");
  return end_mark != std::string_view::npos && end_mark > file.rfind("\xFF\xDA") &&
         std::ranges::any_of(kHarmless,
                             [&](const char* words) { return warning.find(words) != std::string_view::npos; });
}

/// Converts CMYK to RGB. JPEG files hold inks inverted: 255 is no ink.
void cmyk_to_rgb(Picture& picture) {
  std::vector<uint8_t>& pixels = picture.pixels;
  const size_t count = pixels.size() / 4;
  for (size_t pixel = 0; pixel < count; ++pixel) {
    const int black = pixels[pixel * 4 + 3];
    for (size_t ink = 0; ink < 3; ++ink) pixels[pixel * 3 + ink] = (pixels[pixel * 4 + ink] * black + 127) / 255;
  }
  pixels.resize(count * 3);
  picture.shape.channels = 3;
}

}  // namespace

Picture decode_jpeg(Bytes file, const SampleShape& wanted) {
  const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
  if (!decoder) throw std::bad_alloc();
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
  const std::string_view text(reinterpret_cast<const char*>(bytes), file.size());
  const auto damaged = [&] {
    return InputError(TY_TEXT("This JPEG is damaged or cut short ({0})."), tjGetErrorStr2(decoder.get()));
  };
  int width = 0;
  int height = 0;
  int subsampling = 0;
  int colours = 0;
  // The result is ignored, since the call also fails for a rare subsampling that decodes well. The size decides
  // instead.
  tjDecompressHeader3(decoder.get(), bytes, file.size(), &width, &height, &subsampling, &colours);
  if (width <= 0 || height <= 0) throw damaged();
  check_picture_size(width, height);

  const int orientation = orientation_of(text);
  const int least_width = is_sideways(orientation) ? wanted.height : wanted.width;
  const int least_height = is_sideways(orientation) ? wanted.width : wanted.height;
  int divisor = 8;
  while (divisor > 1 && (width / divisor < least_width || height / divisor < least_height)) divisor /= 2;

  const bool inks = colours == TJCS_CMYK || colours == TJCS_YCCK;
  const bool grey = colours == TJCS_GRAY || wanted.channels == 1;
  const TJPF format = inks ? TJPF_CMYK : (grey ? TJPF_GRAY : TJPF_RGB);
  Picture picture{.shape = {tjPixelSize[format], (height + divisor - 1) / divisor, (width + divisor - 1) / divisor},
                  .full_shape = {colours == TJCS_GRAY ? 1 : 3, height, width},
                  .across = {0, static_cast<double>(width) / divisor},
                  .down = {0, static_cast<double>(height) / divisor}};
  {
    const MemoryClaim claim(picture.shape.size() + coefficient_bytes(text, static_cast<double>(width) * height));
    picture.pixels.resize(picture.shape.size());
    if (tjDecompress2(decoder.get(), bytes, file.size(), picture.pixels.data(), picture.shape.width, 0,
                      picture.shape.height, format, TJFLAG_LIMITSCANS) != 0 &&
        !is_harmless(tjGetErrorStr2(decoder.get()), text)) {
      if (std::string_view(tjGetErrorStr2(decoder.get())).starts_with("Insufficient memory")) throw std::bad_alloc();
      throw damaged();
    }
  }
  if (inks) cmyk_to_rgb(picture);
  return upright(std::move(picture), orientation);
}

}  // namespace ty::data
