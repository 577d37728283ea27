#pragma once

#include <QObject>
#include <deque>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/run/workbench.h"

namespace ty::ui {

class Job;

/// The runs that this process trains, each on a thread of its own, and those that wait their turn. Pages watch and
/// command them through their folders, as they do any other process's runs.
class Trainers : public QObject {
  Q_OBJECT
 public:
  Trainers(std::shared_ptr<Workbench> workbench, QObject* parent);
  ~Trainers() override;

  /// A run that is already training here is left alone. The options' interrupt and listener are replaced.
  void start(const std::string& run, TrainOptions options = {});
  /// Trains them one after another, whether or not one fails.
  void enqueue(const std::vector<std::string>& runs);
  bool has(const std::string& run) const { return active_.contains(run); }
  bool is_queued(const std::string& run) const { return std::ranges::count(queue_, run) > 0; }
  void dequeue(const std::string& run) { std::erase(queue_, run); }
  int count() const { return static_cast<int>(active_.size()); }
  int queued() const { return static_cast<int>(queue_.size()); }
  /// A run whose state is only in memory, or "".
  std::string waiting_to_save() const;

  /// Each run takes a snapshot and ends, and the queue is dropped. Returns what was under way: lists of runs, each to
  /// be trained in its order. Paused runs are not among them.
  std::vector<std::vector<std::string>> stop_all();
  /// The same, but a run that cannot be saved ends too.
  void interrupt_all();

 signals:
  /// `problem` is empty unless the run failed or could not start.
  void ended(const std::string& run, const QString& problem, bool data_changed);
  /// A run cannot save its snapshots, or now waits for that.
  void cannot_save(const RunRecord& record);

 private:
  struct Active {
    std::stop_source interrupt;
    RunRecord record;  ///< As last heard.
  };

  void start_next();
  void hear(const std::string& run, const RunRecord& record);

  std::shared_ptr<Workbench> workbench_;
  std::map<std::string, Active> active_;
  std::deque<std::string> queue_;
  std::string from_queue_;  ///< The active run whose end starts the next.
  Job* job_;
};

}  // namespace ty::ui
