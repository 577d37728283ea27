#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace ty::ui {

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

/// Its points are sorted by x.
using Curve = std::vector<Point>;

Curve curve_of(const auto& xs, const auto& ys) {
  Curve curve(std::size(xs));
  std::transform(xs.begin(), xs.end(), ys.begin(), curve.begin(), [](double x, double y) { return Point{x, y}; });
  return curve;
}

/// Takes the numbers x, y, x, y ...
Curve curve_of(const auto& pairs) {
  Curve curve;
  for (int at = 0; at + 1 < std::ssize(pairs); at += 2) curve.push_back({pairs[at], pairs[at + 1]});
  return curve;
}

/// A moving average in which each point keeps `weight` (0 to below 1) of the past. It starts at the first point, not
/// at zero.
Curve smoothed(const Curve& curve, double weight);

/// The lowest and the highest point of each of `columns` equal parts of [from, to], and the neighbours just outside,
/// so that the line looks the same however long the curve is.
Curve reduced(const Curve& curve, double from, double to, int columns);

/// The mean of each of `parts` equal stretches of x that has any points.
Curve averaged(const Curve& curve, int parts);

/// A mean, with one standard deviation below and above it.
struct Band {
  Curve mean;
  Curve low;
  Curve high;

  bool operator==(const Band&) const = default;
};

/// At `points` even places over all the curves. At each, those count that reach it, read between their own points.
Band band_of(const std::vector<Curve>& curves, int points);

}  // namespace ty::ui
