#pragma once

// How a Plot labels and spans its axes.

#include "widgets/plot/plot.h"

class QCPAxis;
class QCPRange;

namespace ty::ui {

QString axis_text(Axis::Unit unit, double value);
void style_axis(QCPAxis& drawn, const Axis& axis, int pixels_a_tick);
/// With `share` of its size as room at each open end.
QCPRange padded(QCPRange range, const Axis& axis, double share);

}  // namespace ty::ui
