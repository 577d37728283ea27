#pragma once

#include <QWidget>
#include <map>
#include <string>

class QGridLayout;

namespace ty::api {
class ModelList;
}

namespace ty::ui {

/// A figure for each metric.
class MetricsView : public QWidget {
 public:
  /// `models` says how each metric is shown, and must outlive the view.
  MetricsView(const api::ModelList& models, int figures_in_a_row);
  void show_metrics(const std::map<std::string, double>& metrics);

 private:
  const api::ModelList& models_;
  int figures_in_a_row_;
  std::map<std::string, double> shown_;
  QGridLayout* grid_;
};

}  // namespace ty::ui
