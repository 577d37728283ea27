#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QBoxLayout;
class QLabel;

namespace ty::ui {

class Banner;
class Plot;

/// The loss plot with most of the room, beside accuracy if it is measured, speed and memory. Their object names are
/// "loss", "accuracy", "speed" and "memory".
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
  void show_timeline();
  QWidget* make_plot_card(const char* name, QLabel* title, Plot* plot, QBoxLayout* tools);
  QBoxLayout* make_loss_tools();
  void save_picture(const Plot* plot);

  const Session& session_;
  QString run_;
  Banner* banner_;
  Job* save_job_ = new Job(this);
  Plot* loss_;
  Plot* accuracy_;
  Plot* speed_;
  Plot* memory_;
  QLabel* memory_title_;
  QWidget* accuracy_card_;
  QWidget* small_plots_;
  Repeated<api::Run::Event> events_;
  Repeated<api::Snapshot> snapshots_;
  int64_t chosen_step_ = -1;
  bool compact_ = false;
};

}  // namespace ty::ui
