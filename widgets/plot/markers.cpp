#include "widgets/plot/markers.h"

#include <qcustomplot.h>

namespace ty::ui {
namespace {

constexpr double kMarkerReach = 12;

/// At `x` in the data, and `y` pixels below the top of the axes.
void place_below_top(QCPItemPosition& position, double x, double y) {
  position.setTypeY(QCPItemPosition::ptAbsolute);
  position.setCoords(x, position.axisRect()->top() + y);
}

}  // namespace

void draw_markers(QCustomPlot* canvas, const std::vector<Marker>& markers) {
  canvas->clearItems();
  if (!canvas->xAxis->visible()) return;
  int labels = 0;
  for (const Marker& marker : markers) {
    const QColor ink = tokens().of(marker.tone);
    if (marker.label.isEmpty()) {
      auto* dot = new QCPItemTracer(canvas);
      dot->setClipToAxisRect(false);
      dot->setLayer("legend");  // Above the axis.
      // A curve's times are stored rounded, so its last dot may lie a hair past its end.
      dot->setVisible(canvas->xAxis->range().contains(marker.x) || canvas->xAxis->range().contains(marker.x - 1e-6));
      dot->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
      dot->position->setCoords(marker.x, 1);
      dot->setStyle(QCPItemTracer::tsCircle);
      dot->setSize(marker.chosen ? 10 : 7);
      dot->setPen(QPen(ink, 1.5));
      dot->setBrush(marker.chosen ? ink : tokens().card);
      continue;
    }
    auto* line = new QCPItemStraightLine(canvas);
    line->point1->setCoords(marker.x, 1);
    line->point2->setCoords(marker.x, 2);
    line->setPen(QPen(ink, 1, Qt::DashLine));
    auto* words = new QCPItemText(canvas);
    const bool late = marker.x > canvas->xAxis->range().center();
    words->setText(marker.label);
    words->setFont(font_of(TextSize::small));
    words->setColor(ink);
    words->setBrush(tokens().card);
    words->setPadding({4, 0, 4, 0});
    words->setPositionAlignment(Qt::AlignTop | (late ? Qt::AlignRight : Qt::AlignLeft));
    // Several retries start at one place, so each label gets a row of its own.
    place_below_top(*words->position, marker.x, labels++ % 6 * QFontMetrics(words->font()).height());
  }
}

std::optional<double> marker_at(const QCustomPlot* canvas, const std::vector<Marker>& markers, const QPoint& position) {
  if (std::abs(position.y() - canvas->axisRect()->bottom()) > kMarkerReach) return {};
  std::optional<double> nearest;
  double least = kMarkerReach;
  for (const Marker& marker : markers) {
    const double distance = std::abs(canvas->xAxis->coordToPixel(marker.x) - position.x());
    if (!marker.label.isEmpty() || distance > least) continue;
    least = distance;
    nearest = marker.x;
  }
  return nearest;
}

}  // namespace ty::ui
