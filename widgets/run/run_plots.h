#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace ty::ui {

class Banner;
class Job;
class Plot;
struct RunUpdate;

/// The loss plot with most of the room, beside accuracy if it is measured, speed and memory. Their object names are
/// "loss", "accuracy", "speed" and "memory".
class RunPlots : public QWidget {
  Q_OBJECT
 public:
  /// Failures to save a picture go to `banner`.
  RunPlots(QString run, Banner* banner);
  void show_update(const RunUpdate& update);
  /// Leaves the loss plot alone on a narrow page.
  void set_compact(bool compact);

 private:
  QWidget* make_plot_card(const char* name, QLabel* title, Plot* plot, QBoxLayout* tools);
  QBoxLayout* make_loss_tools();
  void save_picture(const Plot* plot);

  QString run_;
  Banner* banner_;
  Job* save_job_;
  Plot* loss_;
  Plot* accuracy_;
  Plot* speed_;
  Plot* memory_;
  QLabel* memory_title_;
  QWidget* accuracy_card_;
  QWidget* small_plots_;
  bool compact_ = false;
};

}  // namespace ty::ui
