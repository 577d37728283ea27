#pragma once

#include <cstddef>
#include <span>

namespace ty {

/// Whether the bytes, read as floats, hold no NaN and no infinity.
bool all_finite(std::span<const std::byte> floats);

}  // namespace ty
