#pragma once

#include <QColor>
#include <QWidget>
#include <functional>
#include <memory>

#include "widgets/common/job.h"
#include "widgets/plot/curve.h"
#include "widgets/plot/markers.h"
#include "widgets/theme/theme.h"

namespace ty::ui {

class Canvas;

struct Axis {
  /// A fraction always spans 0 to 100%, and a share only as much as its values do.
  enum class Unit { number, count, bytes, seconds, fraction, share };

  Unit unit = Unit::number;
  bool from_zero = false;
  bool logarithmic = false;
  bool plunges = false;  ///< Its first values may run off the top, until the plot is zoomed or logarithmic.
  QString label;

  bool operator==(const Axis&) const = default;
};

/// One curve, with a read-out on hover. The wheel zooms, a drag pans and a double click shows everything again.
class Plot : public QWidget {
  Q_OBJECT
 public:
  enum class Mark { line, area, dots };

  Plot(Axis x, Axis y, Mark mark = Mark::line);

  void show_curve(Curve curve);
  const Curve& curve() const { return *curve_; }
  /// A second series of few points, which is not smoothed. A legend names both while it has any.
  void show_validation(Curve validation, const QString& curve_name, const QString& validation_name);
  const Curve& validation() const { return validation_; }
  void show_markers(std::vector<Marker> markers);
  const std::vector<Marker>& markers() const { return markers_; }
  void set_axes(Axis x, Axis y);
  void set_logarithmic(bool logarithmic);
  /// See smoothed(). Above 0, the raw curve shows pale behind the line.
  void set_smoothing(double weight);
  /// The accent, until this is called.
  void set_colour(const QColor& colour);
  /// Shows just this range of x from now on, with no zoom.
  void fix_span(double from, double to);
  void reset_zoom();
  /// At twice the size on the screen.
  QImage picture() const;

 signals:
  void zoom_changed(bool zoomed);
  void marker_clicked(double x);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void restyle();
  void restyle_validation();
  void redraw();
  void draw(const Curve& raw, const Curve& line);
  void fit_axes();
  void read_out(const QPoint& position);
  void set_zoomed(bool zoomed);

  Axis x_;
  Axis y_;
  Mark mark_;
  QColor colour_;
  double smoothing_ = 0;
  bool zoomed_ = false;
  std::shared_ptr<const Curve> curve_ = std::make_shared<Curve>();
  Curve validation_;
  std::vector<Marker> markers_;
  Canvas* canvas_;
  Job* job_ = new Job(this);
};

}  // namespace ty::ui
