#pragma once

#include <qcustomplot.h>

namespace ty::ui {

/// What every plot draws on. It draws its graphs when it is painted, so a hidden one costs nothing, and one that a
/// layout resizes several times is drawn once.
class Canvas : public QCustomPlot {
 public:
  /// It fills `plot`, whose event filter gets its events.
  explicit Canvas(QWidget* plot);

  void mark_stale();
  /// Without data, a few words take the place of the axes.
  void set_has_data(bool has_data);
  /// Shows the words above that pixel. Empty words hide them.
  void show_read_out(const QString& words, const QPointF& spot = {});

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  bool stale_ = true;
  QLabel* read_out_;
  QLabel* nothing_yet_;
};

}  // namespace ty::ui
