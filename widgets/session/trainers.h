#pragma once

#include <QObject>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace ty {
class Workbench;
}

namespace ty::ui {

class Job;

/// The runs that this process owns, each on a thread of its own. Pages watch and command them through their folders,
/// as they do any other process's runs.
class Trainers : public QObject {
  Q_OBJECT
 public:
  Trainers(std::shared_ptr<Workbench> workbench, QObject* parent);
  ~Trainers() override;

  /// `changes` and `devices` are those of TrainOptions. A run that is already training here is left alone.
  void start(const std::string& run, const std::vector<std::string>& changes = {},
             const std::optional<std::string>& devices = {});
  bool has(const std::string& run) const { return interrupts_.contains(run); }
  int count() const { return static_cast<int>(interrupts_.size()); }
  /// Each run takes a snapshot and ends.
  void interrupt_all();

 signals:
  /// `problem` is empty unless the run failed or could not start.
  void ended(const std::string& run, const QString& problem);

 private:
  std::shared_ptr<Workbench> workbench_;
  std::map<std::string, std::stop_source> interrupts_;
  Job* job_;
};

}  // namespace ty::ui
