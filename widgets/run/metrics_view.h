#pragma once

#include <QWidget>

#include "engine/workspace/run_folder.h"

class QGridLayout;

namespace ty::ui {

/// A figure for each metric.
class MetricsView : public QWidget {
 public:
  explicit MetricsView(int figures_in_a_row);
  void show_metrics(const Metrics& metrics);

 private:
  int figures_in_a_row_;
  Metrics shown_;
  QGridLayout* grid_;
};

}  // namespace ty::ui
