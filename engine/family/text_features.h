#pragma once

#include <string>

#include "engine/family/text_features.pb.h"

namespace ty {

/// A column of text is replaced by columns of numbers, whose names have this between its name and their index.
inline constexpr const char* kTextFeatureMark = "#text";

inline std::string text_feature_name(const std::string& column, size_t index) {
  return column + kTextFeatureMark + std::to_string(index);
}

}  // namespace ty
