#pragma once

#include <QWidget>

#include "engine/run/workbench.h"
#include "engine/workspace/run_folder.h"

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
  RunPlots(std::shared_ptr<const Workbench> workbench, QString run, Banner* banner);
  void show_update(const RunUpdate& update);
  /// As pips under the loss curve.
  void show_snapshots(const std::vector<SnapshotInfo>& snapshots, int64_t chosen_step);
  /// Leaves the loss plot alone on a narrow page.
  void set_compact(bool compact);

 signals:
  void snapshot_clicked(int64_t step);

 private:
  void show_timeline();
  QWidget* make_plot_card(const char* name, QLabel* title, Plot* plot, QBoxLayout* tools);
  QBoxLayout* make_loss_tools();
  void save_picture(const Plot* plot);

  std::shared_ptr<const Workbench> workbench_;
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
  std::vector<RunEvent> events_;
  std::vector<SnapshotInfo> snapshots_;
  int64_t chosen_step_ = -1;
  bool compact_ = false;
};

}  // namespace ty::ui
