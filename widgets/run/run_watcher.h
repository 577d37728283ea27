#pragma once

#include <QObject>

#include "widgets/plot/curve.h"
#include "widgets/session/session.h"

namespace ty::ui {

class Job;

/// What a run is, as opposed to how far it has got. It changes only with the run's status.
struct RunFacts {
  RunSpec spec;
  std::vector<ExportFormat> export_formats;
  Settings evaluation_options;
  std::vector<LayerOutline> layers;
  /// Once it has finished.
  std::optional<ClassReport> classes;
  std::optional<Explanation> explanation;
};

/// Over the training time.
struct RunCurves {
  Curve loss;
  Curve speed;
  Curve memory;
  Curve validation_loss;
  Curve accuracy;
};

struct RunUpdate {
  RunRecord record;
  std::optional<RunFacts> facts;                       ///< Present at first, and whenever the status has changed.
  std::optional<RunCurves> curves;                     ///< Thinned if long, and present only if they have changed.
  std::optional<std::vector<SnapshotInfo>> snapshots;  ///< Read less often than the rest.
  bool curves_follow = false;                          ///< They are long, so the rest did not wait for them.
  std::string new_log;
  int64_t held_bytes = 0;
  double samples_per_second = 0;       ///< Over the last second or so.
  std::optional<double> seconds_left;  ///< At the recent pace.
};

/// Follows a run's folder, off the GUI thread, whoever owns the run.
class RunWatcher : public QObject {
  Q_OBJECT
 public:
  RunWatcher(const Session& session, const std::string& run, QObject* parent);
  /// Does nothing while the last reading is under way.
  void read();

 signals:
  void updated(const RunUpdate& update);
  void failed(const QString& message);

 private:
  class Reader;
  std::shared_ptr<Reader> reader_;
  Job* job_;
};

}  // namespace ty::ui
