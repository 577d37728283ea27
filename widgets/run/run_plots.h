#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QBoxLayout;
class QCheckBox;
class QLabel;

namespace ty::ui {

class Banner;
class Plot;

/// The loss plot with most of the room, beside the quality if it is measured, speed and memory, by time or by step.
/// Their object names are "loss", "quality", "speed" and "memory".
class RunPlots : public QWidget {
  Q_OBJECT
 public:
  /// Failures to save a picture go to `banner`.
  RunPlots(const Session& session, QString run, Banner* banner);
  void show_update(const api::RunUpdate& update);
  /// Each is a dot under the loss curve.
  void show_snapshots(const Repeated<api::Snapshot>& snapshots, int64_t chosen_step);
  /// Leaves the loss plot alone on a narrow page.
  void set_compact(bool compact);

 signals:
  void snapshot_clicked(int64_t step);

 private:
  void show_curves();
  void show_timeline();
  bool by_step() const;
  QWidget* make_plot_card(const char* name, QLabel* title, Plot* plot, QBoxLayout* tools);
  QBoxLayout* make_loss_tools();
  void save_picture(const Plot* plot);

  const Session& session_;
  QString run_;
  Banner* banner_;
  Job* save_job_ = new Job(this);
  Plot* loss_;
  Plot* quality_;
  Plot* speed_;
  Plot* memory_;
  QLabel* memory_title_;
  QLabel* quality_title_;
  QCheckBox* by_step_;
  QCheckBox* logarithmic_ = nullptr;
  QWidget* quality_card_;
  QWidget* small_plots_;
  api::Curves curves_;
  Repeated<api::Run::Event> events_;
  Repeated<api::Snapshot> snapshots_;
  int64_t chosen_step_ = -1;
  bool compact_ = false;
};

}  // namespace ty::ui
