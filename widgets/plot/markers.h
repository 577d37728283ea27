#pragma once

#include <QPoint>
#include <QString>
#include <optional>
#include <vector>

#include "widgets/theme/theme.h"

class QCustomPlot;

namespace ty::ui {

/// Something that happened at `x`.
struct Marker {
  double x = 0;
  QString label;  ///< With one, it is a line across the plot. Without, it is a dot on the axis, which can be clicked.
  Tone tone = Tone::quiet;
  bool chosen = false;

  bool operator==(const Marker&) const = default;
};

/// Replaces the canvas's items with the markers.
void draw_markers(QCustomPlot* canvas, const std::vector<Marker>& markers);
/// Returns the x of the nearest dot that a click at that pixel reaches.
std::optional<double> marker_at(const QCustomPlot* canvas, const std::vector<Marker>& markers, const QPoint& position);

}  // namespace ty::ui
