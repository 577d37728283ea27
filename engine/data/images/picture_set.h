#pragma once

#include "engine/data/images/pictures/picture.h"

namespace ty::data {

/// A SampleSet that can also give a row at its own size. Any thread may call it.
class PictureSet {
 public:
  virtual ~PictureSet() = default;
  /// The row must not be of floats. Throws InputError, naming the file.
  virtual Picture whole_picture(int64_t row) const = 0;
};

}  // namespace ty::data
