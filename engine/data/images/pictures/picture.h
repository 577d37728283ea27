#pragma once

// Decoding and resizing. Any thread may call these. Reading and decoding wait for memory that other threads are
// filling, and throw OutOfMemory if there is none.

#include <vector>

#include "engine/data/images/pictures/tones.h"

namespace ty::data {

/// The part of an axis that a picture fills, in pixels.
struct Interval {
  double begin = 0;
  double length = 0;
};

/// Upright rows of grey, or of red, green and blue bytes.
struct Picture {
  SampleShape shape;
  /// This is the file's own shape, before the decoder scaled it or made it grey.
  SampleShape full_shape;
  std::vector<uint8_t> pixels;
  /// A scaled JPEG may end partway through a pixel.
  Interval across = {0, static_cast<double>(shape.width)};
  Interval down = {0, static_cast<double>(shape.height)};
};

/// Decodes a JPEG, PNG, WebP, TIFF, BMP or GIF. It may come out smaller than it is, but not than `wanted`, and grey if
/// that is wanted. Throws InputError with the cause and no location.
Picture decode_picture(Bytes file, const SampleShape& wanted, const Tones& tones);
/// Decodes it only to count it in the survey, and returns its own shape. It throws likewise.
SampleShape survey_picture(Bytes file, ToneSurvey& survey);

/// Throws InputError with the cause and no location.
std::vector<std::byte> read_picture_file(const fs::path& file);

/// Whether resize() can turn the one number of channels into the other.
inline bool can_convert(int from, int to) { return from == to || (from == 1 && to == 3) || (from == 3 && to == 1); }

/// Shrinks by averaging areas, and enlarges by linear interpolation.
void resize(Bytes pixels, const SampleShape& from, const SampleShape& to, Fit fit, std::span<std::byte> out);
void resize(const Picture& picture, const SampleShape& to, Fit fit, std::span<std::byte> out);

}  // namespace ty::data
