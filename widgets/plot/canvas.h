#pragma once

#include <qcustomplot.h>

namespace ty::ui {

/// Draws its graphs when it is painted. So a hidden one costs nothing, and one that a layout resizes several times is
/// drawn once.
class Canvas : public QCustomPlot {
 public:
  Canvas() { setPlottingHint(QCP::phImmediateRefresh, false); }

  void mark_stale() {
    stale_ = true;
    update();
  }

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override {
    setViewport(rect());
    stale_ = true;
  }

  void paintEvent(QPaintEvent* event) override {
    // The window may have moved to a screen of another density.
    stale_ = stale_ || !qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF());
    setBufferDevicePixelRatio(devicePixelRatioF());
    if (std::exchange(stale_, false)) replot();
    QCustomPlot::paintEvent(event);
  }

 private:
  bool stale_ = true;
};

}  // namespace ty::ui
