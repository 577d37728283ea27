#pragma once

// How a Plot labels and spans its axes, and fills its graphs.

#include "widgets/plot/plot.h"

class QCPAxis;
class QCPGraph;
class QCPRange;

namespace ty::ui {

QString axis_text(Axis::Unit unit, double value);
void style_axis(QCPAxis& drawn, const Axis& axis, int pixels_a_tick);
/// With `share` of its size as room at each open end.
QCPRange padded(QCPRange range, const Axis& axis, double share);
/// A loss plunges in its first moments, which would flatten all that follows. So they get half as much room again as
/// the rest takes, and no more.
QCPRange without_plunge(const QCPGraph& graph, const QCPRange& keys, const QCPRange& values);
void set_points(QCPGraph& graph, const Curve& curve);

}  // namespace ty::ui
