#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ty {

/// Returns a weight for each class, or none if the setting is empty. `labels` are the classes of the training samples.
/// Throws InputError, also if the data has 0 `classes`.
std::vector<float> class_weights(std::string_view setting, int64_t classes, std::span<const float> labels);

}  // namespace ty
