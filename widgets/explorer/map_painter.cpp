#include "widgets/explorer/map_painter.h"

#include "widgets/pictures/gallery.h"
#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

QColor faded(QColor colour, float alpha) {
  colour.setAlphaF(alpha);
  return colour;
}

}  // namespace

MapPainter::MapPainter(QPainter& painter, QSize size) : painter_(painter), size_(size) {
  painter_.setRenderHint(QPainter::Antialiasing);
  painter_.setFont(font_of(TextSize::small));
}

void MapPainter::draw_plate(const QRectF& room, bool framed) {
  painter_.setPen(framed ? QPen(tokens().line) : Qt::NoPen);
  painter_.setBrush(faded(tokens().card, framed ? 1 : 0.85F));
  painter_.drawRoundedRect(room, 4, 4);
  painter_.setPen(tokens().text);
}

void MapPainter::draw_ring(QPointF middle, double radius, const QColor& colour) {
  painter_.setPen(QPen(colour, 1.5));
  painter_.setBrush(Qt::NoBrush);
  painter_.drawEllipse(middle, radius, radius);
}

void MapPainter::draw_legend(const Colouring& colouring) {
  constexpr int kWidest = 120;
  const QFontMetrics letters = painter_.fontMetrics();
  const int line = letters.height() + 4;
  int widest = 0;
  for (const auto& [name, colour] : colouring.legend)
    widest = std::max(widest, std::min(letters.horizontalAdvance(name) + 2, kWidest));
  draw_plate(QRectF(4, 4, widest + 32, line * std::ssize(colouring.legend) + 8), false);
  QRect room(28, 8, widest, line);
  for (const auto& [name, colour] : colouring.legend) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(colour));
    painter_.drawEllipse(QPointF(16, room.top() + line / 2.0), 4, 4);
    painter_.setPen(tokens().quiet);
    painter_.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, letters.elidedText(name, Qt::ElideRight, widest));
    room.translate(0, line);
  }
}

void MapPainter::draw_marks(const std::vector<std::pair<QPointF, QString>>& marks) {
  for (size_t at = 0; at < marks.size(); ++at)
    draw_ring(marks[at].first, at == 0 ? 8 : 5, at == 0 ? tokens().text : tokens().quiet);
  std::vector<QRectF> taken;
  for (const auto& [spot, full_name] : marks) {
    const QString name = painter_.fontMetrics().elidedText(full_name, Qt::ElideMiddle, 160);
    QRectF room({}, painter_.fontMetrics().size(Qt::TextSingleLine, name) + QSize(8, 2));
    room.moveTopLeft(spot + QPointF(11, -room.height() / 2));
    if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(room); })) continue;
    draw_plate(taken.emplace_back(room), false);
    painter_.drawText(room, Qt::AlignCenter | Qt::TextSingleLine, name);
  }
}

void MapPainter::draw_lasso(const QPolygonF& outline) {
  painter_.setPen(QPen(tokens().accent, 1.5));
  painter_.setBrush(faded(tokens().accent, 0.1F));
  painter_.drawPolygon(outline, Qt::WindingFill);
}

void MapPainter::draw_focus() {
  painter_.setPen(QPen(tokens().accent, 2));
  painter_.setBrush(Qt::NoBrush);
  painter_.drawRoundedRect(QRect({}, size_).adjusted(1, 1, -1, -1), 4, 4);
}

void MapPainter::draw_hover(QPointF spot, const QString& caption, const QImage& picture) {
  draw_ring(spot, 6, tokens().text);
  const int side = picture.isNull() ? 0 : 96;
  const QString text = painter_.fontMetrics().elidedText(caption, Qt::ElideMiddle, size_.width() / 2 - 32);
  const QSize words = painter_.fontMetrics().size(Qt::TextSingleLine, text);
  QRect card({}, QSize(std::max(words.width(), side) + 16, words.height() + (side > 0 ? side + 20 : 12)));
  card.moveTopLeft(spot.toPoint() + QPoint(12, 12));
  if (card.right() >= size_.width()) card.moveRight(static_cast<int>(spot.x()) - 12);
  if (card.bottom() >= size_.height()) card.moveBottom(static_cast<int>(spot.y()) - 12);
  draw_plate(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), true);
  painter_.drawText(card.adjusted(0, 0, 0, -6), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine, text);
  if (side > 0) draw_picture(painter_, QRect(card.left(), card.top() + 8, card.width(), side), picture);
}

}  // namespace ty::ui
