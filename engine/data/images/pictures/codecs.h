#pragma once

// What picture.cpp and the two decoders share.

#include "engine/data/images/pictures/picture.h"

namespace ty::data {

Picture decode_jpeg(Bytes file, const SampleShape& wanted);
Picture decode_png(Bytes file);

/// Throws InputError for a picture too large to decode.
void check_picture_size(int64_t width, int64_t height);

/// Returns the orientation, from 1 to 8, in an EXIF block that starts with its byte order, or 1 if it has none.
int exif_orientation(std::string_view exif);
/// Whether the orientation exchanges width and height.
inline bool is_sideways(int orientation) { return orientation >= 5; }
Picture upright(Picture stored, int orientation);

}  // namespace ty::data
