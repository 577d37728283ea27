#pragma once

#include <QWidget>
#include <optional>

#include "engine/service/scored_set.h"

namespace ty::ui {

/// How many samples have each confidence or each error. A click or the arrow keys choose a bar.
class HistogramView : public QWidget {
  Q_OBJECT

 public:
  HistogramView();

  void show_histogram(ScoredSet::Histogram histogram);
  /// It emits nothing.
  void mark(std::optional<int> bar);
  /// Says what the bar stands for: "Confidence from 90% to 95%".
  QString words_for(int bar) const;
  /// The bar's whole column, which takes its clicks.
  QRectF column_of(int bar) const;

 signals:
  void bar_chosen(int bar);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  int bars() const { return static_cast<int>(histogram_.counts.size()); }
  QRectF field() const;
  std::optional<int> bar_at(const QPointF& point) const;
  QString edge_text(int edge) const;
  void draw_scales(QPainter& painter, int64_t highest) const;

  ScoredSet::Histogram histogram_;
  std::optional<int> marked_;
};

}  // namespace ty::ui
