#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/explorer/map_painter.h"

namespace ty::ui {

/// Shows a scene. A drag pans a flat map and turns a 3-D one, which the right button pans; with Shift it is a lasso.
/// The wheel zooms. The arrows, +, - and Home do the same from the keyboard.
class MapView : public QWidget {
  Q_OBJECT
 public:
  MapView();

  /// Leaves the camera where it is.
  void show_contents(MapContents contents);
  const MapContents& contents() const { return contents_; }
  const Camera& camera() const { return camera_; }
  void show_all();
  /// The next drag draws a lasso.
  void begin_lasso();
  /// Rings and names a point and its neighbours, and pans to it if it is out of view.
  void mark(const std::vector<uint32_t>& rows);
  /// The other points turn pale. With no rows, none is pale.
  void highlight(const std::vector<uint32_t>& rows);

  QPointF where(uint32_t row);
  /// The caption of the point under the pointer, and the value that it is coloured by.
  QString hover_text() const;
  /// These two are as they were last drawn.
  const std::vector<LegendLine>& legend() const { return legend_; }
  const QStringList& drawn_names() const { return drawn_names_; }

 signals:
  void picked(uint32_t row);
  void lassoed(const std::vector<uint32_t>& rows);
  void legend_clicked(const ty::ui::LegendLine& line);
  void dismissed();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  MapFrame& frame();
  void camera_moved();
  void drag_by(QPointF pixels, bool turning);
  void zoom_about(QPointF spot, double factor);
  void hover(std::optional<uint32_t> row);
  void end_lasso();
  /// Returns null unless the spot is on the legend.
  const LegendLine* legend_line_at(QPointF spot) const;

  MapContents contents_;
  Camera camera_;
  MapFrame frame_;
  bool frame_is_stale_ = true;
  std::vector<uint32_t> marked_;
  std::vector<uint32_t> highlighted_;
  std::vector<QRgb> paled_;  ///< The colours with the highlight, once they were needed.
  QRgb pale_ = 0;            ///< It follows the theme.
  std::optional<uint32_t> hovered_;
  QImage hovered_picture_;
  Job* picture_job_ = new Job(this);
  QPointF pressed_at_;
  QPointF dragged_to_;
  bool dragged_ = false;
  bool wants_lasso_ = false;
  QPolygonF lasso_;
  std::vector<LegendLine> legend_;
  QStringList drawn_names_;
};

}  // namespace ty::ui
