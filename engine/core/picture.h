#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ty {

/// A small picture to show: rows of grey or of red, green and blue bytes.
struct Thumbnail {
  std::string caption;
  int width = 0;
  int height = 0;
  int channels = 1;
  std::vector<uint8_t> pixels;
};

}  // namespace ty
