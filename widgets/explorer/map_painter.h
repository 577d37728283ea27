#pragma once

#include <QPainter>

#include "widgets/explorer/colouring.h"

namespace ty::ui {

/// Draws what lies over a map's points. It lives for one paint event of the widget.
class MapPainter {
 public:
  /// `size` is the widget's.
  MapPainter(QPainter& painter, QSize size);

  void draw_legend(const Colouring& colouring);
  /// Rings each point, the first most strongly, and names those whose names have room.
  void draw_marks(const std::vector<std::pair<QPointF, QString>>& marks);
  void draw_lasso(const QPolygonF& outline);
  /// Rings the point under the pointer, beside a card with its caption and its picture, which may be null.
  void draw_hover(QPointF spot, const QString& caption, const QImage& picture);
  void draw_focus();

 private:
  void draw_plate(const QRectF& room, bool framed);
  void draw_ring(QPointF middle, double radius, const QColor& colour);

  QPainter& painter_;
  QSize size_;
};

}  // namespace ty::ui
