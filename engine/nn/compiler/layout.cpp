#include "engine/nn/compiler/layout.h"

#include <stdexcept>

namespace ty::nn {

Strides strides_of(const Shape& shape, Layout layout) {
  if (layout == Layout::channels_last) return {count_of(shape, 1), 1, shape[3] * shape[1], shape[1]};
  Strides strides(shape.size());
  for (size_t axis = 0; axis < shape.size(); ++axis) strides[axis] = count_of(shape, axis + 1);
  return strides;
}

bool is_row_major(const Shape& shape, Layout layout) {
  return layout == Layout::row_major || shape[1] == 1 || count_of(shape, 2) == 1;
}

kernels::Strided strided(const Shape& box, Layout layout, const Strides& strides, int64_t offset) {
  constexpr size_t kChannelsLast[] = {0, 2, 3, 1};
  kernels::Strided place{.offset = static_cast<uint32_t>(offset)};
  int outermost = 4;
  for (size_t at = box.size(); at-- > 0;) {
    const size_t axis = layout == Layout::channels_last ? kChannelsLast[at] : at;
    if (box[axis] == 1) continue;
    if (outermost == 4 || strides[axis] != int64_t{place.steps[outermost]} * place.sizes[outermost]) {
      if (--outermost < 0) throw std::logic_error("A copy has more than four strided axes: " + describe_shape(box));
      place.steps[outermost] = strides[axis];
    }
    place.sizes[outermost] *= box[axis];
  }
  place.dense = offset == 0 && (outermost == 4 || (outermost == 3 && place.steps[3] == 1));
  return place;
}

}  // namespace ty::nn
