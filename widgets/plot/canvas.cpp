#include "widgets/plot/canvas.h"

#include "widgets/common/controls.h"
#include "widgets/plot/plot.h"

namespace ty::ui {

Canvas::Canvas(QWidget* plot)
    : read_out_(named("read_out", make_chip())),
      nothing_yet_(make_label(Plot::tr("Nothing to plot yet"), Tone::quiet)) {
  plot->setLayout(column(0, {this}));
  plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  read_out_->setParent(this);
  set_tone(read_out_, Tone::plain);
  read_out_->hide();
  for (QLabel* label : {read_out_, nothing_yet_}) label->setAttribute(Qt::WA_TransparentForMouseEvents);
  nothing_yet_->setAlignment(Qt::AlignCenter);
  setLayout(column(0, {nothing_yet_}));
  setPlottingHint(QCP::phImmediateRefresh, false);
  setNotAntialiasedElement(QCP::aeFills);
  setFocusPolicy(Qt::NoFocus);
  installEventFilter(plot);
}

void Canvas::mark_stale() {
  stale_ = true;
  update();
}

void Canvas::set_has_data(bool has_data) {
  for (QCPAxis* axis : {xAxis, yAxis}) axis->setVisible(has_data);
  nothing_yet_->setHidden(has_data);
}

void Canvas::show_read_out(const QString& words, const QPointF& spot) {
  show_text(read_out_, words);
  read_out_->adjustSize();
  const QPoint wanted = spot.toPoint() - QPoint(read_out_->width() / 2, 32);
  read_out_->move(std::max(0, std::min(wanted.x(), width() - read_out_->width())), std::max(0, wanted.y()));
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
  setViewport(rect());
  stale_ = true;
}

void Canvas::paintEvent(QPaintEvent* event) {
  // The window may have moved to a screen of another density.
  stale_ = stale_ || !qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF());
  setBufferDevicePixelRatio(devicePixelRatioF());
  if (std::exchange(stale_, false)) replot();
  QCustomPlot::paintEvent(event);
}

}  // namespace ty::ui
