#include "widgets/plot/curve.h"

#include <algorithm>
#include <cmath>

namespace ty::ui {

Curve smoothed(const Curve& curve, double weight) {
  Curve result;
  result.reserve(curve.size());
  double sum = 0;
  double mass = 0;
  for (const Point& point : curve) {
    sum = sum * weight + point.y;
    mass = mass * weight + 1;
    result.push_back({point.x, sum / mass});
  }
  return result;
}

Curve reduced(const Curve& curve, double from, double to, int columns) {
  auto first = std::ranges::lower_bound(curve, from, {}, &Point::x);
  auto last = std::ranges::upper_bound(curve, to, {}, &Point::x);
  if (first != curve.begin()) --first;
  if (last != curve.end()) ++last;
  if (last - first <= 2 * columns || !(to > from)) return {first, last};

  const auto column_of = [&](const Point& point) { return std::floor((point.x - from) / (to - from) * columns); };
  Curve result;
  while (first != last) {
    const auto end =
        std::find_if(first, last, [&](const Point& point) { return column_of(point) != column_of(*first); });
    const auto [low, high] = std::ranges::minmax_element(first, end, {}, &Point::y);
    result.push_back(*std::min(low, high));
    if (low != high) result.push_back(*std::max(low, high));
    first = end;
  }
  return result;
}

}  // namespace ty::ui
