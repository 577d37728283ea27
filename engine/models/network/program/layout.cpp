#include "engine/models/network/program/layout.h"

namespace ty::network {

Steps row_major_steps(const Shape& shape) {
  Steps steps(shape.size());
  for (size_t axis = 0; axis < shape.size(); ++axis) steps[axis] = count_of(shape, axis + 1);
  return steps;
}

Steps steps_of(const Shape& shape) {
  if (shape.size() != 4) return row_major_steps(shape);
  return {count_of(shape, 1), 1, shape[3] * shape[1], shape[1]};
}

bool is_row_major(const Shape& shape) { return shape.size() != 4 || shape[1] == 1 || count_of(shape, 2) == 1; }

ops::Strided strided(const Shape& box, const Steps& steps, int64_t offset) {
  constexpr size_t kChannelsLast[] = {0, 2, 3, 1};
  const Steps own = steps_of(box);
  ops::Strided place{.offset = static_cast<uint32_t>(offset), .dense = offset == 0};
  for (size_t at = 0; at < box.size(); ++at) {
    const size_t axis = box.size() == 4 ? kChannelsLast[at] : at;
    place.sizes[at] = box[axis];
    place.steps[at] = steps[axis];
    if (box[axis] > 1 && steps[axis] != own[axis]) place.dense = false;
  }
  return place;
}

}  // namespace ty::network
