#pragma once

#include <QObject>
#include <map>
#include <memory>
#include <set>

#include "engine/run/queue.h"
#include "engine/run/workbench.h"

namespace ty::ui {

class Job;
class Trainers;

/// The runs that wait their turn. Each starts when it has devices that no run of the workspace is using, and fits them.
class RunQueue : public QObject {
  Q_OBJECT
 public:
  RunQueue(std::shared_ptr<Workbench> workbench, Trainers* trainers);

  void add(const std::vector<QueuedRun>& runs);
  void remove(const std::string& run) { remove_all({run}); }
  void remove_all(const std::set<std::string>& runs);
  /// Changes places with its neighbour: -1 for that before it, 1 for that after.
  void move(const std::string& run, int by);
  std::vector<QueuedRun> take_all();

  int size() const { return static_cast<int>(runs_.size()); }
  /// From 1, or 0 if it is not in the queue.
  int place_of(const std::string& run) const;
  /// place_of() for each run that has one.
  std::map<std::string, int> places() const;
  /// Why it waits, once that is known.
  QString reason(const std::string& run) const;

 private:
  void judge();
  void obey(const std::vector<QueueVerdict>& verdicts);

  std::shared_ptr<Workbench> workbench_;
  Trainers* trainers_;
  std::vector<QueuedRun> runs_;
  std::map<std::string, Text> reasons_;
  Job* job_;
};

}  // namespace ty::ui
