#pragma once

#include <QWidget>
#include <vector>

#include "engine/service/results.pb.h"

namespace ty::ui {

/// `chosen`, then the classes that it is most often taken for or that are taken for it: `most` in all, at most.
std::vector<int> confused_with(const api::ClassReport& report, int chosen, size_t most);

/// True classes down, predicted ones across; a cell is as dark as its share of its row. With too many classes to name,
/// it is a map, and choosing a class narrows it to those that are confused with that one.
class ConfusionMatrix : public QWidget {
  Q_OBJECT
 public:
  ConfusionMatrix();
  void show_report(api::ClassReport report);
  /// With -1, no class is chosen.
  void choose(int chosen);
  /// Outlines a cell. With -1, none is.
  void mark(int truth, int guess);
  bool narrowed() const { return std::ssize(shown_) < report_.classes_size(); }
  bool is_map() const;

 signals:
  void cell_clicked(int truth, int guess);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  struct Grid {
    QRectF square;
    double cell = 0;
    double name_width = 0;  ///< 0 if the names have no room.
    bool upright = false;   ///< The names of the columns stand on end.
  };
  Grid grid() const;
  void draw_cells(QPainter& painter, const Grid& grid) const;
  void draw_names(QPainter& painter, const Grid& grid) const;
  /// The true and the predicted class there, or -1 for both.
  std::pair<int, int> classes_at(const QPointF& point) const;

  api::ClassReport report_;
  std::vector<int> shown_;
  int chosen_ = -1;
  std::pair<int, int> marked_{-1, -1};
};

}  // namespace ty::ui
