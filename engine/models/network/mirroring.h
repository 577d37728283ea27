#pragma once

#include <optional>
#include <span>

#include "engine/data/samples.h"

namespace ty::network {

/// Returns a class whose pictures among `rows` clearly differ from their mirror images in one and the same way, as
/// arrows, digits and left hands do. Pictures without classes count as the class 0. Throws InputError.
std::optional<int> class_with_direction(const Samples& samples, std::span<const uint32_t> rows);

}  // namespace ty::network
