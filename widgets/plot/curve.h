#pragma once

#include <vector>

namespace ty::ui {

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

/// In order of x.
using Curve = std::vector<Point>;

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
