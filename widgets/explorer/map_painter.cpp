#include "widgets/explorer/map_painter.h"

#include <QCoreApplication>

#include "widgets/common/text.h"
#include "widgets/pictures/gallery.h"

namespace ty::ui {
namespace {

QColor faded(QColor colour, float alpha) {
  colour.setAlphaF(alpha);
  return colour;
}

}  // namespace

MapPainter::MapPainter(QPainter& painter, QSize size, MapLook look)
    : painter_(painter), size_(size), look_(std::move(look)) {
  painter_.setRenderHint(QPainter::Antialiasing);
  painter_.setFont(look_.font);
}

void MapPainter::draw_plate(const QRectF& room, bool framed) {
  painter_.setPen(framed ? QPen(look_.colours.line) : Qt::NoPen);
  painter_.setBrush(faded(look_.colours.card, framed ? 1 : 0.85F));
  painter_.drawRoundedRect(room, 4, 4);
  painter_.setPen(look_.colours.text);
}

void MapPainter::draw_ring(QPointF middle, double radius, const QColor& colour) {
  painter_.setPen(QPen(colour, 1.5));
  painter_.setBrush(Qt::NoBrush);
  painter_.drawEllipse(middle, radius, radius);
}

std::vector<LegendLine> MapPainter::draw_legend(const Colouring& colouring, QPoint corner, int most, int widest) {
  std::vector<std::pair<QString, QRgb>> entries = colouring.legend;
  entries.resize(std::min<size_t>(entries.size(), most));
  const auto named = static_cast<uint32_t>(entries.size());
  if (const auto more = static_cast<int>(colouring.entry_count - named); more > 0)
    entries.emplace_back(QCoreApplication::translate("Map", "%n more", nullptr, more), kUnlabelledColour);
  if (entries.empty()) return {};
  const QFontMetrics letters = painter_.fontMetrics();
  int width = 0;
  for (const auto& [name, colour] : entries)
    width = std::max(width, std::min(letters.horizontalAdvance(name) + 2, widest));
  QRect room(corner + QPoint(0, 4), QSize(width + 32, letters.height() + 4));
  draw_plate(taken_.emplace_back(corner, QSize(room.width(), room.height() * static_cast<int>(entries.size()) + 8)),
             false);
  std::vector<LegendLine> lines;
  for (const auto& [name, colour] : entries) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(colour));
    painter_.drawEllipse(QPointF(room.left() + 12, room.top() + room.height() / 2.0), 4, 4);
    painter_.setPen(look_.colours.quiet);
    painter_.drawText(room.adjusted(24, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                      letters.elidedText(name, Qt::ElideMiddle, width));
    const auto entry = static_cast<uint32_t>(lines.size());
    lines.push_back(
        {.room = room, .name = name, .first = entry, .end = entry < named ? entry + 1 : colouring.entry_count});
    room.translate(0, room.height());
  }
  return lines;
}

bool MapPainter::is_free(const QRectF& room) const {
  return std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(room); });
}

bool MapPainter::draw_name(QPointF spot, const QString& name, bool centred) {
  // Measuring a text is slow, so a spot that is covered already is given up first.
  const QPointF start = spot + (centred ? QPointF(0, -20) : QPointF(10, 0));
  if (!QRectF({}, size_).contains(spot) || !is_free({start - QPointF(0, 12), QSizeF(24, 24)})) return false;
  const QString text = painter_.fontMetrics().elidedText(name, Qt::ElideRight, 168);
  QRectF room({}, painter_.fontMetrics().size(Qt::TextSingleLine, text) + QSize(8, 2));
  room.moveTopLeft(start - QPointF(centred ? room.width() / 2 : 0, room.height() / 2));
  if (room.right() > size_.width()) room.moveRight(centred ? size_.width() : spot.x() - 10);
  room.moveTopLeft({std::max(room.left(), 0.0), std::max(std::min(room.top(), size_.height() - room.height()), 0.0)});
  if (!is_free(room.adjusted(-6, -6, 6, 6))) return false;
  draw_plate(taken_.emplace_back(room), false);
  painter_.drawText(room, Qt::AlignCenter | Qt::TextSingleLine, text);
  return true;
}

void MapPainter::draw_marks(const std::vector<std::pair<QPointF, QString>>& marks) {
  for (size_t at = 0; at < marks.size(); ++at)
    draw_ring(marks[at].first, at == 0 ? 8 : 5, at == 0 ? look_.colours.text : look_.colours.quiet);
  for (const auto& [spot, name] : marks) draw_name(spot, name, false);
}

QStringList MapPainter::draw_names(const MapContents& contents, const MapFrame& frame, double zoom) {
  constexpr int kMostPointNames = 40, kMostClusterNames = 20;
  const Scene& scene = *contents.scene;
  QStringList names;
  const std::vector<uint32_t> rows = frame.few_in_view(zoom >= 3 ? 600 : 80);
  for (const uint32_t row : rows) {
    if (names.size() == kMostPointNames) break;
    if (const QString name = scene.caption(row); draw_name(frame.where(row), name, false)) names << name;
  }
  if (!rows.empty()) return names;
  painter_.setFont(look_.strong_font);
  for (uint32_t cluster = 0; cluster < scene.centres.size() && names.size() < kMostClusterNames; ++cluster) {
    if (contents.filtered->cluster_sizes[cluster] == 0) continue;
    const uint32_t centre = scene.centres[cluster];
    if (const QString name = value_text(scene.clusters(), centre); draw_name(frame.where(centre), name, true))
      names << name;
  }
  painter_.setFont(look_.font);
  return names;
}

void MapPainter::draw_spots(const QPolygonF& spots) {
  painter_.setRenderHint(QPainter::Antialiasing, false);
  for (const QPointF& spot : spots) painter_.fillRect(QRectF(spot - QPointF(2, 2), QSizeF(4, 4)), look_.colours.accent);
  painter_.setRenderHint(QPainter::Antialiasing);
}

void MapPainter::draw_lasso(const QPolygonF& outline) {
  painter_.setPen(QPen(look_.colours.accent, 1.5));
  painter_.setBrush(faded(look_.colours.accent, 0.1F));
  painter_.drawPolygon(outline, Qt::WindingFill);
}

void MapPainter::draw_focus() {
  painter_.setPen(QPen(look_.colours.accent, 2));
  painter_.setBrush(Qt::NoBrush);
  painter_.drawRoundedRect(QRect({}, size_).adjusted(1, 1, -1, -1), 4, 4);
}

void MapPainter::draw_hover(QPointF spot, const QString& caption, const QImage& picture) {
  draw_ring(spot, 6, look_.colours.text);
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

QImage draw_map_picture(const MapContents& contents, const Camera& camera, QSize size, const MapLook& look) {
  constexpr int kLegendWidth = 240, kScale = 2;
  const int line = QFontMetrics(look.font).height() + 4;
  QImage picture((size + QSize(kLegendWidth, 0)) * kScale, QImage::Format_RGB32);
  picture.setDevicePixelRatio(kScale);
  picture.fill(look.colours.card);
  QPainter painter(&picture);
  MapFrame frame;
  frame.set_view(contents.scene->places, contents.filtered->passes, camera, size);
  frame.draw(painter, contents.colouring->colours, look.colours.card.rgb(), contents.colouring->behind);
  painter.setFont(look.strong_font);
  painter.setPen(look.colours.text);
  painter.drawText(QRect(size.width() + 12, 8, kLegendWidth - 16, line), Qt::AlignVCenter | Qt::TextSingleLine,
                   painter.fontMetrics().elidedText(contents.colouring->title, Qt::ElideRight, kLegendWidth - 16));
  MapPainter overlay(painter, size, look);
  overlay.draw_legend(*contents.colouring, {size.width() + 4, 8 + line}, std::max((size.height() - 16) / line - 2, 1),
                      kLegendWidth - 40);
  overlay.draw_names(contents, frame, camera.zoom);
  painter.end();
  return picture;
}

}  // namespace ty::ui
