#pragma once

#include <QWidget>
#include <vector>

#include "engine/family/results.h"

namespace ty::ui {

/// For each layer, the track that its output runs down until its last reader. No two share one meanwhile.
std::vector<int> assign_tracks(const std::vector<LayerOutline>& layers);

/// A net from top to bottom, a row a layer, with lines that show what feeds what. It is as tall as its rows.
class LayerGraph : public QWidget {
  Q_OBJECT
 public:
  void show_layers(std::vector<LayerOutline> layers);
  const std::vector<LayerOutline>& layers() const { return layers_; }
  /// Marks the layer that this line of the text belongs to, and returns its row. Null if there is none.
  QRect mark_line(int64_t line);

 signals:
  void line_chosen(int64_t line);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  QRect row_of(int layer) const;
  QPointF node_of(int layer) const;
  void draw_words(QPainter& painter, int layer) const;

  std::vector<LayerOutline> layers_;
  std::vector<int> tracks_;
  int track_count_ = 1;
  int marked_ = -1;
};

}  // namespace ty::ui
