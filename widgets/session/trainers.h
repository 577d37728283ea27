#pragma once

#include <QObject>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/run/workbench.h"

namespace ty::ui {

class Job;
class RunQueue;

/// The runs that this process trains, each on a thread of its own, and those that wait their turn. Pages watch and
/// command them through their folders, as they do any other process's runs.
class Trainers : public QObject {
  Q_OBJECT
 public:
  Trainers(std::shared_ptr<Workbench> workbench, QObject* parent);
  ~Trainers() override;

  /// A run that is already training here is left alone. The options' interrupt and listener are replaced.
  void start(const std::string& run, TrainOptions options = {});
  /// Whenever this process finishes the run next.
  void export_at_end(const std::string& run, std::vector<fs::path> files) { exports_[run] = std::move(files); }
  bool has(const std::string& run) const { return active_.contains(run); }
  int count() const { return static_cast<int>(active_.size()); }
  /// For each run, the devices that it was started on, or "" for its own.
  std::map<std::string, std::string> devices() const;
  RunQueue* queue() const { return queue_; }
  /// A run whose state is only in memory, or "".
  std::string waiting_to_save() const;

  /// It takes a snapshot and ends. A run that is not training here is left alone.
  void stop(const std::string& run);
  /// Each run takes a snapshot and ends, and the queue is dropped. Returns what was under way: lists of runs, each to
  /// be trained in its order. Paused runs are not among them.
  std::vector<std::vector<std::string>> stop_all();
  /// The same, but a run that cannot be saved ends too.
  void interrupt_all();

 signals:
  void began(const std::string& run);
  /// `problem` is empty unless the run failed or could not start.
  void ended(const std::string& run, const QString& problem, bool data_changed);
  /// Follows ended(), for a run that was trained to its end.
  void finished(const RunRecord& record);
  /// A run cannot save its snapshots, or now waits for that.
  void cannot_save(const RunRecord& record);

 private:
  struct Active {
    std::stop_source interrupt;
    std::string devices;
    RunRecord record;  ///< As last heard.
  };

  void hear(const std::string& run, const RunRecord& record);

  std::shared_ptr<Workbench> workbench_;
  std::map<std::string, Active> active_;
  std::map<std::string, std::vector<fs::path>> exports_;
  Job* job_;
  RunQueue* queue_;
};

}  // namespace ty::ui
