#pragma once

#include "engine/core/progress.h"
#include "engine/service/datasets.pb.h"

namespace ty::ui {

/// Draws made-up pictures of four shapes, from a fixed seed, for class folders under "train" and "val". It blocks.
api::SampleRequest shapes_sample(const Progress& progress = {});

}  // namespace ty::ui
