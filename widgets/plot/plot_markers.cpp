// A plot's timeline: pips on its axis, and labelled lines.

#include "widgets/plot/canvas.h"
#include "widgets/plot/plot.h"

namespace ty::ui {
namespace {

constexpr double kPipReach = 12;

/// At `x` in the data, and `y` pixels below the top of the axes.
void pin(QCPItemPosition& position, double x, double y) {
  position.setTypeY(QCPItemPosition::ptAbsolute);
  position.setCoords(x, position.axisRect()->top() + y);
}

}  // namespace

void Plot::show_markers(std::vector<Marker> markers) {
  if (std::exchange(markers_, std::move(markers)) != markers_) restyle();
}

void Plot::restyle_markers() {
  canvas_->clearItems();
  if (!canvas_->xAxis->visible()) return;
  int labels = 0;
  for (const Marker& marker : markers_) {
    const QColor ink = tokens().of(marker.tone);
    if (marker.label.isEmpty()) {
      auto* pip = new QCPItemTracer(canvas_);
      pip->setClipToAxisRect(false);
      pip->setLayer("legend");  // Above the axis.
      // A curve's times are stored rounded, so its last pip may lie a hair past its end.
      pip->setVisible(canvas_->xAxis->range().contains(marker.x) || canvas_->xAxis->range().contains(marker.x - 1e-6));
      pip->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
      pip->position->setCoords(marker.x, 1);
      pip->setStyle(QCPItemTracer::tsCircle);
      pip->setSize(marker.chosen ? 10 : 7);
      pip->setPen(QPen(ink, 1.5));
      pip->setBrush(marker.chosen ? ink : tokens().card);
      continue;
    }
    auto* line = new QCPItemStraightLine(canvas_);
    line->point1->setCoords(marker.x, 1);
    line->point2->setCoords(marker.x, 2);
    line->setPen(QPen(ink, 1, Qt::DashLine));
    auto* words = new QCPItemText(canvas_);
    const bool late = marker.x > canvas_->xAxis->range().center();
    words->setText(marker.label);
    words->setFont(font_of(TextSize::small));
    words->setColor(ink);
    words->setBrush(tokens().card);
    words->setPadding({4, 0, 4, 0});
    words->setPositionAlignment(Qt::AlignTop | (late ? Qt::AlignRight : Qt::AlignLeft));
    // Several retries start at one place, so each label gets a row of its own.
    pin(*words->position, marker.x, labels++ % 6 * QFontMetrics(words->font()).height());
  }
}

void Plot::click(const QPoint& position) {
  if (std::abs(position.y() - canvas_->axisRect()->bottom()) > kPipReach) return;
  const Marker* nearest = nullptr;
  double least = kPipReach;
  for (const Marker& marker : markers_) {
    const double distance = std::abs(canvas_->xAxis->coordToPixel(marker.x) - position.x());
    if (!marker.label.isEmpty() || distance > least) continue;
    least = distance;
    nearest = &marker;
  }
  if (nearest != nullptr) emit pip_clicked(nearest->x);
}

}  // namespace ty::ui
