#pragma once

// What picture.cpp and the decoders share. Of an animation or several pages, they read the first.

#include "engine/data/images/pictures/picture.h"

namespace ty::data {

Picture decode_jpeg(Bytes file, const SampleShape& wanted);
Raster decode_png(Bytes file);
Raster decode_webp(Bytes file);
Raster decode_tiff(Bytes file);
Raster decode_bmp(Bytes file);
Raster decode_gif(Bytes file);

/// Throws InputError for a picture too large to decode.
void check_picture_size(int64_t width, int64_t height);
/// Checks the size and the memory, and returns a raster of zeros.
Raster blank_raster(int channels, int64_t height, int64_t width, bool deep = false);
[[noreturn]] void fail_damaged(std::string_view format);

/// Returns the orientation, from 1 to 8, in an EXIF block that starts with its byte order, or 1 if it has none.
int exif_orientation(std::string_view exif);
/// Whether the orientation exchanges width and height.
inline bool is_sideways(int orientation) { return orientation >= 5; }
Picture upright(Picture stored, int orientation);

}  // namespace ty::data
