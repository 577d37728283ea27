// The map, and what is drawn over it.

#include <QPainter>

#include "widgets/common/text.h"
#include "widgets/explorer/map_view.h"
#include "widgets/pictures/gallery.h"
#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

QColor faded(QColor colour, float alpha) {
  colour.setAlphaF(alpha);
  return colour;
}

void draw_plate(QPainter& painter, const QRectF& room, bool framed) {
  painter.setPen(framed ? QPen(tokens().line) : Qt::NoPen);
  painter.setBrush(faded(tokens().card, framed ? 1 : 0.85F));
  painter.drawRoundedRect(room, 4, 4);
  painter.setPen(tokens().text);
}

void draw_ring(QPainter& painter, QPointF middle, double radius, const QColor& colour) {
  painter.setPen(QPen(colour, 1.5));
  painter.setBrush(Qt::NoBrush);
  painter.drawEllipse(middle, radius, radius);
}

}  // namespace

void MapView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (!scene_) return painter.fillRect(rect(), tokens().card);
  draw_points(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(font_of(TextSize::small));
  draw_legend(painter);
  draw_marks(painter);
  painter.setPen(QPen(tokens().accent, 1.5));
  painter.setBrush(faded(tokens().accent, 0.1F));
  painter.drawPolygon(lasso_, Qt::WindingFill);
  draw_hover(painter);
  if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange)) return;
  painter.setPen(QPen(tokens().accent, 2));
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
}

void MapView::draw_points(QPainter& painter) {
  if (!highlighted_.empty() && paled_.empty()) {
    paled_.assign(colouring_->colours.size(), tokens().line.rgb());
    for (const uint32_t row : highlighted_) paled_[row] = colouring_->colours[row];
  }
  frame().draw(painter, highlighted_.empty() ? colouring_->colours : paled_, tokens().card.rgb());
}

void MapView::draw_legend(QPainter& painter) const {
  constexpr int kWidest = 120;
  const QFontMetrics letters = painter.fontMetrics();
  const int line = letters.height() + 4;
  int widest = 0;
  for (const auto& [name, colour] : colouring_->legend)
    widest = std::max(widest, std::min(letters.horizontalAdvance(name) + 2, kWidest));
  draw_plate(painter, QRectF(4, 4, widest + 32, line * std::ssize(colouring_->legend) + 8), false);
  QRect room(28, 8, widest, line);
  for (const auto& [name, colour] : colouring_->legend) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawEllipse(QPointF(16, room.top() + line / 2.0), 4, 4);
    painter.setPen(tokens().quiet);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, letters.elidedText(name, Qt::ElideRight, widest));
    room.translate(0, line);
  }
}

void MapView::draw_marks(QPainter& painter) {
  for (const uint32_t row : marked_)
    draw_ring(painter, where(row), row == marked_.front() ? 8 : 5,
              row == marked_.front() ? tokens().text : tokens().quiet);
  std::vector<QRectF> taken;
  for (const uint32_t row : marked_) {
    const QString name =
        painter.fontMetrics().elidedText(to_qt(std::string(scene_->points.names[row])), Qt::ElideMiddle, 160);
    QRectF room({}, painter.fontMetrics().size(Qt::TextSingleLine, name) + QSize(8, 2));
    room.moveTopLeft(where(row) + QPointF(11, -room.height() / 2));
    if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(room); })) continue;
    draw_plate(painter, taken.emplace_back(room), false);
    painter.drawText(room, Qt::AlignCenter | Qt::TextSingleLine, name);
  }
}

void MapView::draw_hover(QPainter& painter) {
  if (!hovered_) return;
  const QPointF spot = where(*hovered_);
  draw_ring(painter, spot, 6, tokens().text);
  const int side = hovered_picture_.isNull() ? 0 : 96;
  const QString text = painter.fontMetrics().elidedText(hover_text(), Qt::ElideMiddle, width() / 2 - 32);
  const QSize words = painter.fontMetrics().size(Qt::TextSingleLine, text);
  QRect card({}, QSize(std::max(words.width(), side) + 16, words.height() + (side > 0 ? side + 20 : 12)));
  card.moveTopLeft(spot.toPoint() + QPoint(12, 12));
  if (card.right() >= width()) card.moveRight(static_cast<int>(spot.x()) - 12);
  if (card.bottom() >= height()) card.moveBottom(static_cast<int>(spot.y()) - 12);
  draw_plate(painter, QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), true);
  painter.drawText(card.adjusted(0, 0, 0, -6), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine, text);
  if (side > 0) draw_picture(painter, QRect(card.left(), card.top() + 8, card.width(), side), hovered_picture_);
}

}  // namespace ty::ui
