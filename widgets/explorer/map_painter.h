#pragma once

#include <QPainter>

#include "widgets/explorer/colouring.h"
#include "widgets/explorer/map_frame.h"
#include "widgets/theme/theme.h"

namespace ty::ui {

/// A scene as it is coloured and filtered.
struct MapContents {
  std::shared_ptr<const Scene> scene;
  std::shared_ptr<const Colouring> colouring;
  std::shared_ptr<const FilteredPoints> filtered;
};

/// The theme as it is when this is made on the GUI thread, so that another thread can draw with it.
struct MapLook {
  Tokens colours = tokens();
  QFont font = font_of(TextSize::small);
  QFont strong_font = font_of(TextSize::small, true);
};

/// A line of a legend, which stands for the entries from `first` to before `end`.
struct LegendLine {
  QRect room;
  QString name;
  uint32_t first = 0;
  uint32_t end = 0;
};

/// Draws what lies over a map's points. It lives for one picture. A name gives way to what was drawn before it.
class MapPainter {
 public:
  /// `size` is the map's.
  MapPainter(QPainter& painter, QSize size, MapLook look = {});

  /// Has `most` entries, and then a line for the rest. Names are cut at `widest` pixels.
  std::vector<LegendLine> draw_legend(const Colouring& colouring, QPoint corner, int most, int widest);
  /// Rings each point, the first most strongly, and names those whose names have room.
  void draw_marks(const std::vector<std::pair<QPointF, QString>>& marks);
  /// Names the points once few are in view, and the clusters until then. Returns the names that had room.
  QStringList draw_names(const MapContents& contents, const MapFrame& frame, double zoom);
  /// Picks a few points out of a picture of density, in which they would vanish.
  void draw_spots(const QPolygonF& spots);
  void draw_lasso(const QPolygonF& outline);
  /// Rings the point under the pointer, beside a card with its caption and its picture, which may be null.
  void draw_hover(QPointF spot, const QString& caption, const QImage& picture);
  void draw_focus();

 private:
  bool is_free(const QRectF& room) const;
  /// Puts the name to the right of the spot, or centred above it. Returns whether it had room.
  bool draw_name(QPointF spot, const QString& name, bool centred);
  void draw_plate(const QRectF& room, bool framed);
  void draw_ring(QPointF middle, double radius, const QColor& colour);

  QPainter& painter_;
  QSize size_;
  MapLook look_;
  std::vector<QRectF> taken_;
};

/// Draws a map at twice its size, with a whole legend beside it. It blocks, and any thread may call it.
QImage draw_map_picture(const MapContents& contents, const Camera& camera, QSize size, const MapLook& look);

}  // namespace ty::ui
