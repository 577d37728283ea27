#include "widgets/plot/curve.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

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

Curve averaged(const Curve& curve, int parts) {
  if (std::ssize(curve) <= parts || !(curve.back().x > curve.front().x)) return curve;
  const double width = (curve.back().x - curve.front().x) / parts;
  const auto part_of = [&](const Point& point) {
    return std::min(std::floor((point.x - curve.front().x) / width), parts - 1.0);
  };
  Curve result;
  for (size_t at = 0; at < curve.size();) {
    Point sum;
    double count = 0;
    for (const double part = part_of(curve[at]); at < curve.size() && part_of(curve[at]) == part; ++at, ++count)
      sum = {sum.x + curve[at].x, sum.y + curve[at].y};
    result.push_back({sum.x / count, sum.y / count});
  }
  return result;
}

Band band_of(const std::vector<Curve>& curves, int points) {
  double from = std::numeric_limits<double>::infinity();
  double to = -from;
  for (const Curve& curve : curves) {
    if (curve.empty()) continue;
    from = std::min(from, curve.front().x);
    to = std::max(to, curve.back().x);
  }
  Band band;
  for (int at = 0; from <= to && at < (from < to ? points : 1); ++at) {
    const double x = std::lerp(from, to, at / (points - 1.0));
    std::vector<double> values;
    for (const Curve& curve : curves) {
      const auto after = std::ranges::lower_bound(curve, x, {}, &Point::x);
      if (after == curve.end() || (after == curve.begin() && after->x > x)) continue;
      const Point& before = after->x == x ? *after : *(after - 1);
      values.push_back(after->x == x ? after->y
                                     : std::lerp(before.y, after->y, (x - before.x) / (after->x - before.x)));
    }
    if (values.empty()) continue;
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    const double deviation = std::sqrt(squares / std::max(count - 1, 1.0));
    band.mean.push_back({x, mean});
    band.low.push_back({x, mean - deviation});
    band.high.push_back({x, mean + deviation});
  }
  return band;
}

}  // namespace ty::ui
