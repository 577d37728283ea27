#pragma once

#include "engine/core/files.h"
#include "engine/core/progress.h"

namespace ty::ui {

/// Writes made-up pictures of four shapes into class folders under "train" and "val", unless `folder` is there already.
/// They come from a fixed seed, and the folder appears whole or not at all. It blocks.
void write_shapes(const fs::path& folder, const Progress& progress = {});

}  // namespace ty::ui
