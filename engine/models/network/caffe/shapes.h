#pragma once

#include <string>
#include <vector>

#include "engine/models/network/net.h"

namespace ty::network {

/// "64 x 3 x 28 x 28". A scalar is "1".
inline std::string describe_shape(const Shape& shape) {
  std::vector<std::string> sizes;
  for (const int64_t size : shape) sizes.push_back(std::to_string(size));
  return sizes.empty() ? "1" : joined(sizes, " x ");
}

inline Shape axes_of(const SampleShape& shape) { return {shape.channels, shape.height, shape.width}; }

}  // namespace ty::network
