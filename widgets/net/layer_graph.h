#pragma once

#include <QWidget>
#include <vector>

#include "engine/service/messages.h"

namespace ty::ui {

/// Gives each layer a column of the drawing, which its output's line keeps to itself until its last reader.
std::vector<int> assign_tracks(const Repeated<api::Layer>& layers);

/// A net from top to bottom, a row a layer, with lines that show what feeds what. It is as tall as its rows.
class LayerGraph : public QWidget {
  Q_OBJECT
 public:
  void show_layers(Repeated<api::Layer> layers);
  const Repeated<api::Layer>& layers() const { return layers_; }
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

  Repeated<api::Layer> layers_;
  std::vector<int> tracks_;
  int track_count_ = 1;
  int marked_ = -1;
};

}  // namespace ty::ui
