#pragma once

#include "engine/core/progress.h"
#include "engine/data/samples.h"

namespace ty {

/// Returns a vector for each training picture and then each validation picture, which hardly changes if the picture is
/// resized, squeezed or saved again. It needs no model. Throws InputError.
std::vector<float> sketches_of(const Samples& pictures, const Progress& progress);

}  // namespace ty
