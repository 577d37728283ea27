#pragma once

#include "engine/export/embedding.h"

namespace ty {

/// Returns a label's colour as 0xRRGGBB. The first ten are chosen to stay distinct for colour-blind people.
uint32_t label_colour(uint32_t label);

/// Draws the first two numbers of each vector as a dot in its label's colour, into a PNG file.
ExportResult export_map_picture(const Embedding& map, const fs::path& file);

}  // namespace ty
