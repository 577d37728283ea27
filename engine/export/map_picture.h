#pragma once

#include "engine/export/embedding.h"

namespace ty {

/// As 0xRRGGBB. The first ten are far apart for every sort of colour vision, as far as ten can be.
uint32_t label_colour(uint32_t label);

/// Draws the first two numbers of each vector as a dot in its label's colour, into a PNG file.
ExportResult export_map_picture(const Embedding& map, const fs::path& file);

}  // namespace ty
