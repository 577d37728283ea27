#pragma once

#include <QStringList>

#include "widgets/plot/plot.h"

namespace ty::ui {

struct Series {
  /// One for the whole series, or one for each point.
  QStringList names;
  QColor colour;
  Band points;  ///< Its low and high may be empty.

  bool operator==(const Series&) const = default;
};

struct Overlay {
  Axis x;
  Axis y;
  std::vector<Series> series;  ///< A few hundred points each, at most.
  QStringList categories;      ///< If there are any, they stand at x = 0, 1, 2 and so on.

  bool operator==(const Overlay&) const = default;
};

/// Several series on one pair of axes. Hovering names the nearest point. Lines that share a colour differ in their
/// dashes.
class OverlayPlot : public QWidget {
  Q_OBJECT
 public:
  explicit OverlayPlot(Plot::Mark mark);
  void show_overlay(const Overlay& overlay);
  const Overlay& overlay() const { return overlay_; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void add_graphs(const Series& series, int same_colour_before);
  void fit_axes();
  void restyle();
  void read_out(const QPointF& position);

  Plot::Mark mark_;
  Overlay overlay_;
  Canvas* canvas_;
};

}  // namespace ty::ui
