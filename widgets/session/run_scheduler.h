#pragma once

#include <QObject>
#include <map>
#include <set>

#include "widgets/session/session.h"

namespace ty::ui {

/// The engine's Scheduler as the GUI thread sees it: its events as signals, and questions about its state.
class RunScheduler : public QObject {
  Q_OBJECT
 public:
  RunScheduler(std::shared_ptr<Services> services, QObject* parent);
  /// Interrupts the runs.
  ~RunScheduler() override;

  void start(const std::string& run, api::TrainRequest request = {});
  /// Takes those of the runs that wait out of the queue.
  void dequeue(const std::set<std::string>& runs);

  api::SchedulerState state() const { return services_->scheduler.state(); }
  /// Whether this process trains the run.
  bool is_active(const std::string& run) const;
  /// The place of each run that waits, counted from 1.
  std::map<std::string, int> queue_places() const;
  /// Why the run waits. It is empty if that is not known yet, and absent if the run is not in the queue.
  std::optional<QString> reason_to_wait(const std::string& run) const;

 signals:
  /// `problem` is empty unless the run failed or could not start.
  void ended(const api::Run& run, const QString& problem, bool data_changed);
  /// A run cannot save its snapshots, or now waits for that.
  void cannot_save(const api::Run& run);

 private:
  void take_events();

  std::shared_ptr<Services> services_;
};

}  // namespace ty::ui
